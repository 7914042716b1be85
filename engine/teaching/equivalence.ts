/** The sequential equivalence test of one metric: inside the tolerance, outside it, or not yet decided. */
import type { EstimateCell } from '../report/table.ts';
import type { Moments } from '../statistics/summary.ts';

/** Two one-sided tests at 5 %. A difference well beyond the tolerance passes far less often than that. */
const EQUIVALENCE_Z = 1.645;
/** Large, because a correct model is tested on every metric after every batch. */
export const DIFFERENCE_Z = 4.2;
/** A fixed answer's 95 % half-width times this is about three standard errors. */
const HALF_WIDTH_FACTOR = 1.5;
const ROUNDING_ERROR = 1e-9;
/** Fewer replications that are all 0, or all undefined, may only mean that a rare event has not yet occurred. */
const RARE_EVENT_REPLICATIONS = 2000;

/** `imprecise` is undecided. */
export type Mark = 'right' | 'wrong' | 'imprecise' | 'missing';

export interface Difference {
  /** The submission's mean minus the answer's; NaN if either is undefined. */
  readonly value: number;
  readonly standardError: number;
  /** The largest absolute difference that is accepted. */
  readonly margin: number;
  readonly sampleSize: number;
}

const getVariance = ({ n, variance }: Moments): number => (n > 1 ? variance : 0);
const getMean = ({ n, mean }: Moments): number => (n > 0 ? mean : NaN);
const getSquaredError = (moments: Moments): number => getVariance(moments) / Math.max(1, moments.n);

/** What a tolerance is a fraction of. The standard deviation bounds the replications that a mean near 0 needs. */
export function getScale(mean: number, moments: Moments): number {
  return Math.max(Math.abs(mean), Math.sqrt(getVariance(moments)));
}

/** The margin of an answer that cannot be refined includes the answer's own interval. */
export function getFixedMargin(
  { mean, halfWidth }: EstimateCell,
  tolerance: number,
  scale = Math.abs(mean ?? 0),
): number {
  return (tolerance + ROUNDING_ERROR) * scale + HALF_WIDTH_FACTOR * Math.abs(halfWidth ?? 0);
}

/** `paired` holds the differences by replication, and is used only if it covers all of them. */
export function compareWithKey(actual: Moments, key: Moments, paired: Moments | null, tolerance: number): Difference {
  const isPaired = paired !== null && paired.n === actual.n && paired.n === key.n;
  return {
    value: getMean(actual) - getMean(key),
    standardError: Math.sqrt(isPaired ? getSquaredError(paired) : getSquaredError(actual) + getSquaredError(key)),
    margin: (tolerance + ROUNDING_ERROR) * getScale(key.mean, key),
    sampleSize: Math.min(actual.n, key.n),
  };
}

export function compareWithEstimate(actual: Moments, expected: EstimateCell, tolerance: number): Difference {
  const mean = expected.mean ?? NaN;
  // A sample with too few rare events underestimates its variance too, so that is scaled to the expected mean.
  const varianceRatio = actual.mean > 0 && mean > actual.mean ? mean / actual.mean : 1;
  return {
    value: getMean(actual) - mean,
    standardError: Math.sqrt(getSquaredError(actual) * varianceRatio),
    margin: getFixedMargin(expected, tolerance, getScale(mean, actual)),
    sampleSize: actual.n,
  };
}

/** The first Cornish-Fisher term of Student's t. */
const adjustForSampleSize = (z: number, sampleSize: number): number =>
  z * (1 + (z * z + 1) / (4 * Math.max(1, sampleSize - 1)));

/** `replicationCount` is Infinity where further replications would add nothing, as for a model without draws. */
export function decideMark(difference: Difference, actual: Moments, replicationCount: number): Mark {
  const { value, standardError, margin, sampleSize } = difference;
  const distance = Math.abs(value);
  const mayBeRareEvent = replicationCount < RARE_EVENT_REPLICATIONS;
  if (sampleSize < 10 && mayBeRareEvent) return 'imprecise';
  if (distance + adjustForSampleSize(EQUIVALENCE_Z, sampleSize) * standardError <= margin) return 'right';
  if (distance - adjustForSampleSize(DIFFERENCE_Z, sampleSize) * standardError <= margin) return 'imprecise';
  return mayBeRareEvent && standardError === 0 && actual.mean === 0 ? 'imprecise' : 'wrong';
}
