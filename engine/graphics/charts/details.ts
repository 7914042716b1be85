/** Charts of state probabilities and of a metric by period. */
import type { Translate } from '../../base/i18n/message.ts';
import type { EstimateSeries, StateDistribution } from '../../experiment/result.ts';
import { roundStep } from '../../statistics/histogram.ts';
import type { Axis, ChartColour, ChartPoint, ChartSpec, Series } from './spec.ts';

/** The chart ends where this little probability is left, so that a long tail does not compress the rest. */
const TAIL_PROBABILITY = 0.001;

export function buildStateChart({ means, theory }: StateDistribution, colour: ChartColour, t: Translate): ChartSpec {
  let cumulative = 0;
  const lastState = means.findIndex((mean) => (cumulative += mean ?? 0) > 1 - TAIL_PROBABILITY);
  const visible = lastState < 0 ? means : means.slice(0, lastState + 1);
  const series: Series[] = [
    { kind: 'bar', label: t('results:states.simulated'), colour, points: visible.map((y, x) => ({ x, y: y ?? 0 })) },
  ];
  if (theory) {
    const points = theory.slice(0, visible.length).flatMap((y, x) => (y === null ? [] : [{ x, y }]));
    series.unshift({
      kind: 'line',
      label: t('figures:column.theory'),
      colour: 'text',
      width: 1,
      markerRadius: 3,
      points,
    });
  }
  return {
    x: { categories: visible.map((_, state) => String(state)), hidesGrid: true },
    y: { title: t('figures:column.probability'), includes: [0] },
    series,
    hover: 'x',
  };
}

export interface PeriodChartLabels {
  readonly metric: string;
  readonly axis: string;
  readonly periods: readonly string[];
}

/**
 * Fixes each limit that an outlying interval would otherwise set, so that the interval is clipped. Such an interval
 * belongs to a period with data from few replications, as at the end of a drained run.
 */
function createPeriodAxis(points: readonly ChartPoint[]): Axis {
  const means = points.map(({ y }) => y);
  const [low, high] = [Math.min(0, ...means), Math.max(0, ...means)];
  if (low === high) return { includes: [0] };
  const halfWidths = points.map(({ halfWidth }) => halfWidth ?? 0).sort((a, b) => a - b);
  const margin = Math.max((high - low) / 5, 2 * halfWidths[(halfWidths.length - 1) >> 1]);
  const step = roundStep((high - low + margin) / 10);
  const roundUp = (value: number): number => Number((Math.ceil(value / step) * step).toPrecision(12));
  const [min, max] = [low === 0 ? 0 : -roundUp(margin - low), roundUp(high + margin)];
  return {
    includes: [0],
    ...(points.some(({ y, halfWidth }) => y - (halfWidth ?? 0) < min) && { min }),
    ...(points.some(({ y, halfWidth }) => y + (halfWidth ?? 0) > max) && { max }),
  };
}

export function buildPeriodChart(
  { means, halfWidths }: EstimateSeries,
  labels: PeriodChartLabels,
  colour: ChartColour,
): ChartSpec {
  const points = means.flatMap((y, x) => (y === null ? [] : [{ x, y, halfWidth: halfWidths[x] }]));
  return {
    x: { title: labels.axis, categories: labels.periods, hidesGrid: true },
    y: createPeriodAxis(points),
    series: [{ kind: 'line', label: labels.metric, colour, width: 2, markerRadius: means.length > 60 ? 0 : 3, points }],
    hover: 'x',
  };
}
