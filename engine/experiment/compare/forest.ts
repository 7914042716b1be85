/** The data of a forest plot: the differences of several metrics on one relative scale. */
import { isSignificantVerdict } from '../../statistics/verdicts.ts';
import type { ComparisonReport, MetricComparison } from './compare.ts';
import { formatRunLabel, listNotableMetrics } from './summary.ts';

/** Non-headline metrics are added only up to this row count. */
const DEFAULT_ROW_COUNT = 8;

/** In per cent of the larger of the two means, which stays defined where the first one is 0. */
export interface ForestMark {
  /** Indexes the forest's `metrics`. */
  readonly row: number;
  readonly percent: number;
  readonly halfWidth: number | null;
  readonly real: boolean;
}

export interface Forest {
  readonly metrics: readonly string[];
  /** For each later run. */
  readonly runs: readonly { readonly label: string; readonly marks: readonly ForestMark[] }[];
}

function createMark({ first, second, difference, halfWidth, verdict }: MetricComparison, row: number): ForestMark[] {
  if (difference === null || row < 0) return [];
  const scale = 100 / (Math.max(Math.abs(first.mean ?? 0), Math.abs(second.mean ?? 0)) || 1);
  return [
    {
      row,
      percent: difference * scale,
      halfWidth: halfWidth && halfWidth * scale,
      real: isSignificantVerdict(verdict),
    },
  ];
}

/** Includes the headline metrics, then others with a significant difference. */
export function buildForestPlot({ comparisons }: ComparisonReport): Forest {
  const notable = comparisons.flatMap(listNotableMetrics).sort((a, b) => Number(b.headline) - Number(a.headline));
  const headline = new Set(notable.filter((metric) => metric.headline).map(({ name }) => name));
  const metrics = [...new Set(notable.map(({ name }) => name))].slice(0, Math.max(DEFAULT_ROW_COUNT, headline.size));
  const runs = comparisons.map((comparison) => ({
    label: formatRunLabel(comparison),
    marks: comparison.metrics.flatMap((metric) => createMark(metric, metrics.indexOf(metric.name))),
  }));
  return { metrics, runs };
}
