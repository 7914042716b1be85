import { UserError } from '../base/user-error.ts';
import type { CheckedModel } from '../ir/model.ts';
import { createSimulator } from '../simulator/simulator.ts';
import { ResultAccumulator } from './result-accumulator.ts';
import { getProgressFraction } from './plan.ts';
import type { Run, RunRequest } from './result.ts';

/** Executes all replications on the calling thread. `onProgress` receives the completed fraction. */
export function runSynchronously(
  model: CheckedModel,
  request: RunRequest,
  onProgress?: (fraction: number) => void,
): Run {
  const accumulator = new ResultAccumulator(model, request);
  if (accumulator.validationError)
    throw UserError.usage(`advice:${accumulator.validationError.code}`, accumulator.validationError.params);
  const simulator = createSimulator(model);
  while (!accumulator.finished) {
    const { done, wanted: targetCount } = accumulator.getLiveSummary();
    const batch = simulator.run({
      first: done + 1,
      count: targetCount - done,
      onProgress: (position) => onProgress?.(getProgressFraction(model, position, targetCount)),
    });
    accumulator.add(batch);
  }
  return accumulator.finish();
}
