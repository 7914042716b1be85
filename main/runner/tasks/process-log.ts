import type { Language } from '../../../engine/base/i18n/message.ts';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import type { ProcessRecord } from '../../../engine/debugger/trace/process-log.ts';
import { createProcessLogLayout, iterateCsvChunks } from '../../../engine/report/process-log.ts';
import type { Table } from '../../../engine/report/table.ts';
import { replaceFile } from '../../files/disk.ts';
import { type LoggedRun, openProcessLog } from '../process-log.ts';
import type { ProgressReporter } from '../task.ts';

const PREVIEW_ROW_COUNT = 1000;

export interface ProcessLogRequest {
  readonly run: LoggedRun;
  readonly replication: number;
  readonly language: Language;
  /** The CSV file for the whole log. Without it, the replication runs only until the preview is full. */
  readonly path?: string;
}

/** Returns the first rows. The progress is the row count. */
export default async function produceProcessLog(
  { run, replication, language, path }: ProcessLogRequest,
  reportProgress: ProgressReporter<number>,
): Promise<{ preview: Table; isTruncated: boolean }> {
  const t = createTranslator(language);
  const { model, chunks } = openProcessLog(run, replication);
  const layout = createProcessLogLayout(model, t);
  const firstRecords: ProcessRecord[] = [];
  let rowCount = 0;
  const observedChunks = chunks.map((records) => {
    firstRecords.push(...records.slice(0, PREVIEW_ROW_COUNT - firstRecords.length));
    reportProgress((rowCount += records.length));
    return records;
  });
  if (path === undefined) observedChunks.some(() => rowCount > PREVIEW_ROW_COUNT);
  else await replaceFile(path, iterateCsvChunks(observedChunks, layout, language));
  const title = t('replications:log.title', { replication });
  return {
    preview: { title, columns: layout.columns, rows: firstRecords.map(layout.toRow) },
    isTruncated: rowCount > PREVIEW_ROW_COUNT,
  };
}
