/** `proclab runs show` with `--replications` or `--processes`. */
import { UserError } from '../../../engine/base/user-error.ts';
import { analyzeReplications } from '../../../engine/experiment/replication-analysis.ts';
import type { Run, RunResult } from '../../../engine/experiment/result.ts';
import { createValueReader, listReplicationEnds } from '../../../engine/experiment/values.ts';
import { buildHistogramBars } from '../../../engine/graphics/charts/histogram.ts';
import { formatTableCsv } from '../../../engine/report/csv.ts';
import { createProcessLogLayout, iterateCsvChunks, iterateJsonChunks } from '../../../engine/report/process-log.ts';
import {
  buildPrecisionTable,
  buildReplicationTable,
  describeNormality,
} from '../../../engine/report/replication-tables.ts';
import { replaceFile } from '../../files/disk.ts';
import { hasExtension } from '../../files/file-access.ts';
import type { Cli } from '../cli.ts';
import { formatReportTable } from '../table.ts';

export interface RawDataOptions {
  readonly replications?: boolean;
  /** True for replication 1. */
  readonly processes?: number | true;
  readonly metric?: readonly string[];
  readonly csv?: boolean;
  readonly out?: string;
}

function requireExtension(path: string | undefined, extensions: readonly string[]): void {
  if (path !== undefined && !hasExtension(path, extensions))
    throw UserError.usage('system:file-wrong-kind', { path, extensions: extensions.join(', ') });
}

/** Matches exactly, or else in any letter case. */
function resolveMetricName({ metrics }: RunResult, name: string): string {
  const metric =
    metrics.find((one) => one.name === name) ?? metrics.find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (!metric) throw UserError.usage('replications:error.unknown-metric', { name });
  return metric.name;
}

function formatAnalysis(metric: string, values: Float64Array, { t, language }: Cli): string {
  const { bins, normality, precision } = analyzeReplications(values);
  const histogram = {
    title: t('replications:histogram'),
    columns: [t('results:bins.from'), t('results:bins.to'), t('replications:count')],
    rows: (bins ? buildHistogramBars(bins) : []).map(({ from, to, count }) => [from, to, count]),
  };
  const [histogramText, precisionText] = [histogram, buildPrecisionTable(precision, t)].map((table) =>
    formatReportTable({ ...table, title: `${metric} · ${table.title}` }, language),
  );
  return [histogramText, describeNormality(normality, t, language), precisionText].join('\n\n');
}

export async function printReplications(run: Run, { metric = [], csv, out }: RawDataOptions, cli: Cli): Promise<void> {
  requireExtension(out, ['csv', 'xlsx', 'json']);
  const { result } = run;
  const analyzedNames = metric.map((name) => resolveMetricName(result, name));
  const defaultNames = cli.json || csv || out ? result.metrics.map(({ name }) => name) : result.headline;
  const names = analyzedNames.length > 0 ? analyzedNames : defaultNames;
  const readValues = createValueReader(run);
  const columns = { endings: listReplicationEnds(run), values: names.map(readValues) };
  const buildJson = (): object => ({
    replications: columns.endings.map((ending, row) => ({
      ...ending,
      metrics: Object.fromEntries(names.map((name, column) => [name, columns.values[column][row]])),
    })),
    analyses: Object.fromEntries(analyzedNames.map((name) => [name, analyzeReplications(readValues(name))])),
  });
  if (out ? hasExtension(out, ['json']) : cli.json) {
    const text = `${JSON.stringify(buildJson())}\n`;
    return out ? replaceFile(out, text) : cli.write(text);
  }
  const table = buildReplicationTable(names, columns, cli.t);
  if (out) return (await import('../../files/save-table.ts')).saveTable(out, table, cli.language);
  if (csv) return cli.write(formatTableCsv(table, cli.language));
  const analyses = analyzedNames.map((name) => formatAnalysis(name, readValues(name), cli));
  await cli.write(`${[formatReportTable(table, cli.language), ...analyses].join('\n\n')}\n`);
}

export async function printProcessLog(result: RunResult, { processes, out }: RawDataOptions, cli: Cli): Promise<void> {
  requireExtension(out, ['csv', 'jsonl']);
  const { openProcessLog } = await import('../../runner/process-log.ts');
  const { model, chunks } = openProcessLog(result, Number(processes));
  const textChunks = (out ? hasExtension(out, ['jsonl']) : cli.json)
    ? iterateJsonChunks(chunks)
    : iterateCsvChunks(chunks, createProcessLogLayout(model, cli.t), cli.language);
  if (out) return replaceFile(out, textChunks);
  for (const text of textChunks) await cli.write(text);
}
