import { z } from 'zod';
import { UserError } from '../../../engine/base/user-error.ts';
import type { RunRecord } from '../../store/record.ts';
import type { RunLibrary } from '../../store/runs.ts';
import { defineRoute } from '../route.ts';

function findRunRecord(runs: RunLibrary, id: number): RunRecord | null {
  try {
    return runs.record(id);
  } catch (error) {
    if (UserError.from(error).code === 'no-such-run') return null;
    throw error;
  }
}

export default {
  /** Returns the records of all experiments, and of those `runIds` that exist and are not deleted. */
  records: defineRoute(z.object({ runIds: z.array(z.int()).readonly() }), ({ runIds }, { store }) => ({
    runs: runIds.flatMap((id) => findRunRecord(store.runs, id) ?? []),
    experiments: store.experiments.list(),
  })),
};
