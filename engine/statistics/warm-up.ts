/** Estimates the length of the initial transient of a series. */
import { RunningMoments, type Moments } from './summary.ts';

export const MSER_BATCH = 5;

export interface Truncation {
  /** How many of the batch means to drop. */
  readonly dropped: number;
  /** Moments of the remaining batch means. */
  readonly rest: Moments;
}

/**
 * The marginal standard error rule: the truncation point in the first half that minimizes the standard error of the
 * remaining mean.
 */
export function findMserTruncation(batchMeans: readonly number[]): Truncation {
  const moments = new RunningMoments();
  let best = { dropped: 0, rest: { n: 0, mean: 0, variance: NaN }, error: Infinity };
  for (let dropped = batchMeans.length - 1; dropped >= 0; dropped--) {
    moments.add(batchMeans[dropped]);
    const { n, mean, variance } = moments;
    const error = (variance * (n - 1)) / (n * n);
    if (2 * dropped <= batchMeans.length && error <= best.error) best = { dropped, rest: { n, mean, variance }, error };
  }
  return { dropped: best.dropped, rest: best.rest };
}

/**
 * Welch's moving average, with `halfWindow` points on each side (fewer near the start). The result is `halfWindow`
 * points shorter than `means`.
 */
export function computeWelchAverage(
  means: readonly (number | null)[],
  halfWindow = Math.ceil(means.length / 40),
): (number | null)[] {
  return means.slice(0, means.length - halfWindow).map((_, i) => {
    const radius = Math.min(i, halfWindow);
    const neighbours = means.slice(i - radius, i + radius + 1).filter((mean) => mean !== null);
    return neighbours.length > 0 ? neighbours.reduce((sum, mean) => sum + mean) / neighbours.length : null;
  });
}
