/** The Anderson–Darling test of normality, with the mean and the variance estimated from the sample. */
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { exp, ln } from '../base/numbers/elementary.ts';
import { computeMoments } from './summary.ts';

export const MIN_NORMALITY_SAMPLE_SIZE = 8;
const SIGNIFICANCE_LEVEL = 0.05;
/** The fitted p-value is below 1e-23 here, and is not monotonic far beyond. */
const MAX_ADJUSTED_STATISTIC = 10;

export interface NormalityTest {
  /** A², without the small-sample adjustment. */
  readonly statistic: number;
  readonly pValue: number;
  readonly isRejected: boolean;
}

/** D'Agostino and Stephens' approximation, for the adjusted statistic `a`. */
function computePValue(a: number): number {
  if (a < 0.2) return 1 - exp(-13.436 + 101.14 * a - 223.73 * a * a);
  if (a < 0.34) return 1 - exp(-8.318 + 42.796 * a - 59.938 * a * a);
  if (a < 0.6) return exp(0.9177 - 4.279 * a - 1.38 * a * a);
  return exp(1.2937 - 5.709 * a + 0.0186 * a * a);
}

/** Ignores non-finite `values`. Returns null if too few remain, or all are equal. */
export function testNormality(values: Float64Array): NormalityTest | null {
  const sorted = values.filter(Number.isFinite).sort();
  const { n, mean, variance } = computeMoments(sorted);
  if (n < MIN_NORMALITY_SAMPLE_SIZE || !(variance > 0)) return null;
  const sd = Math.sqrt(variance);
  const computeLogCdf = (deviation: number): number => ln(Math.max(normalCdf(deviation, 0, sd), Number.MIN_VALUE));
  const sum = sorted.reduce(
    (total, value, i) => total + (2 * i + 1) * (computeLogCdf(value - mean) + computeLogCdf(mean - sorted[n - 1 - i])),
    0,
  );
  const statistic = -n - sum / n;
  const pValue = computePValue(Math.min(statistic * (1 + 0.75 / n + 2.25 / (n * n)), MAX_ADJUSTED_STATISTIC));
  return { statistic, pValue, isRejected: pValue < SIGNIFICANCE_LEVEL };
}
