/** Charts of a measure over model time. */
import type { Translate } from '../../base/i18n/message.ts';
import type { Curve, RunResult } from '../../experiment/result.ts';
import { computeWelchAverage } from '../../statistics/warm-up.ts';
import type { ChartColour, ChartPoint, ChartSpec, LineSeries } from './spec.ts';

type WindowMeans = Pick<Curve, 'width' | 'means'>;

export interface CurveLabels {
  readonly measure: string;
  readonly time: string;
}

/** Places each mean at the centre of its window, and skips windows without one. */
export const getCurvePoints = ({ width, means }: WindowMeans): ChartPoint[] =>
  means.flatMap((y, index) => (y === null ? [] : [{ x: (index + 0.5) * width, y }]));

function buildCurveSeries(label: string, curve: WindowMeans, colour: ChartColour, width = 1.5): LineSeries {
  return { kind: 'line', label, colour, width, points: getCurvePoints(curve) };
}

/** Returns a dashed vertical line at `time` that spans the curve's value range. */
function buildTimeMarker(label: string, time: number, { means }: Curve): LineSeries {
  const values = [0, ...means.filter((mean) => mean !== null)];
  const points = [Math.min(...values), Math.max(...values)].map((y) => ({ x: time, y }));
  return { kind: 'line', label, colour: 'warning', width: 2, dash: [6, 4], points };
}

function buildTimeChart({ settings, end }: RunResult, curve: Curve, title: string, series: LineSeries[]): ChartSpec {
  return {
    x: {
      title,
      min: 0,
      max: end?.reason === 'drained' ? undefined : (settings.until ?? undefined),
      includes: [curve.width * curve.means.length],
    },
    y: { includes: [0] },
    series,
    hover: 'x',
  };
}

/** A measure of a process type has that type's colour. */
export function getMeasureColour({ priorities }: RunResult, measure: string): ChartColour {
  const typeIndex = priorities.findIndex(({ name }) => measure.startsWith(`${name}.`));
  return typeIndex < 0 ? 'accent' : typeIndex;
}

export function buildCurveChart(result: RunResult, curve: Curve, labels: CurveLabels, t: Translate): ChartSpec {
  const { warmup } = result.settings;
  const capacity = result.capacities?.find(({ name }) => name === curve.name);
  return buildTimeChart(result, curve, labels.time, [
    buildCurveSeries(labels.measure, curve, getMeasureColour(result, curve.name)),
    ...(capacity ? [buildCurveSeries(t('results:chart.capacity'), capacity, 'muted')] : []),
    ...(warmup > 0 ? [buildTimeMarker(t('results:chart.warmup'), warmup, capacity ?? curve)] : []),
  ]);
}

export function buildWelchChart(
  result: RunResult,
  curve: Curve,
  suggestedWarmup: number,
  labels: CurveLabels,
  t: Translate,
): ChartSpec {
  const smoothed = { width: curve.width, means: computeWelchAverage(curve.means) };
  return buildTimeChart(result, curve, labels.time, [
    buildCurveSeries(t('results:chart.movingAverage'), smoothed, 'accent', 2.5),
    buildTimeMarker(t('results:chart.suggested'), suggestedWarmup, curve),
    buildCurveSeries(labels.measure, curve, 'faint'),
  ]);
}
