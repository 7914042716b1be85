/** Prints a run's result to stdout. */
import type { RunResult } from '../../engine/experiment/result.ts';
import { formatNotice, toRunJson } from '../../engine/experiment/run-json.ts';
import { buildDetailTables } from '../../engine/report/detail-tables.ts';
import { formatRunFailure } from '../../engine/report/failure.ts';
import { formatStandardReports } from '../../engine/report/gpss/standard-report.ts';
import { buildHeadlineTable, buildMetricTable, buildQuantileTable } from '../../engine/report/metric-tables.ts';
import { buildResultTables } from '../../engine/report/result-tables.ts';
import { formatParameterSummary, formatRunSettings } from '../../engine/report/run-settings.ts';
import type { Failure } from '../../engine/simulator/replication.ts';
import type { RunRecord } from '../store/record.ts';
import type { Cli } from './cli.ts';
import { formatLocatedMessage } from './source-errors.ts';
import { stripControlCharacters, formatReportTable } from './table.ts';

function formatRunHeading(result: RunResult, record: RunRecord | null, { t, language }: Cli): string[] {
  const tags = record?.tags.map((tag) => `[${tag}]`) ?? [];
  return [
    [record && t('cli:run.number', { id: record.id }), record?.title ?? result.title, record?.name, ...tags],
    formatRunSettings(result, t, language),
    formatParameterSummary(result),
    ...(record?.notes.split('\n').map((line) => [line]) ?? []),
  ].map((parts) => parts.filter(Boolean).join(' · '));
}

function formatRunReport(result: RunResult, record: RunRecord | null, cli: Cli): string {
  const { t, language } = cli;
  const joinLines = (texts: readonly string[]): string => texts.map(stripControlCharacters).join('\n');
  const otherTheory = result.metrics.filter(
    ({ name, theory }) => theory !== undefined && !result.headline.includes(name),
  );
  const tables = [
    buildHeadlineTable(result, t),
    buildMetricTable(t('figures:table.theory'), result, otherTheory, t),
    ...buildResultTables(result, t),
    buildQuantileTable(result, t),
    ...buildDetailTables(result, t),
  ];
  // The standard report has every figure of a single GPSS replication.
  if (result.gpss && result.replications === 1) tables.length = 0;
  const hasIntervals =
    tables.length > 0 && result.metrics.some(({ halfWidth, batchHalfWidth }) => halfWidth || batchHalfWidth);
  return [
    joinLines(formatRunHeading(result, record, cli).filter(Boolean)),
    joinLines(result.log),
    result.gpss && joinLines(formatStandardReports(result.gpss, t).split('\n')),
    ...tables.filter(({ rows }) => rows.length > 0).map((table) => formatReportTable(table, language)),
    hasIntervals && t('figures:intervals'),
    joinLines(result.warnings.map((warning) => `${t('cli:warning')}: ${formatNotice(warning, t)}`)),
    joinLines(result.advice.map((advice) => `${t('cli:advice')}: ${formatNotice(advice, t)}`)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function printFailure(failure: Failure, result: Pick<RunResult, 'request'>, id: number | null, cli: Cli): void {
  const { code, line, column, time, process, seed, replication, log } = failure;
  const message = formatRunFailure(failure, cli.t);
  const source = { file: cli.source?.file ?? '', text: result.request.text };
  cli.exitStatus = 1;
  if (cli.json || log.length > 0) {
    const error = { code, message, line, column, time, process, seed, replication };
    cli.printResult({ id, error, log }, () => log.map(stripControlCharacters).join('\n'));
  }
  const location = line === null ? null : { line, column: column ?? 1 };
  if (!cli.json) cli.printToStderr(formatLocatedMessage(`${cli.t('cli:error')}: ${message}`, source, location));
}

/** `extra` is merged into the JSON output. */
export function printRun(result: RunResult, record: RunRecord | null, cli: Cli, extra?: object): void {
  const id = record?.id ?? null;
  if (result.failure) printFailure(result.failure, result, id, cli);
  else
    cli.printResult(cli.json && { ...toRunJson(id, result, cli.t), ...extra }, () =>
      formatRunReport(result, record, cli),
    );
}
