import { getProgressFraction } from '../../../engine/experiment/plan.ts';
import type { CheckedModel } from '../../../engine/ir/model.ts';
import type { Batch, Simulator } from '../../../engine/simulator/replication.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';
import type { ProgressReporter } from '../task.ts';
import { createBatchClaimer, cancelRemainingWork, type WorkCounter } from '../work-counter.ts';

/** Long enough to amortise messaging, short enough for live confidence intervals. */
const TARGET_BATCH_MS = 100;
const MAX_BATCH_GROWTH = 8;
const MAX_CACHED_SIMULATOR_COUNT = 3;

interface ReplicationRequest {
  /** The run's id, shared by all its requests. */
  readonly run: number;
  readonly model: CheckedModel;
  readonly workCounter: WorkCounter;
}

/** A finished batch, or the progress within the current batch (in replications) and its model time. */
export type BatchProgress = { readonly batch: Batch } | { readonly done: number; readonly time: number };

/** Simulators by run id, cached with their optimised code in case the run needs more replications. */
const simulators = new Map<number, Simulator>();

function cacheSimulator(run: number, simulator: Simulator): void {
  for (const old of [...simulators.keys()].slice(0, 1 - MAX_CACHED_SIMULATOR_COUNT)) simulators.delete(old);
  simulators.set(run, simulator);
}

function computeNextBatchSize({ replications: { length }, seconds }: Batch): number {
  return Math.min(Math.floor((length * TARGET_BATCH_MS) / (seconds * 1000 || 1)), length * MAX_BATCH_GROWTH);
}

/**
 * Runs batches until `workCounter` is exhausted. The last batch is returned instead of reported, so that all threads
 * are idle once a run has all its batches.
 */
export default async function runReplicationBatches(
  { run, model, workCounter }: ReplicationRequest,
  report: ProgressReporter<BatchProgress>,
): Promise<Batch | null> {
  const claimBatch = createBatchClaimer(workCounter);
  let range = claimBatch(1);
  if (!range) return null;
  const simulator = simulators.get(run) ?? createSimulator(model);
  // A batch that throws leaves its simulator in an inconsistent state, so it is cached again only on success.
  simulators.delete(run);
  for (;;) {
    const { first, count } = range;
    const batch = simulator.run({
      first,
      count,
      onProgress: ({ replication, time }) =>
        report({ done: getProgressFraction(model, { replication: replication - first + 1, time }, 1), time }),
    });
    if (batch.failure) cancelRemainingWork(workCounter);
    range = claimBatch(computeNextBatchSize(batch));
    if (!range) {
      cacheSimulator(run, simulator);
      return batch;
    }
    report({ batch }, { essential: true });
    // On the main thread, yields to the event loop to receive the other threads' batches.
    await new Promise((resolve) => setImmediate(resolve));
  }
}
