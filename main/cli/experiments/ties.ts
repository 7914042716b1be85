/** Formats a tie report as text and as JSON. */
import type { TieReport } from '../../../engine/experiment/ties/report.ts';
import {
  buildCollisionsTable,
  formatTieFindings,
  buildSensitivityTable,
} from '../../../engine/report/experiments/tie-tables.ts';
import type { Cli } from '../cli.ts';
import { stripControlCharacters, formatReportTable } from '../table.ts';

export function toTieReportJson({ metrics, ...report }: TieReport): object {
  return {
    sensitive: metrics.filter(({ sensitive }) => sensitive).map(({ name }) => name),
    ...report,
    metrics: Object.fromEntries(metrics.map(({ name, ...metric }) => [name, metric])),
  };
}

export function formatTieReport(report: TieReport, cli: Cli): string {
  const tables = [buildSensitivityTable(report, cli.t), buildCollisionsTable(report, cli.t)].filter(
    ({ rows }) => rows.length > 0,
  );
  return [
    formatTieFindings(report, cli.t).map(stripControlCharacters).join('\n'),
    ...tables.map((table) => formatReportTable(table, cli.language)),
  ].join('\n\n');
}
