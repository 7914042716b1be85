/** A fitted distribution as an expression of the model language. */
import { convertTime, type TimeUnit } from '../../base/numbers/time-units.ts';
import type { FamilyName } from './families.ts';

export interface FittedDistribution {
  readonly family: FamilyName;
  readonly args: readonly number[];
  /** Added to each draw; 0 for none. */
  readonly offset: number;
  /** The significant digits to print. */
  readonly digitCount: number;
}

export interface UnitConversion {
  readonly from: TimeUnit;
  readonly to: TimeUnit;
}

/** The arguments that have the data's unit. A family that is absent has no scale parameter. */
const SCALE_ARGUMENT_INDICES: Partial<Record<FamilyName, readonly number[]>> = {
  exponential: [0],
  erlang: [1],
  gamma: [1],
  weibull: [1],
  pareto: [1],
  lognormal: [0, 1],
  normal: [0, 1],
  uniform: [0, 1],
  triangular: [0, 1, 2],
};

/** Returns ` / 60`, ` * 60` or an empty string. */
export function formatConversionSuffix(conversion?: UnitConversion): string {
  if (!conversion || conversion.from === conversion.to) return '';
  const { from, to } = conversion;
  const factor = convertTime(1, from, to);
  return factor > 1 ? ` * ${factor}` : ` / ${convertTime(1, to, from)}`;
}

/** As `gamma(2.513, 0.7982)` or `5.01 + exponential(2)`. */
export function formatDistribution(distribution: FittedDistribution, conversion?: UnitConversion): string {
  const { family, args, offset, digitCount } = distribution;
  const scaleIndices = SCALE_ARGUMENT_INDICES[family];
  const convertValue = (value: number): number =>
    conversion ? convertTime(value, conversion.from, conversion.to) : value;
  const roundValue = (value: number): number =>
    Number.isInteger(value) ? value : Number(value.toPrecision(digitCount));
  const draw = `${family}(${args.map((value, i) => roundValue(scaleIndices?.includes(i) ? convertValue(value) : value)).join(', ')})`;
  if (!scaleIndices) return draw + formatConversionSuffix(conversion);
  return offset ? `${roundValue(convertValue(offset))} + ${draw}` : draw;
}
