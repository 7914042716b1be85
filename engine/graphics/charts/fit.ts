/** The histogram and Q–Q plot of a fit. */
import type { Translate } from '../../base/i18n/message.ts';
import type { Fit } from '../../data/fitting/fit.ts';
import type { Histogram } from '../../data/fitting/plots.ts';
import type { ChartPoint, ChartSpec } from './spec.ts';

export function buildFitHistogram({ edges, counts }: Histogram, fit: Fit, column: string, t: Translate): ChartSpec {
  const toPoints = (heights: readonly number[]): ChartPoint[] =>
    heights.map((y, i) => ({ x: (edges[i] + edges[i + 1]) / 2, y }));
  return {
    x: { title: column, hidesGrid: true },
    y: { title: t('data:summary.count'), includes: [0] },
    series: [
      { kind: 'line', label: fit.expression, colour: 1, width: 2, markerRadius: 2, points: toPoints(fit.expected) },
      { kind: 'bar', label: t('data:chart.measured'), colour: 0, points: toPoints(counts) },
    ],
  };
}

/** A good fit lies along the diagonal. */
export function buildQuantileChart({ quantiles, expression }: Fit, t: Translate): ChartSpec {
  const diagonal = [quantiles[0], quantiles[quantiles.length - 1]].map(({ x }) => ({ x, y: x }));
  return {
    x: { title: expression },
    y: { title: t('data:chart.measured') },
    series: [
      { kind: 'scatter', colour: 0, markerRadius: 2, points: quantiles },
      { kind: 'line', colour: 'muted', width: 1, points: diagonal },
    ],
  };
}
