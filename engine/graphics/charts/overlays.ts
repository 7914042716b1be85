/** Charts that overlay one measure of several runs. */
import type { Translate } from '../../base/i18n/message.ts';
import type { RunResult } from '../../experiment/result.ts';
import { computeCommonBins, type Bins } from '../../statistics/histogram.ts';
import type { ChartPoint, ChartSpec, LineSeries } from './spec.ts';
import { getCurvePoints } from './time-series.ts';

/** Distinguishes runs without relying on colour alone. */
const DASH_PATTERNS = [undefined, [7, 3], [2, 2], [9, 3, 2, 3]];

export interface OverlaidRun extends Pick<RunResult, 'curves' | 'observations'> {
  readonly label: string;
}

function buildRunSeries(label: string, points: ChartPoint[], runIndex: number): LineSeries {
  const dash = DASH_PATTERNS[runIndex % DASH_PATTERNS.length];
  return { kind: 'line', label, points, colour: runIndex, width: 1.5, dash };
}

export function buildCurvesOverlay(runs: readonly OverlaidRun[], measure: string, timeTitle: string): ChartSpec {
  const series = runs.flatMap(({ label, curves }, runIndex) =>
    curves
      .filter(({ name }) => name === measure)
      .map((curve) => buildRunSeries(label, getCurvePoints(curve), runIndex)),
  );
  return { x: { title: timeTitle }, y: { includes: [0] }, series, showsLegend: true, hover: 'xy' };
}

/**
 * Returns each bar's top left corner and the last bar's right edge. The underflow and overflow bins count only towards
 * the total.
 */
function buildHistogramOutline({ from, step, counts }: Bins): ChartPoint[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return [...counts.slice(1, -1), 0].map((count, i) => ({ x: from + i * step, y: (100 * count) / total }));
}

export function buildHistogramsOverlay(
  runs: readonly OverlaidRun[],
  measure: string,
  title: string,
  t: Translate,
): ChartSpec {
  const samples = runs.flatMap(({ label, observations }) =>
    observations.filter(({ name }) => name === measure).map(({ sketch }) => ({ label, sketch })),
  );
  const series = computeCommonBins(samples.map(({ sketch }) => sketch)).map((bins, index) => ({
    ...buildRunSeries(samples[index].label, buildHistogramOutline(bins), index),
    isSteppedArea: true,
  }));
  return { x: { title }, y: { title: t('compare:share'), includes: [0] }, series, hover: 'xy' };
}
