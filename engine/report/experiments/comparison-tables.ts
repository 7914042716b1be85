/** Formats a comparison as text and tables for the terminal, the window and documents. */
import type { Translate } from '../../base/i18n/message.ts';
import { useNameAsLabel } from '../metric-labels.ts';
import { UNDEFINED } from '../../base/i18n/format-number.ts';
import { createEstimateCell, createMetricLabel } from '../qualified-estimates.ts';
import type { Table } from '../table.ts';
import { isSignificantVerdict } from '../../statistics/verdicts.ts';
import type { Change } from '../../experiment/compare/changes.ts';
import type { Comparison, MetricComparison } from '../../experiment/compare/compare.ts';

export { formatRunLabel, listNotableMetrics } from '../../experiment/compare/summary.ts';

export function formatVerdict({ verdict, halfWidth }: MetricComparison, t: Translate): string {
  return t(`compare:verdict.${verdict === 'unclear' && halfWidth === null ? 'none' : verdict}`);
}

/** Returns two sentences: the outcome and the comparison method. */
export function formatConclusion({ method, metrics }: Comparison, t: Translate): string {
  if (metrics.length === 0) return t('compare:outcome.nothing-shared');
  if (method === 'single') return t('compare:method.single');
  const significantCount = metrics.filter(({ verdict }) => isSignificantVerdict(verdict)).length;
  const outcome =
    significantCount > 0 ? 'differ' : metrics.every(({ verdict }) => verdict === 'same') ? 'same' : 'unclear';
  return `${t(`compare:outcome.${outcome}`, { real: significantCount, total: metrics.length })} ${t(`compare:method.${method}`)}`;
}

export function buildDifferencesTable(
  baseId: number,
  comparison: Comparison,
  metrics: readonly MetricComparison[],
  t: Translate,
  formatLabel = useNameAsLabel,
): Table {
  return {
    title: t('compare:differences'),
    columns: [
      t('compare:metric'),
      `#${baseId}`,
      `#${comparison.id}`,
      t('compare:difference'),
      t('compare:verdict.title'),
    ],
    rows: metrics.map((metric) => [
      createMetricLabel(metric.name, [metric.first, metric.second], formatLabel, t),
      createEstimateCell(metric.first, t),
      createEstimateCell(metric.second, t),
      { mean: metric.difference, halfWidth: metric.halfWidth },
      formatVerdict(metric, t),
    ]),
  };
}

function formatChangeName({ kind, name }: Change, t: Translate): string {
  if (kind === 'setting') return t(`compare:setting.${name}`);
  return kind === 'priority' ? `${name}.priority` : name;
}

export function buildChangesTable(baseId: number, { id, changes }: Comparison, t: Translate): Table {
  return {
    title: t('compare:changes'),
    columns: [t('compare:what'), `#${baseId}`, `#${id}`],
    rows: changes.values.map((change) => [
      formatChangeName(change, t),
      change.before ?? UNDEFINED,
      change.after ?? UNDEFINED,
    ]),
  };
}
