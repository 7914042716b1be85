/** Expands a factorial design into run requests. */
import { UserError } from '../../base/user-error.ts';
import type { CheckedModel } from '../../ir/model.ts';
import type { FactorRange } from '../../statistics/polynomial.ts';
import { isRandom } from '../describe.ts';
import { DEFAULT_REPLICATION_COUNT } from '../plan.ts';
import type { RunRequest } from '../result.ts';
import { listScenarios, resolveFactors, type Scenario } from '../sweep/plan.ts';
import { readValues } from '../sweep/values.ts';
import { chooseGenerators, listCornerPoints, listEstimableTerms, parseGenerators } from './fraction.ts';
import type { AliasedTerm, Generator } from './fraction.ts';

export const DESIGN_TYPES = ['full', 'fractional', 'composite'] as const;
export const AXIAL_DISTANCES = ['face', 'orthogonal', 'rotatable'] as const;

const FACTOR_COUNT_LIMITS = { full: [1, 8], fractional: [3, 12], composite: [1, 7] };
/** Exceeds the number of points of any design, so that designs with different seeds share no stream. */
const SEED_STRIDE = 1000;
const MAX_POINT_COUNT = 256;

export interface DesignFactor extends FactorRange {
  /** A `param`, or `P.priority`. */
  readonly name: string;
}

export interface DesignPlan {
  readonly base: RunRequest;
  readonly factors: readonly DesignFactor[];
  readonly type: (typeof DESIGN_TYPES)[number];
  /** Of a fractional design, such as `c = a*b`; chosen automatically if there are none. */
  readonly generators?: readonly string[];
  /** Of a composite design; `face` by default, which keeps every point inside the ranges. */
  readonly axial?: (typeof AXIAL_DISTANCES)[number];
  /** The most factors in one interaction. The default is 2 for a composite design, and otherwise no limit. */
  readonly order?: number;
}

export interface DesignPoint extends Scenario {
  readonly coded: readonly number[];
}

export interface DesignLayout {
  /** With the factors' names as the model spells them. */
  readonly plan: DesignPlan;
  readonly points: readonly DesignPoint[];
  readonly terms: readonly AliasedTerm[];
  readonly generators: readonly Generator[];
}

/** Parses `0..2`, or the two levels as a list. */
export function parseFactorRange(text: string): FactorRange {
  const levels = readValues(text.replace(/\.\.\.?|…/, ';')).map(Number);
  if (levels.length !== 2 || !levels.every(Number.isFinite)) throw UserError.usage('design:bad-range', { text });
  return { low: Math.min(...levels), high: Math.max(...levels) };
}

export function decodeLevel({ low, high }: FactorRange, coded: number): number {
  if (Math.abs(coded) === 1) return coded < 0 ? low : high;
  return Number(((low + high) / 2 + (coded * (high - low)) / 2).toPrecision(14));
}

/** Returns the axial points and the centre. */
function listAxialPoints(factorCount: number, axial: DesignPlan['axial'] = 'face'): number[][] {
  const cornerCount = 1 << factorCount;
  const pointCount = cornerCount + 2 * factorCount + 1;
  const distance = {
    face: 1,
    orthogonal: Math.sqrt((Math.sqrt(pointCount * cornerCount) - cornerCount) / 2),
    rotatable: Math.sqrt(Math.sqrt(cornerCount)),
  }[axial];
  const centre = Array<number>(factorCount).fill(0);
  return [...centre.flatMap((_, i) => [centre.with(i, -distance), centre.with(i, distance)]), centre];
}

function resolveDesignFactors({ factors, type }: DesignPlan, model: CheckedModel): DesignFactor[] {
  const [least, most] = FACTOR_COUNT_LIMITS[type];
  if (factors.length < least || factors.length > most) throw UserError.usage('design:factor-count', { least, most });
  const empty = factors.find(({ low, high }) => !(low < high));
  if (empty) throw UserError.usage('design:bad-range', { text: `${empty.low}..${empty.high}` });
  const resolved = resolveFactors(
    model,
    factors.map(({ name }) => ({ name, values: [] })),
  );
  return factors.map((factor, i) => ({ ...factor, name: resolved[i].name }));
}

/** Each point of a random model gets its own seed, because the tests assume independent points. */
function createPointBase(base: RunRequest, model: CheckedModel, index: number): RunRequest {
  if (!isRandom(model)) return base;
  if (base.overrides.replications === 1) throw UserError.usage('design:needs-replications');
  const { seed, replications } = model.settings;
  const overrides = {
    ...base.overrides,
    seed: (seed % 1e12) * SEED_STRIDE + index + 1,
    replications: replications > 1 ? replications : DEFAULT_REPLICATION_COUNT,
  };
  return { ...base, overrides };
}

/** `model` is `plan.base`, checked with its overrides. */
export function layOutDesign(plan: DesignPlan, model: CheckedModel): DesignLayout {
  const { type, generators: generatorTexts = [] } = plan;
  const factors = resolveDesignFactors(plan, model);
  const names = factors.map(({ name }) => name);
  if ((type !== 'fractional' && generatorTexts.length > 0) || (type !== 'composite' && plan.axial))
    throw UserError.usage('design:inapplicable-option');
  const generators =
    type === 'fractional' && generatorTexts.length === 0
      ? chooseGenerators(factors.length)
      : parseGenerators(generatorTexts, names);
  const codedPoints = listCornerPoints(factors.length, generators);
  if (codedPoints.length > MAX_POINT_COUNT) throw UserError.usage('design:too-many-points', { most: MAX_POINT_COUNT });
  const order = plan.order ?? (type === 'composite' ? 2 : Infinity);
  const terms = listEstimableTerms(factors.length, generators).filter((term) => term.factors.length <= order);
  if (type === 'composite') {
    codedPoints.push(...listAxialPoints(factors.length, plan.axial));
    terms.push(...factors.map((_, i) => ({ factors: [i, i], aliases: [] })));
  }
  const points = codedPoints.map((coded, index) => {
    const [scenario] = listScenarios({
      base: createPointBase(plan.base, model, index),
      factors: factors.map((factor, i) => ({ name: factor.name, values: [String(decodeLevel(factor, coded[i]))] })),
    });
    return { ...scenario, coded };
  });
  return { plan: { ...plan, factors }, points, terms, generators };
}
