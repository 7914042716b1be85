import { z } from 'zod';
import { LANGUAGES } from '../../../engine/base/i18n/message.ts';
import { defineJob, type JobOptions } from '../route.ts';

export default {
  /** Returns the first rows of a replication's process log, and writes all of it to `path` if that is given. */
  produce: defineJob(
    z.object({ id: z.int(), replication: z.int().min(1), language: z.enum(LANGUAGES), path: z.string().optional() }),
    ({ id, path, ...options }, { store, files, workers }, taskOptions: JobOptions<number>) => {
      const { request, engineVersion, replications } = store.runs.result(id);
      const run = { request, engineVersion, replications };
      return workers.run('process-log', { run, ...options, path: path && files.requireAccess(path) }, taskOptions);
    },
  ),
};
