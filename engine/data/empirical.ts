/** Formats the empirical distribution of a sample as a model expression. */
import { printNumber } from '../base/numbers/print.ts';
import { getSampleQuantile, type Sample } from './fitting/sample.ts';

const MAX_DISCRETE_VALUE_COUNT = 30;
const MAX_SEGMENT_COUNT = 50;
/** Tail probabilities that get extra knots, since one linear segment to an extreme value would inflate the mean. */
const TAIL_CUTS = [0.01, 0.005, 0.002, 0.001, 5e-4, 2e-4, 1e-4, 5e-5, 2e-5, 1e-5];

function listKnotProbabilities(n: number): number[] {
  const segmentCount = Math.min(n - 1, MAX_SEGMENT_COUNT);
  const even = Array.from({ length: segmentCount + 1 }, (_, i) => i / segmentCount);
  const cuts = segmentCount < n - 1 ? TAIL_CUTS.filter((probability) => probability * n >= 1) : [];
  return [...even, ...cuts, ...cuts.map((probability) => 1 - probability)].sort((a, b) => a - b);
}

/** `discrete(…)` with each value's exact share where a few values repeat; otherwise `continuous(…)` through quantiles. */
export function formatEmpiricalDistribution(sample: Sample): string {
  const { groups, n } = sample;
  if (groups && groups.length <= Math.min(MAX_DISCRETE_VALUE_COUNT, Math.max(1, n / 2))) {
    return `discrete(${groups.map(([value, count]) => `${printNumber(value)}: ${count}/${n}`).join(', ')})`;
  }
  const points = listKnotProbabilities(n).map(
    (probability) => `${printNumber(getSampleQuantile(sample, probability))}: ${Number(probability.toFixed(5))}`,
  );
  return `continuous(${points.join(', ')})`;
}
