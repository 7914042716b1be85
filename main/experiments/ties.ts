/** Runs the tie check. */
import { UserError } from '../../engine/base/user-error.ts';
import { validateRunSize } from '../../engine/experiment/plan.ts';
import {
  OTHER_ORDERS,
  getTieReplicationCount,
  reportTies,
  type TieReport,
} from '../../engine/experiment/ties/report.ts';
import { listMetrics } from '../../engine/ir/metrics.ts';
import type { CheckedModel } from '../../engine/ir/model.ts';
import type { Batch, Failure } from '../../engine/simulator/replication.ts';
import type { TaskOptions, Workers } from '../runner/task.ts';
import type { TieOrder } from '../../engine/kernel/config.ts';

/** A model that fails in declaration order yields its failure instead of a report. */
export type TieCheck = TieReport | { readonly failure: Failure };

/** Reports the completed fraction as progress. */
export async function checkTies(
  model: CheckedModel,
  text: string,
  workers: Workers,
  { signal, onProgress }: TaskOptions<number> = {},
): Promise<TieCheck> {
  if (model.gpss) throw UserError.usage('stepping:gpss.no-tie-check');
  const rejection = validateRunSize(model, listMetrics(model));
  if (rejection) throw UserError.usage(`advice:${rejection.code}`, rejection.params);
  const fractions = { written: 0, reversed: 0, shuffled: 0 };
  function runWithTieOrder(ties: TieOrder): Promise<Batch> {
    const updateProgress = (fraction: number): void => {
      fractions[ties] = fraction;
      onProgress?.((fractions.written + fractions.reversed + fractions.shuffled) / 3);
    };
    const request = { model, ties, count: getTieReplicationCount(model, ties) };
    return workers.run('tie-order', request, { signal, onProgress: updateProgress });
  }

  const written = await runWithTieOrder('written');
  if (written.failure) return { failure: written.failure };
  // Without collisions, the other tie orders give identical results.
  const hasTies = written.collisions.length > 0;
  const [reversed, shuffled] = hasTies ? await Promise.all(OTHER_ORDERS.map(runWithTieOrder)) : [written, written];
  return reportTies(model, text, { written, reversed, shuffled });
}
