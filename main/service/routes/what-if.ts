import { z } from 'zod';
import { requestSchema } from '../../store/schemas.ts';
import { defineJob } from '../route.ts';

const MAX_SLICE_MS = 1000;

const scenarioSchema = requestSchema.omit({ precision: true });

export default {
  /** Adds one time slice of replications and saves nothing. Cancellation terminates the thread with its samples. */
  sample: defineJob(
    z.object({ baseline: scenarioSchema, scenario: scenarioSchema, sliceMs: z.number().min(0).max(MAX_SLICE_MS) }),
    (request, { whatIfThread }, { signal }) => whatIfThread.run('what-if', request, { signal }),
  ),
};
