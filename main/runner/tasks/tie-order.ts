import { getProgressFraction } from '../../../engine/experiment/plan.ts';
import type { CheckedModel } from '../../../engine/ir/model.ts';
import type { Batch } from '../../../engine/simulator/replication.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';
import type { TieOrder } from '../../../engine/kernel/config.ts';

interface TieOrderRequest {
  readonly model: CheckedModel;
  readonly ties: TieOrder;
  readonly count: number;
}

/** Runs `count` replications with tie-breaking order `ties`. Reports the completed fraction. */
export default function runTieOrderTask(
  { model, ties, count }: TieOrderRequest,
  report: (share: number) => void,
): Batch {
  return createSimulator(model, { ties }).run({
    first: 1,
    count,
    onProgress: (position) => report(getProgressFraction(model, position, count)),
  });
}
