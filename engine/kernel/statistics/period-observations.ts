/** The statistics by period that are updated at each observation or change of a level. See periods.ts. */
import type { WaitStatistic } from '../../ir/metrics.ts';
import type { SampleStatistic } from '../../ir/nodes.ts';
import { clock } from '../clock.ts';
import { plan } from '../config.ts';
import { allocateArray, allocateScalars } from '../storage/memory.ts';
import { isDuration, isWithinThreshold } from './distributions.ts';
import { addRepeatedToSketch } from './sketches.ts';

const { length, capacity } = plan.periods;
const { thresholds, quantileSamples, sketchCount } = plan.distributions;

const COUNT = 0;
const SUM = 1;
const MIN = 2;
const MAX = 3;
/** The sum of squared deviations from the mean. */
const SQUARES = 4;
const ZEROS = 5;
const FIELDS = 6;
const WITHIN_OFFSET = plan.samples.count * FIELDS;
const ROW_LENGTH = WITHIN_OFFSET + thresholds.items.length;

export const hasPeriods = capacity > 0;
/** A time this fraction of a period before a boundary is on the boundary. */
export const PERIOD_TOLERANCE = 1e-9;

/** `current` is the index of the open period, or `capacity` after the last. It closes when the clock passes `edge`. */
export const periods = allocateScalars({
  current: 0,
  start: 0,
  edge: hasPeriods ? (1 - PERIOD_TOLERANCE) * length : Infinity,
});

export function allocatePeriodRows(rowLength: number): Float64Array {
  return allocateArray(Float64Array, capacity * rowLength, () => Math.min(periods.current + 1, capacity) * rowLength);
}

const rows = allocatePeriodRows(ROW_LENGTH);
/** The extremes of each level's completed values in the open period. */
export const openLevelMinima = allocateArray(Float64Array, hasPeriods ? plan.levels.count : 0);
export const openLevelMaxima = allocateArray(Float64Array, hasPeriods ? plan.levels.count : 0);

/** `level` has had `value` up to `clock.now`. */
export function updatePeriodExtremes(level: number, value: number): void {
  if (clock.now <= periods.start) return;
  if (value < openLevelMinima[level]) openLevelMinima[level] = value;
  if (value > openLevelMaxima[level]) openLevelMaxima[level] = value;
}

/** Returns the sketch of `sample` in `period`, or -1 if no `quantile` reads that sample. */
export function findPeriodSketch(period: number, sample: number): number {
  for (let i = 0; i < quantileSamples.length; i++) {
    if (quantileSamples[i] === sample) return sketchCount + period * quantileSamples.length + i;
  }
  return -1;
}

/** A duration counts in the period in which it began. */
export function observeInPeriod(sample: number, value: number, weight: number): void {
  const startTime = isDuration(sample) ? clock.now - value : clock.now;
  const period = Math.min(Math.floor(startTime / length + PERIOD_TOLERANCE), periods.current);
  if (period >= capacity) return;
  const offset = period * ROW_LENGTH + sample * FIELDS;
  const count = rows[offset + COUNT];
  if (count === 0) rows[offset + MIN] = rows[offset + MAX] = value;
  else {
    const deviation = value - rows[offset + SUM] / count;
    rows[offset + SQUARES] += (deviation * deviation * count * weight) / (count + weight);
    if (value < rows[offset + MIN]) rows[offset + MIN] = value;
    if (value > rows[offset + MAX]) rows[offset + MAX] = value;
  }
  rows[offset + COUNT] += weight;
  rows[offset + SUM] += weight * value;
  const sketch = findPeriodSketch(period, sample);
  if (value === 0) rows[offset + ZEROS] += weight;
  else if (sketch >= 0) addRepeatedToSketch(sketch, value, weight);
  if (thresholds.items.length === 0) return;
  for (let i = thresholds.starts[sample]; i < thresholds.starts[sample + 1]; i++) {
    if (isWithinThreshold(sample, value, thresholds.items[i])) rows[period * ROW_LENGTH + WITHIN_OFFSET + i] += weight;
  }
}

export function restartPeriodObservations(): void {
  rows.fill(0, 0, (periods.current + 1) * ROW_LENGTH);
}

export function getPeriodSampleStatistic(
  period: number,
  sample: number,
  statistic: SampleStatistic | WaitStatistic,
): number {
  const offset = period * ROW_LENGTH + sample * FIELDS;
  const count = rows[offset + COUNT];
  if (statistic === 'count') return count;
  if (statistic === 'sum') return rows[offset + SUM];
  if (statistic === 'zeros') return rows[offset + ZEROS];
  if (statistic === 'nonzeroMean') return rows[offset + SUM] / (count - rows[offset + ZEROS]);
  if (count === 0) return NaN;
  if (statistic === 'mean') return rows[offset + SUM] / count;
  if (statistic === 'sd') return Math.sqrt(rows[offset + SQUARES] / (count - 1));
  return rows[offset + (statistic === 'min' ? MIN : MAX)];
}

/** `thresholdIndex` is the result of `findThresholdIndex`. */
export function getPeriodShareWithin(period: number, sample: number, thresholdIndex: number): number {
  return rows[period * ROW_LENGTH + WITHIN_OFFSET + thresholdIndex] / getPeriodSampleStatistic(period, sample, 'count');
}
