/** Pearson's test of a fitted distribution. */
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import { exp, ln } from '../../base/numbers/elementary.ts';
import type { Cdf } from './families.ts';
import { bisectBoundary, countValuesUpTo, type Sample } from './sample.ts';

/** The values above `from`, up to and including `to`. The outer classes have null for their open ends. */
export interface TestClass {
  readonly from: number | null;
  readonly to: number | null;
  readonly observed: number;
  readonly expected: number;
}

export interface ChiSquare {
  readonly statistic: number;
  /** Degrees of freedom: class count − 1 − estimated parameter count. */
  readonly degrees: number;
  readonly p: number;
  readonly classes: readonly TestClass[];
}

const MIN_EXPECTED_COUNT = 5;
const MAX_CLASS_COUNT = 50;

export function invertCdf(cdf: Cdf, probability: number, { min, max }: Sample): number {
  let margin = max - min;
  while (cdf(min - margin) >= probability || cdf(max + margin) < probability) margin *= 4;
  return bisectBoundary(min - margin, max + margin, (x) => cdf(x) < probability);
}

/**
 * Edges of about equally likely classes, 2·n^0.4 of them by Moore's rule. For rounded values an edge lies halfway between
 * two possible ones: elsewhere the rounding alone would move values across it, and a true family would be rejected.
 */
function computeClassEdges(sample: Sample, cdf: Cdf, step: number): number[] {
  const { n } = sample;
  const count = Math.min(Math.ceil(2 * exp(0.4 * ln(n))), Math.floor(n / MIN_EXPECTED_COUNT), MAX_CLASS_COUNT);
  const edges: number[] = [];
  let previousProbability = 0;
  for (let i = 1; i < count; i++) {
    const exact = invertCdf(cdf, i / count, sample);
    const edge = step ? (Math.floor(exact / step + 1e-6) + 0.5) * step : exact;
    const probability = cdf(edge);
    if (Math.min(probability - previousProbability, 1 - probability) * n < MIN_EXPECTED_COUNT - 1e-6) continue;
    edges.push(edge);
    previousProbability = probability;
  }
  return edges;
}

/** Returns null if no degree of freedom remains. `step` is the rounding step of the values, or 0. */
export function runChiSquareTest(sample: Sample, cdf: Cdf, parameterCount: number, step: number): ChiSquare | null {
  const edges = [null, ...computeClassEdges(sample, cdf, step), null];
  const classes = edges.slice(1).map((to, i) => {
    const from = edges[i];
    const countInClass = (upTo: (x: number) => number): number =>
      (to === null ? sample.n : upTo(to)) - (from === null ? 0 : upTo(from));
    return {
      from,
      to,
      observed: countInClass((x) => countValuesUpTo(sample, x)),
      expected: countInClass((x) => sample.n * cdf(x)),
    };
  });
  const degrees = classes.length - 1 - parameterCount;
  if (degrees < 1) return null;
  const statistic = classes.reduce(
    (sum, { observed, expected }) => sum + ((observed - expected) * (observed - expected)) / expected,
    0,
  );
  return { statistic, degrees, p: 1 - chiSquareCdf(statistic, degrees), classes };
}
