/** The difference between the means of one metric in two runs. */
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import { getCriticalT, computeMoments, type Moments } from './summary.ts';

/** One metric's value in each replication of a run; NaN is undefined. */
export interface ReplicationValues {
  readonly values: Float64Array;
  /** False if the metric is deterministic and its single value is exact. */
  readonly random: boolean;
  readonly seed: number;
}

export interface Difference {
  /** The second minus the first; null if either is undefined. */
  readonly difference: number | null;
  /** Of its 95 % interval; null with too few replications. */
  readonly halfWidth: number | null;
  /** The two-sided p-value; null if no test applies. */
  readonly p: number | null;
}

/** A smaller relative difference is treated as rounding error. */
const ROUNDING_TOLERANCE = 1e-9;
/** With fewer replications, a count can have zero sample variance by chance. */
const MIN_COUNT_FOR_CONSTANT = 5;

export function subtractWithTolerance(first: number, second: number): number {
  return Math.abs(second - first) <= ROUNDING_TOLERANCE * Math.max(Math.abs(first), Math.abs(second))
    ? 0
    : second - first;
}

/** Replications with the same number and seed use common random numbers. */
function arePaired(first: ReplicationValues, second: ReplicationValues): boolean {
  return first.seed === second.seed && first.values.length === second.values.length;
}

function runTTest(difference: number, squaredError: number, degrees: number, minCount: number): Difference {
  if (Number.isNaN(difference)) return { difference: null, halfWidth: null, p: null };
  if (!Number.isFinite(squaredError)) return { difference, halfWidth: null, p: null };
  if (squaredError === 0) {
    if (difference === 0) return { difference, halfWidth: 0, p: null };
    return minCount >= MIN_COUNT_FOR_CONSTANT
      ? { difference, halfWidth: 0, p: 0 }
      : { difference, halfWidth: null, p: null };
  }
  const error = Math.sqrt(squaredError);
  return { difference, halfWidth: getCriticalT(degrees) * error, p: 2 * tCdf(-Math.abs(difference) / error, degrees) };
}

const getMeanOrNaN = ({ n, mean }: Moments): number => (n > 0 ? mean : NaN);

/** Over the replications in which both are defined. */
function runPairedTest(first: Float64Array, second: Float64Array, resolution: number): Difference {
  const differences = first.map((value, i) => subtractWithTolerance(value, second[i]));
  const moments = computeMoments(differences.map((value) => (Math.abs(value) <= resolution ? 0 : value)));
  return runTTest(getMeanOrNaN(moments), moments.variance / moments.n, moments.n - 1, moments.n);
}

/** A deterministic value is treated as a sample of infinite size and zero variance. */
function summarizeSample({ values, random }: ReplicationValues): { mean: number; squaredError: number; n: number } {
  const moments = computeMoments(values);
  const mean = getMeanOrNaN(moments);
  return random
    ? { mean, squaredError: moments.variance / moments.n, n: moments.n }
    : { mean, squaredError: 0, n: Infinity };
}

function runWelchTest(first: ReplicationValues, second: ReplicationValues): Difference {
  const [a, b] = [summarizeSample(first), summarizeSample(second)];
  const squaredError = a.squaredError + b.squaredError;
  const [shareA, shareB] = [a.squaredError / squaredError, b.squaredError / squaredError];
  const degrees = 1 / ((shareA * shareA) / (a.n - 1) + (shareB * shareB) / (b.n - 1));
  return runTTest(subtractWithTolerance(a.mean, b.mean), squaredError, degrees, Math.min(a.n, b.n));
}

/** Paired values that differ by at most `resolution` count as equal. */
export function estimateDifference(first: ReplicationValues, second: ReplicationValues, resolution = 0): Difference {
  const isPaired = first.random && second.random && arePaired(first, second);
  return isPaired ? runPairedTest(first.values, second.values, resolution) : runWelchTest(first, second);
}
