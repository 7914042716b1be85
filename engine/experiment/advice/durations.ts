/** The mean and variance of a duration, where they can be determined statically. */
import type { Distribution, Expression } from '../../ir/nodes.ts';
import { evaluateConstantNumber } from '../../ir/constant-value.ts';
import type { Source } from '../../ir/model.ts';

export interface Duration {
  readonly mean: number;
  readonly variance: number;
  readonly exponential: boolean;
}

type DistributionStatistics = readonly [mean: number, variance: number, least: number];

const computeSquare = (value: number): number => value * value;
const describeUniform = ([a, b]: number[]): DistributionStatistics => [(a + b) / 2, computeSquare(b - a) / 12, a];

function describeDiscrete(args: number[]): DistributionStatistics {
  const values = args.filter((_, i) => i % 2 === 0);
  const computeExpectation = (f: (value: number) => number): number =>
    values.reduce((sum, value, i) => sum + f(value) * args[2 * i + 1], 0);
  const mean = computeExpectation((value) => value);
  return [mean, computeExpectation((value) => computeSquare(value - mean)), values.reduce((a, b) => Math.min(a, b))];
}

const DISTRIBUTION_STATISTICS: Partial<Record<Distribution, (args: number[]) => DistributionStatistics>> = {
  uniform: describeUniform,
  discrete: describeDiscrete,
  random: () => describeUniform([0, 1]),
  spread: ([middle, halfRange]) => describeUniform([middle - halfRange, middle + halfRange]),
  randint: ([a, b]) => [(a + b) / 2, (computeSquare(b - a + 1) - 1) / 12, a],
  exponential: ([mean]) => [mean, computeSquare(mean), 0],
  erlang: ([k, mean]) => [mean, computeSquare(mean) / k, 0],
  gamma: ([shape, scale]) => [shape * scale, shape * computeSquare(scale), 0],
  lognormal: ([mean, sd]) => [mean, computeSquare(sd), 0],
  normal: ([mean, sd]) => [mean, computeSquare(sd), mean - 4 * sd],
  triangular: ([a, b, c]) => [
    (a + b + c) / 3,
    (computeSquare(a - b) + computeSquare(b - c) + computeSquare(c - a)) / 36,
    a,
  ],
  pareto: ([shape, scale]) => [
    shape > 1 ? (shape * scale) / (shape - 1) : NaN,
    shape > 2 ? (computeSquare(scale / (shape - 1)) * shape) / (shape - 2) : Infinity,
    scale,
  ],
};

/** Also returns null if `expression` can be negative: the kernel clamps it to 0, which shifts the mean. */
export function analyzeDuration(expression: Expression): Duration | null {
  const isDraw = expression.kind === 'draw';
  const constant = evaluateConstantNumber(expression);
  const shape = isDraw
    ? DISTRIBUTION_STATISTICS[expression.distribution]?.(expression.args.map(evaluateConstantNumber))
    : [constant, 0, constant];
  if (!shape) return null;
  const [mean, variance, min] = shape;
  if (!(mean > 0 && variance >= 0 && min >= 0)) return null;
  return { mean, variance, exponential: isDraw && expression.distribution === 'exponential' };
}

/** Returns the interarrival time of a stationary source; otherwise null. */
export function analyzeInterarrivalTime({ arrivals }: Source): Duration | null {
  if (arrivals.kind === 'every') return analyzeDuration(arrivals.interval);
  if (arrivals.kind === 'times' || arrivals.rates.length > 1) return null;
  const mean = 1 / arrivals.rates[0];
  return { mean, variance: mean * mean, exponential: true };
}
