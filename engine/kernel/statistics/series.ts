/**
 * Time series in constant space, with no cost per activation: the cumulative totals of charted levels and samples are
 * stored when the clock crosses a window boundary. When all windows are full, their width doubles.
 */
import { clock } from '../clock.ts';
import { plan } from '../config.ts';
import { allocateScalars, allocateArray } from '../storage/memory.ts';
import { getLevelArea } from './levels.ts';
import { getCumulativeCount, getCumulativeSum } from './samples.ts';
import { SERIES_WINDOWS } from '../limits.ts';

const { chartedLevels, chartedSamples } = plan;
const TOTALS = chartedLevels.length + 2 * chartedSamples;

/** `edge` is the end of the open window: Infinity if series are disabled, 0 until the width is set. */
export const series = allocateScalars({ edge: Infinity, width: 0, closed: 0 });
const totals = allocateArray(Float64Array, SERIES_WINDOWS * TOTALS, () => series.closed * TOTALS);

export function startSeries(): void {
  series.edge = 0;
}

function computeInitialWidth(firstTime: number): number {
  let width = clock.until === Infinity ? 1 : clock.until / SERIES_WINDOWS;
  if (clock.until !== Infinity && !plan.canStop) return width;
  while (width * SERIES_WINDOWS > firstTime) width /= 2;
  while (2 * width * SERIES_WINDOWS <= firstTime) width *= 2;
  return width;
}

function writeTotals(time: number): void {
  let offset = series.closed * TOTALS;
  for (let i = 0; i < chartedLevels.length; i++) totals[offset++] = getLevelArea(chartedLevels[i], time);
  for (let sample = 0; sample < chartedSamples; sample++) {
    totals[offset++] = getCumulativeCount(sample);
    totals[offset++] = getCumulativeSum(sample);
  }
}

function mergeWindowPairs(): void {
  series.closed /= 2;
  series.width *= 2;
  for (let window = 0; window < series.closed; window++) {
    totals.copyWithin(window * TOTALS, (2 * window + 1) * TOTALS, (2 * window + 2) * TOTALS);
  }
}

/** Call before the clock advances to `time`. */
export function closeWindowsUpTo(time: number): void {
  if (series.width === 0) series.edge = series.width = computeInitialWidth(time);
  // The last boundary is treated as `until` even if the product rounds slightly below it.
  while (series.edge < time && series.edge < clock.until * (1 - 1e-12)) {
    writeTotals(series.edge);
    if (++series.closed === SERIES_WINDOWS) mergeWindowPairs();
    series.edge = (series.closed + 1) * series.width;
  }
}

export interface Windows {
  readonly width: number;
  readonly count: number;
  /** For each window, the totals at its end: each charted level's area, then each charted sample's count and sum. */
  readonly totals: Float64Array;
}

/** Call at the end of the run. Returns null if series are disabled or the clock never advanced. */
export function finishSeries(): Windows | null {
  if (series.width === 0) return null;
  writeTotals(clock.now);
  const count = series.closed + 1;
  return { width: series.width, count, totals: totals.subarray(0, count * TOTALS) };
}
