/** Suggests a warm-up by MSER-5, or reports that the run is too short to reach a steady state. */
import type { Measure } from '../../ir/metrics.ts';
import { computeMoments } from '../../statistics/summary.ts';
import { MSER_BATCH, findMserTruncation } from '../../statistics/warm-up.ts';
import { groupIntoBatches, getWindowMeans, mergeReplicationWindows, type Windows } from '../../statistics/windows.ts';
import type { Notice } from '../result.ts';

/** Each additional measure raises the probability of a false positive. */
const MAX_EXAMINED_MEASURES = 8;
const MIN_BATCH_COUNT = 20;
/** In standard deviations of the steady-state batches. */
const MIN_INITIAL_BIAS = 2;
/** In standard deviations, between the first and last thirds of the retained batches. A linear trend gives 2.3. */
const MAX_RESIDUAL_TREND = 1.5;
const CONGESTION = ['queue', 'size', 'tokens', 'live'];

interface InitialTransient {
  readonly measure: string;
  readonly time: number;
  readonly converges: boolean;
}

/**
 * MSER also truncates a curve that keeps rising at a decreasing rate, so the retained batches are tested for a trend.
 */
function hasResidualTrend(retainedMeans: readonly number[], start: number): boolean {
  const { mean, variance } = computeMoments(retainedMeans);
  const third = Math.floor(retainedMeans.length / 3);
  const rise = computeMoments(retainedMeans.slice(-third)).mean - computeMoments(retainedMeans.slice(0, third)).mean;
  return rise * Math.sign(mean - start) > MAX_RESIDUAL_TREND * Math.sqrt(variance) + 0.01 * Math.abs(mean);
}

/** Returns null if the first batch after `warmup` is already consistent with the steady state. */
function findInitialTransient(measure: string, windows: Windows, warmup: number): InitialTransient | null {
  const count = Math.floor(windows.sums.length / MSER_BATCH);
  if (count < MIN_BATCH_COUNT) return null;
  const batches = groupIntoBatches(windows, count);
  const means = getWindowMeans(batches);
  const { dropped, rest } = findMserTruncation(means);
  const first = Math.ceil(warmup / batches.width - 1e-9);
  // Only a deviation towards the initial state counts as initialisation bias.
  const bias = (means[first] - rest.mean) * Math.sign(means[0] - rest.mean);
  if (dropped <= first || !(bias > MIN_INITIAL_BIAS * Math.sqrt(rest.variance) + 0.01 * Math.abs(rest.mean)))
    return null;
  const converges = dropped < Math.floor(count / 2) && !hasResidualTrend(means.slice(dropped), means[0]);
  return { measure, time: dropped * batches.width, converges };
}

/** Rounds `time` up to two significant digits. */
function roundUpTime(time: number): number {
  const [digits, power] = time.toExponential(8).split('e');
  return Number(`${Math.ceil(Number(`${digits}e1`))}e${Number(power) - 1}`);
}

export function createWarmupAdvice(
  measures: readonly Measure[],
  windows: ReadonlyMap<string, readonly Windows[]>,
  warmup: number,
): Notice[] {
  const [slowest] = measures
    .filter(({ name, aspect }) => CONGESTION.includes(aspect) && windows.has(name))
    .slice(0, MAX_EXAMINED_MEASURES)
    .flatMap(({ name }) => findInitialTransient(name, mergeReplicationWindows(windows.get(name) ?? []), warmup) ?? [])
    .sort((a, b) => b.time - a.time);
  if (!slowest) return [];
  const { measure, time, converges } = slowest;
  return [
    converges
      ? { code: 'warm-up', params: { measure, time: roundUpTime(time) } }
      : { code: 'unsettled', params: { measure } },
  ];
}
