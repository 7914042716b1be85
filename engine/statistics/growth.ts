/**
 * Tests whether a queue grows without bound.
 *
 * A rising mean is no evidence: every queue that starts empty rises at first, since it is bounded below by zero. A
 * stable queue has negative drift away from zero, so only the increments taken there are used, and their mean must be
 * significantly positive.
 */
import { pow } from '../base/numbers/elementary.ts';
import { computeMoments } from './summary.ts';
import { groupIntoBatches, getWindowMeans, type Windows } from './windows.ts';

const BATCH_COUNT = 40;
/** The threshold is higher for a short queue, which a single long service could have produced. */
const MIN_STANDARD_ERRORS = { long: 4, short: 6 };
const LONG_QUEUE = 50;
/** Increments between consecutive batch means of a random walk have a lag-one correlation of 1/4. */
const VARIANCE_INFLATION = 1.5;
/**
 * A queue that levels off, because customers balk or run out, has a late slope below this fraction of its mean slope.
 */
const MIN_LATE_SLOPE_RATIO = 0.5;
const MIN_QUEUE_LENGTH = 3;

const computeIncrements = (path: readonly number[]): number[] => path.slice(1).map((value, i) => value - path[i]);
const getMean = (values: readonly number[]): number => computeMoments(values).mean;

/** Each increment is selected by the batch before its two endpoints, so that the selection is independent of it. */
function selectIncrementsAbove(path: readonly number[], threshold: number): number[] {
  return computeIncrements(path).filter((_, i) => i > 0 && path[i - 1] > threshold);
}

function hasPositiveDrift(paths: readonly number[][], standardErrors: number): boolean {
  const threshold = Math.max(1, Math.sqrt(computeMoments(paths.flatMap(computeIncrements)).variance));
  const steps = paths.map((path) => selectIncrementsAbove(path, threshold));
  const { n, mean, variance } = computeMoments(steps.flat());
  // Slow swings, such as long repairs, show between replications rather than between steps.
  const between = steps.reduce((sum, pathSteps) => sum + pow(pathSteps.length * (getMean(pathSteps) - mean), 2), 0);
  const error = Math.sqrt(Math.max(VARIANCE_INFLATION * variance * n, between)) / n;
  return n >= (BATCH_COUNT * paths.length) / 2 && mean > standardErrors * error;
}

function hasSustainedGrowth(path: readonly number[]): boolean {
  const steps = computeIncrements(path);
  const lateSlope = getMean(steps.slice(-Math.floor(BATCH_COUNT / 3)));
  return lateSlope > MIN_LATE_SLOPE_RATIO * getMean(steps);
}

/** `replications` holds the queue length in each replication. */
export function isGrowingWithoutBound(replications: readonly Windows[]): boolean {
  const paths = replications
    .filter(({ sums }) => sums.length >= BATCH_COUNT)
    .map((windows) => getWindowMeans(groupIntoBatches(windows, BATCH_COUNT)));
  const average = Array.from({ length: BATCH_COUNT }, (_, i) => getMean(paths.map((path) => path[i])));
  const length = average[BATCH_COUNT - 1];
  if (length < MIN_QUEUE_LENGTH || !hasSustainedGrowth(average)) return false;
  return hasPositiveDrift(paths, length >= LONG_QUEUE ? MIN_STANDARD_ERRORS.long : MIN_STANDARD_ERRORS.short);
}
