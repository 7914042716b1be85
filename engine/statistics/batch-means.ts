/**
 * A confidence interval from one long run, by batch means.
 *
 * A run that misses the rare long queues has a low mean, apparently independent batches and a narrow Student interval.
 * No test on the run itself detects this, so the interval is widened by a skewness correction.
 */
import { getCriticalT } from './summary.ts';
import { groupIntoBatches, type Windows } from './windows.ts';

const BATCHES = 10;
/** Batches are treated as independent if much shorter batches are only mildly correlated. */
const INDEPENDENCE = { batchCount: 200, maxCorrelation: 0.4 };
const MIN_WINDOW_COUNT = 80;
/**
 * Ten batches are too few to estimate skewness. Runs without long queues underestimate it, hence the weight; see the
 * coverage test.
 */
const SKEWNESS = { batchCount: 40, weight: 3 };

const sumValues = (values: Iterable<number>): number => [...values].reduce((sum, value) => sum + value, 0);
const computeDotProduct = (a: readonly number[], b: readonly number[]): number =>
  sumValues(a.map((value, i) => value * b[i]));

/** Returns each batch's sum minus the overall mean times its weight, scaled to a batch mean. */
function computeResiduals({ sums, weights }: Windows): number[] {
  const weight = sumValues(weights);
  const mean = sumValues(sums) / weight;
  return Array.from(sums, (sum, i) => ((sum - mean * weights[i]) * sums.length) / weight);
}

function computeLagOneCorrelation(deviations: readonly number[]): number {
  return computeDotProduct(deviations.slice(1), deviations) / computeDotProduct(deviations, deviations);
}

function computeSkewnessOfMean(deviations: readonly number[]): number {
  const squares = computeDotProduct(deviations, deviations);
  return sumValues(deviations.map((value) => value * value * value)) / (squares * Math.sqrt(squares));
}

/**
 * Returns the 95 % half-width of the mean over the windows from index `first`. Returns null if the run is too short for
 * independent batches or has zero variance.
 */
export function computeBatchMeansHalfWidth(windows: Windows, first: number): number | null {
  const length = windows.sums.length - first;
  if (length < MIN_WINDOW_COUNT || groupIntoBatches(windows, SKEWNESS.batchCount, first).weights.includes(0))
    return null;
  const computeDeviations = (count: number): number[] =>
    computeResiduals(groupIntoBatches(windows, Math.min(count, length), first));
  if (!(computeLagOneCorrelation(computeDeviations(INDEPENDENCE.batchCount)) < INDEPENDENCE.maxCorrelation))
    return null;

  const t = getCriticalT(BATCHES - 1);
  const skewness = SKEWNESS.weight * Math.abs(computeSkewnessOfMean(computeDeviations(SKEWNESS.batchCount)));
  // The Cornish–Fisher quantile of a studentised mean, on its long side.
  const quantile = t + (skewness * (2 * t * t + 1)) / 6;
  const deviations = computeDeviations(BATCHES);
  return quantile * Math.sqrt(computeDotProduct(deviations, deviations) / (BATCHES - 1) / BATCHES) || null;
}
