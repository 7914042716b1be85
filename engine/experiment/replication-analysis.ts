/** The distribution of one metric over the replications, and its precision against their number. */
import { type Bins, roundStep } from '../statistics/histogram.ts';
import { type NormalityTest, testNormality } from '../statistics/normality.ts';
import { RunningMoments, type Summary, summarizeMoments } from '../statistics/summary.ts';

const MAX_BIN_COUNT = 30;

/** The estimate from the first `replicationCount` replications. */
export interface PrecisionPoint extends Summary {
  readonly replicationCount: number;
}

export interface ReplicationAnalysis {
  /** Null if the metric is undefined in every replication. */
  readonly bins: Bins | null;
  readonly normality: NormalityTest | null;
  readonly precision: readonly PrecisionPoint[];
}

/** Round bin edges; about √n bins. */
function buildBins(values: Float64Array): Bins | null {
  const sorted = values.filter(Number.isFinite).sort();
  if (sorted.length === 0) return null;
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  const binCount = Math.min(2 * Math.sqrt(sorted.length), MAX_BIN_COUNT);
  const minStep = sorted.every(Number.isInteger) ? 1 : Math.abs(high) * 1e-8;
  const step = roundStep(Math.max((high - low) / binCount, minStep) || 1);
  const getBinIndex = (value: number): number => Math.floor(value / step + 1e-9);
  const firstIndex = getBinIndex(low);
  const counts = new Array<number>(getBinIndex(high) - firstIndex + 3).fill(0);
  for (const value of sorted) counts[getBinIndex(value) - firstIndex + 1]++;
  return { from: firstIndex * step, step, counts };
}

/** Has every count up to 20, then about ten counts for each doubling, and the last. */
function computePrecisionCurve(values: Float64Array): PrecisionPoint[] {
  const moments = new RunningMoments();
  const points: PrecisionPoint[] = [];
  for (let count = 1, nextCount = 2; count <= values.length; count++) {
    moments.add(values[count - 1]);
    if (count < Math.min(nextCount, values.length)) continue;
    points.push({ replicationCount: count, ...summarizeMoments(moments) });
    nextCount = count + Math.max(1, Math.floor(count / 10));
  }
  return points;
}

/** `values` has one element per replication; NaN is undefined. */
export function analyzeReplications(values: Float64Array): ReplicationAnalysis {
  return { bins: buildBins(values), normality: testNormality(values), precision: computePrecisionCurve(values) };
}
