/** Executes a run request. The result is bit-identical for any thread count. */
import { UserError } from '../../engine/base/user-error.ts';
import { ResultAccumulator } from '../../engine/experiment/result-accumulator.ts';
import type { Run, RunRequest } from '../../engine/experiment/result.ts';
import type { CheckedModel } from '../../engine/ir/model.ts';
import { BatchScheduler, type ParallelOptions } from './batches.ts';
import { checkModelOrThrow } from './check-model.ts';
import type { Workers } from './task.ts';

export interface ExecuteOptions extends ParallelOptions {
  /** The request's checked model, if the caller already has it. */
  readonly model?: CheckedModel;
}

/** A runtime failure is part of the result; a model that cannot start throws a `UserError`. */
export async function executeRun(request: RunRequest, workers: Workers, options: ExecuteOptions = {}): Promise<Run> {
  const { model = checkModelOrThrow(request, request.overrides).model } = options;
  const accumulator = new ResultAccumulator(model, request);
  if (accumulator.validationError)
    throw UserError.usage(`advice:${accumulator.validationError.code}`, accumulator.validationError.params);
  await new BatchScheduler(model, accumulator, workers, options).runAll();
  return accumulator.finish();
}
