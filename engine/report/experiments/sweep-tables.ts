/** Formats a sweep as text and as a table for the terminal and the window. */
import type { Translate } from '../../base/i18n/message.ts';
import { useNameAsLabel } from '../metric-labels.ts';
import { createEstimateCell, createMetricLabel } from '../qualified-estimates.ts';
import type { Cell, Table } from '../table.ts';
import type { ScenarioRow, SweepReport } from '../../experiment/sweep/report.ts';

const MAX_LISTED_SCENARIOS = 8;

export function formatRemarks(
  { id, problem, overloaded, stuck, deadlocked, feasibility, standing }: ScenarioRow,
  t: Translate,
): string {
  if (problem) return t('sweep:remark.failed');
  if (id === null) return t('sweep:remark.pending');
  const remarks = [
    standing,
    overloaded && 'overloaded',
    deadlocked ? 'deadlocked' : stuck && 'stuck',
    (standing || deadlocked) && feasibility === 'met' ? null : feasibility,
  ];
  return remarks.flatMap((remark) => (remark ? t(`sweep:remark.${remark}`) : [])).join(', ');
}

export const toValueCell = (text: string): Cell => (Number.isFinite(Number(text)) ? Number(text) : text);

export function buildSweepTable(
  { factors, metrics, rows }: SweepReport,
  t: Translate,
  formatLabel = useNameAsLabel,
): Table {
  const metricLabels = metrics.map((name, i) =>
    createMetricLabel(
      name,
      rows.map(({ figures }) => figures[i]),
      formatLabel,
      t,
    ),
  );
  return {
    title: t('sweep:scenarios'),
    columns: [t('sweep:run'), ...factors.map(({ name }) => name), t('sweep:remark.title'), ...metricLabels],
    rows: rows.map((row) => [
      row.id,
      ...row.values.map(toValueCell),
      formatRemarks(row, t),
      ...metrics.map((_, i) => (row.figures[i] ? createEstimateCell(row.figures[i], t) : null)),
    ]),
  };
}

function formatLabels(labels: readonly string[]): string {
  const suffix = labels.length > MAX_LISTED_SCENARIOS ? `; … (${labels.length})` : '';
  return labels.slice(0, MAX_LISTED_SCENARIOS).join('; ') + suffix;
}

/** Returns the result of the sweep's query, one sentence per item. */
export function formatSweepConclusion(
  { question, rows, single }: SweepReport,
  t: Translate,
  formatLabel = useNameAsLabel,
): string[] {
  if (!question.goal || rows.every(({ figures, id }) => id === null && figures.length === 0)) return [];
  const best = rows.find(({ standing }) => standing === 'best');
  const deadlocked = rows.filter((row) => row.deadlocked).map(({ label }) => label);
  const exclusions =
    deadlocked.length > 0 ? [t('sweep:answer.deadlocked', { scenarios: formatLabels(deadlocked) })] : [];
  if (!best) return [t('sweep:answer.none'), ...exclusions];
  const ties = rows.filter(({ standing }) => standing === 'rival').map(({ label }) => label);
  return [
    t(`sweep:answer.${question.goal.direction}`, { scenario: best.label, metric: formatLabel(question.goal.metric) }),
    ...(best.feasibility === 'doubtful' ? [t('sweep:answer.doubtful')] : []),
    ...(best.overloaded ? [t('sweep:answer.overloaded')] : []),
    ...(best.stuck ? [t('sweep:answer.stuck')] : []),
    single
      ? t('sweep:answer.single')
      : ties.length > 0
        ? t('sweep:answer.rivals', { scenarios: formatLabels(ties) })
        : t('sweep:answer.alone'),
    ...exclusions,
    ...(rows.some(({ id, problem }) => id === null && !problem) ? [t('sweep:answer.unfinished')] : []),
  ];
}
