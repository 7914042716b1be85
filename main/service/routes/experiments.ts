import { z } from 'zod';
import { compareRuns } from '../../../engine/experiment/compare/compare.ts';
import { alignTimeUnits } from '../../../engine/experiment/compare/unit-alignment.ts';
import { loadNamedRuns, getRunName } from '../../experiments/compare.ts';
import { designSchema, openExperiment, sweepSchema } from '../../experiments/definitions.ts';
import { Design } from '../../experiments/design.ts';
import type { ExperimentProgress } from '../../experiments/scenario-set.ts';
import { Sweep } from '../../experiments/sweep.ts';
import { checkTies } from '../../experiments/ties.ts';
import { checkModelOrThrow } from '../../runner/check-model.ts';
import { exportExperiments, type ArchiveProgress } from '../../store/archive.ts';
import { requestSchema } from '../../store/schemas.ts';
import { defineJob, defineRoute, type JobOptions } from '../route.ts';

const idsSchema = z.object({ ids: z.array(z.int()).readonly() });
const runOptions = { file: z.string().optional() };
const reportOptions = { engineVersion: z.string().optional() };

export default {
  runName: defineRoute(z.object({ id: z.int() }), ({ id }, { store }) => getRunName(store.runs, id)),

  /** Returns the comparison report and each run's chart data. */
  compare: defineRoute(z.object({ ids: z.array(z.int()).min(2).readonly() }), ({ ids }, { store }) => {
    const runs = loadNamedRuns(store.runs, ids);
    return {
      report: compareRuns(runs),
      runs: alignTimeUnits(runs).runs.map(
        ({ id, name, result: { request, settings, unit, curves, observations, headline } }) => ({
          id,
          name,
          request,
          settings,
          unit,
          curves,
          observations,
          headline,
        }),
      ),
    };
  }),

  sweep: defineJob(
    sweepSchema.extend(runOptions),
    async ({ plan, question, file }, { store, workers }, taskOptions: JobOptions<ExperimentProgress>) => {
      const sweep = new Sweep(plan, store);
      await sweep.run(question, workers, { file }, taskOptions);
      return sweep.report(question);
    },
  ),

  /** Reports on the saved scenarios without running any. */
  sweepReport: defineRoute(sweepSchema.extend(reportOptions), ({ plan, question, engineVersion }, { store }) =>
    new Sweep(plan, store, { engineVersion }).report(question),
  ),

  /** Replaces the saved sweep's question, and returns the id of its experiment. */
  saveSweep: defineRoute(sweepSchema.extend(reportOptions), ({ plan, question, engineVersion }, { store }) =>
    new Sweep(plan, store, { engineVersion }).save(question),
  ),

  design: defineJob(
    designSchema.extend(runOptions),
    async ({ plan, responses, file }, { store, workers }, taskOptions: JobOptions<ExperimentProgress>) => {
      const design = new Design(plan, store);
      await design.run(responses, workers, { file }, taskOptions);
      return design.report(responses);
    },
  ),

  /** Reports on the saved points without running any. */
  designReport: defineRoute(designSchema.extend(reportOptions), ({ plan, responses, engineVersion }, { store }) =>
    new Design(plan, store, { engineVersion }).report(responses),
  ),

  /** Replaces the saved design's responses, and returns the id of its experiment. */
  saveDesign: defineRoute(designSchema.extend(reportOptions), ({ plan, responses, engineVersion }, { store }) =>
    new Design(plan, store, { engineVersion }).save(responses),
  ),

  list: defineRoute(z.null(), (_, { store }) => store.experiments.list()),
  listDeleted: defineRoute(z.null(), (_, { store }) => store.experiments.list({ deleted: true })),
  rename: defineRoute(z.object({ id: z.int(), name: z.string() }), ({ id, name }, { store }) =>
    store.experiments.rename(id, name),
  ),
  open: defineRoute(z.object({ id: z.int() }), ({ id }, { store }) => openExperiment(store, id)),
  delete: defineRoute(idsSchema, ({ ids }, { store }) => store.experiments.delete(ids)),
  undelete: defineRoute(idsSchema, ({ ids }, { store }) => store.experiments.undelete(ids)),

  export: defineJob(
    idsSchema.extend({ path: z.string() }),
    ({ ids, path }, { store, files }, taskOptions: JobOptions<ArchiveProgress>) =>
      exportExperiments(store, ids, files.requireAccess(path), taskOptions),
  ),

  ties: defineJob(requestSchema, (request, { workers }, taskOptions: JobOptions<number>) =>
    checkTies(checkModelOrThrow(request, request.overrides).model, request.text, workers, taskOptions),
  ),
};
