/** Functions shared by variant generation and grading. */
import { readTables, type UserTable } from '../../engine/data/reading/table.ts';
import { UserError } from '../../engine/base/user-error.ts';
import { DEFAULT_REPLICATION_COUNT } from '../../engine/experiment/plan.ts';
import type { RunResult } from '../../engine/experiment/result.ts';
import type { ModelSource } from '../../engine/frontends/languages.ts';
import { mapConcurrently } from '../experiments/concurrency.ts';
import { readDataFile } from '../files/disk.ts';
import { checkModelOrThrow } from '../runner/check-model.ts';
import type { TaskOptions, Workers } from '../runner/task.ts';

const UNRELATED_SHEET_CODES = ['no-parameters', 'no-metrics', 'no-variant-column'];

/** Returns the result of `read` for the first sheet that it accepts, since a workbook may begin with notes. */
export async function readSheet<Content>(path: string, read: (table: UserTable) => Content): Promise<Content> {
  const errors: UserError[] = [];
  for (const table of await readTables(await readDataFile(path))) {
    // A variant table has no totals, so a row such as "Average load" is a variant.
    const rows = [...table.rows, ...table.totals].sort((a, b) => a.line - b.line);
    try {
      return read({ ...table, rows });
    } catch (error) {
      if (!UNRELATED_SHEET_CODES.includes(UserError.from(error).code)) throw error;
      errors.push(UserError.from(error));
    }
  }
  throw errors[0] ?? new UserError('teacher:problem.empty-table', { path });
}

/** Runs enough replications for confidence intervals, even if the model specifies fewer. */
export async function runForMarking(source: ModelSource, workers: Workers, signal?: AbortSignal): Promise<RunResult> {
  const replications = Math.max(DEFAULT_REPLICATION_COUNT, checkModelOrThrow(source).model.settings.replications);
  return (await workers.run('scenario', { ...source, overrides: { replications } }, { signal })).result;
}

/** Maps `items` with one concurrent call per thread, and reports the completed fraction. */
export function mapWithProgress<Item, Output>(
  items: readonly Item[],
  { threads }: Workers,
  { signal, onProgress }: TaskOptions<number>,
  mapItem: (item: Item) => Promise<Output>,
): Promise<Output[]> {
  let done = 0;
  return mapConcurrently(items, threads, async (item) => {
    signal?.throwIfAborted();
    const output = await mapItem(item);
    onProgress?.(++done / items.length);
    return output;
  });
}
