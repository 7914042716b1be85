import { formatEstimate } from '../../base/i18n/format-number.ts';
import type { Language, Translate } from '../../base/i18n/message.ts';
import type { Forest } from '../../experiment/compare/forest.ts';
import type { ChartSpec } from './spec.ts';

/** The fraction of a row's height over which the runs are distributed. */
const ROW_SPREAD_RATIO = 0.7;

/** In pixels. */
export function getForestChartHeight({ metrics, runs }: Forest): number {
  return 90 + metrics.length * Math.min(30 + 7 * runs.length, 70);
}

/** Plots each difference with its interval. A significant one has a filled marker. */
export function buildForestChart(
  { metrics, runs }: Forest,
  formatMetricName: (name: string) => string,
  t: Translate,
  language: Language,
): ChartSpec {
  const categories = metrics.map((name) => formatMetricName(name));
  return {
    x: { title: t('compare:forest-axis'), includes: [-1, 1], highlightsZero: true },
    y: { categories, isReversed: true },
    series: runs.map(({ label, marks }, runIndex) => ({
      kind: 'scatter',
      label,
      colour: runIndex + 1,
      markerRadius: 4,
      points: marks.map(({ row, percent, halfWidth, real }) => ({
        x: percent,
        y: row + ROW_SPREAD_RATIO * ((runIndex + 0.5) / runs.length - 0.5),
        halfWidth,
        isHollow: !real,
        tooltip: `${categories[row]}: ${formatEstimate(percent, halfWidth, language)} %`,
      })),
    })),
  };
}
