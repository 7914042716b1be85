import { z } from 'zod';
import { captureResult, type UserErrorData } from '../../../engine/base/user-error.ts';
import type { RunResult } from '../../../engine/experiment/result.ts';
import { listReplicationEnds, createValueReader } from '../../../engine/experiment/values.ts';
import { createSource } from '../../../engine/frontends/languages.ts';
import type { RunProgress } from '../../runner/batches.ts';
import { executeRun } from '../../runner/execute.ts';
import { rerunSavedRun } from '../../runner/rerun.ts';
import { exportRuns, importRuns, type ArchiveProgress } from '../../store/archive.ts';
import type { RunRecord } from '../../store/record.ts';
import { labelsSchema, requestSchema, runSchema } from '../../store/schemas.ts';
import { SORT_KEYS } from '../../store/search.ts';
import { defineJob, defineRoute, type JobOptions } from '../route.ts';

export interface FinishedRun {
  readonly result: RunResult;
  /** Null if the run could not be saved. */
  readonly record: RunRecord | null;
  /** The save error, and the `values` that `save` needs with `result` to retry. */
  readonly unsaved?: { readonly problem: UserErrorData; readonly values: Float64Array };
}

const idSchema = z.object({ id: z.int() });
const idsSchema = z.object({ ids: z.array(z.int()).readonly() });
const saveOptions = labelsSchema.extend({ file: z.string() }).partial();
const querySchema = z
  .object({
    search: z.string(),
    deleted: z.boolean(),
    all: z.boolean(),
    tag: z.string(),
    title: z.string(),
    sort: z.enum(SORT_KEYS),
    descending: z.boolean(),
    grouped: z.boolean(),
    offset: z.int().min(0),
    limit: z.int().min(0),
  })
  .partial();

export default {
  start: defineJob(
    requestSchema.extend(saveOptions.shape),
    async (
      { text, language, overrides, precision, ...options },
      { store, workers },
      taskOptions: JobOptions<RunProgress>,
    ): Promise<FinishedRun> => {
      const { result, values } = await executeRun(
        { ...createSource(text, language), overrides, ...(precision && { precision }) },
        workers,
        taskOptions,
      );
      const saved = await captureResult(() => store.runs.save({ result, values }, options));
      return 'value' in saved
        ? { result, record: saved.value }
        : { result, record: null, unsaved: { problem: saved.error, values } };
    },
  ),

  save: defineRoute(saveOptions.extend({ run: runSchema }), ({ run, ...options }, { store }) =>
    store.runs.save(run, options),
  ),

  rerun: defineJob(idSchema, ({ id }, { store, workers }, taskOptions: JobOptions<RunProgress>) =>
    rerunSavedRun(store.runs.load(id), workers, taskOptions),
  ),

  get: defineRoute(idSchema, ({ id }, { store }) => ({ record: store.runs.record(id), result: store.runs.result(id) })),

  /** Returns each replication's end state and its values of `metrics`. */
  replications: defineRoute(
    idSchema.extend({ metrics: z.array(z.string()).readonly() }),
    ({ id, metrics }, { store }) => {
      const run = store.runs.load(id);
      return { endings: listReplicationEnds(run), values: metrics.map(createValueReader(run)) };
    },
  ),

  list: defineRoute(querySchema, (query, { store }) => store.runs.list(query)),
  ids: defineRoute(querySchema, (query, { store }) => store.runs.ids(query)),
  facets: defineRoute(z.null(), (_, { store }) => store.runs.facets()),
  label: defineRoute(labelsSchema.partial().extend(idSchema.shape), ({ id, ...labels }, { store }) =>
    store.runs.label(id, labels),
  ),
  delete: defineRoute(idsSchema, ({ ids }, { store }) => store.runs.delete(ids)),
  undelete: defineRoute(idsSchema, ({ ids }, { store }) => store.runs.undelete(ids)),

  export: defineJob(
    idsSchema.extend({ path: z.string() }),
    ({ ids, path }, { store, files }, taskOptions: JobOptions<ArchiveProgress>) =>
      exportRuns(store.runs, ids, files.requireAccess(path), taskOptions),
  ),

  import: defineJob(
    z.object({ path: z.string() }),
    ({ path }, { store, files }, taskOptions: JobOptions<ArchiveProgress>) =>
      importRuns(store.runs, [files.requireAccess(path)], taskOptions),
  ),
};
