/** Formats an optimisation for the terminal and the window. */
import type { Translate } from '../../base/i18n/message.ts';
import type { OptimizationProgress, OptimizationReport } from '../../experiment/optimize/report.ts';
import { useNameAsLabel } from '../metric-labels.ts';
import type { Table } from '../table.ts';
import { buildSweepTable, formatSweepConclusion } from './sweep-tables.ts';

export function buildFinalistTable(report: OptimizationReport, t: Translate, formatLabel = useNameAsLabel): Table {
  const { columns, rows } = buildSweepTable(report, t, formatLabel);
  return {
    title: t('optimize:finalists'),
    columns: [...columns, t('sweep:form.replications')],
    rows: rows.map((row, i) => [...row, report.replicationCounts[i]]),
  };
}

/** Returns one sentence per item. */
export function formatOptimizationConclusion(
  report: OptimizationReport,
  t: Translate,
  formatLabel = useNameAsLabel,
): string[] {
  const { rows, isFinished, isConverged, scenarioCount } = report;
  if (!isFinished) return [t('optimize:stopped', { scenarioCount })];
  // The search does not visit every scenario, so it cannot claim that all others are worse.
  const conclusion = rows.some(({ standing }) => standing === 'best')
    ? formatSweepConclusion(report, t, formatLabel).filter((sentence) => sentence !== t('sweep:answer.alone'))
    : [t('optimize:infeasible')];
  return [...conclusion, t(isConverged ? 'optimize:converged' : 'optimize:timed-out', { scenarioCount })];
}

export function formatBestSoFar({ best }: OptimizationProgress, t: Translate): string {
  if (!best?.isFeasible || best.objective === null) return t('optimize:none-yet');
  return t('optimize:best-so-far', { scenario: best.label, objective: Number(best.objective.toPrecision(6)) });
}
