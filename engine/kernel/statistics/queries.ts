/** `quantile`, `within` and `probability` at the end of a run. Each returns NaN where it is undefined. */
import { clock } from '../clock.ts';
import { type CsrArray, plan } from '../config.ts';
import { STATE_COUNT } from '../limits.ts';
import { hasFractions, queriedStateTimes, stateTimes, withinCounts } from './distributions.ts';
import { getLevelAge, getLevelStatistic, getLevelValue } from './levels.ts';
import { findPeriodSketch, getPeriodSampleStatistic } from './period-observations.ts';
import { getPeriodStateShare } from './periods.ts';
import { getSampleCount, getSampleStatistic } from './samples.ts';
import { listSketchBuckets } from './sketches.ts';

const { thresholds, states, sketchIndices } = plan.distributions;

/** Returns the index in `items` of `value` in `row`, or -1. */
function findItemIndex({ starts, items }: CsrArray, row: number, value: number): number {
  if (items.length === 0) return -1;
  const offset = items.subarray(starts[row], starts[row + 1]).indexOf(value);
  return offset < 0 ? -1 : starts[row] + offset;
}

export function findThresholdIndex(sample: number, threshold: number): number {
  return findItemIndex(thresholds, sample, threshold);
}

export function computeShareWithin(sample: number, threshold: number): number {
  return withinCounts[findThresholdIndex(sample, threshold)] / getSampleCount(sample);
}

/** Returns the smallest value whose cumulative frequency reaches `order`. */
function readQuantile(
  sample: number,
  sketch: number,
  order: number,
  getStatistic: (statistic: 'count' | 'zeros' | 'min' | 'max') => number,
): number {
  const count = getStatistic('count');
  if (count === 0 || !(order >= 0 && order <= 1)) return NaN;
  const [min, max] = [getStatistic('min'), getStatistic('max')];
  // The factor keeps a product such as 0.07 · 100 from rounding up to the next rank.
  const rank = Math.ceil(order * count * (1 - 1e-14));
  if (rank <= 1) return min;
  if (rank >= count) return max;
  const buckets = listSketchBuckets(sketch, getStatistic('zeros'));
  let index = 0;
  let rankInBucket = rank;
  while (rankInBucket > buckets[index].count) rankInBucket -= buckets[index++].count;
  const { value, width, count: bucketCount } = buckets[index];
  // Truncation would bias the quantiles of continuous data. An isolated bucket is probably one repeated value.
  const isContinuous =
    hasFractions[sample] === 1 &&
    [buckets[index - 1], buckets[index + 1]].some((other) => other && Math.abs(other.value - value) <= width);
  const position = (rankInBucket - 0.5) / bucketCount;
  const offset = isContinuous ? width * (value < 0 ? position - 1 : position) : 0;
  return Math.min(Math.max(value + offset, min), max);
}

export function computeQuantile(sample: number, order: number): number {
  return readQuantile(sample, sketchIndices[sample], order, (statistic) => getSampleStatistic(sample, statistic));
}

export function computePeriodQuantile(period: number, sample: number, order: number): number {
  return readQuantile(sample, findPeriodSketch(period, sample), order, (statistic) =>
    getPeriodSampleStatistic(period, sample, statistic),
  );
}

/** NaN unless some `probability` call has `level` and the constant `state`. */
export function computePeriodStateProbability(period: number, level: number, state: number): number {
  const index = findItemIndex(states, level, state);
  return index < 0 ? NaN : getPeriodStateShare(period, index);
}

/** Returns the share of the measured time during which `level` equals `state`. */
export function computeStateProbability(level: number, state: number): number {
  const isCurrent = getLevelValue(level) === state;
  const duration = clock.now - clock.measuredFrom;
  if (duration === 0) return Number(isCurrent);
  const pendingTime = isCurrent ? getLevelAge(level) : 0;
  if (level < plan.distributions.stateLevelCount && (state & (STATE_COUNT - 1)) === state)
    return (stateTimes[level * STATE_COUNT + state] + pendingTime) / duration;
  const index = findItemIndex(states, level, state);
  if (index >= 0) return (queriedStateTimes[index] + pendingTime) / duration;
  return state < getLevelStatistic(level, 'min') || state > getLevelStatistic(level, 'max') ? 0 : NaN;
}
