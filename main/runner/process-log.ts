/** Repeats one replication of a saved run to produce its process log. */
import { UserError } from '../../engine/base/user-error.ts';
import { Inspector } from '../../engine/debugger/inspector.ts';
import { type ProcessRecord, iterateProcessRecords } from '../../engine/debugger/trace/process-log.ts';
import type { RunResult } from '../../engine/experiment/result.ts';
import type { CheckedModel } from '../../engine/ir/model.ts';
import { Execution } from '../../engine/simulator/execution.ts';
import { ENGINE_VERSION } from '../../engine/simulator/replication.ts';
import { checkModelOrThrow } from './check-model.ts';

export type LoggedRun = Pick<RunResult, 'request' | 'engineVersion' | 'replications'>;

export function openProcessLog(
  { request, engineVersion, replications }: LoggedRun,
  replication: number,
): { model: CheckedModel; chunks: Generator<ProcessRecord[]> } {
  if (engineVersion !== ENGINE_VERSION) throw new UserError('replications:error.other-engine-version');
  if (replication > replications)
    throw UserError.usage('replications:error.no-such-replication', { replication, replications });
  const { model } = checkModelOrThrow(request, request.overrides);
  if (model.gpss) throw UserError.usage('stepping:gpss.no-process-log');
  return { model, chunks: iterateProcessRecords(new Inspector(new Execution(model, replication), request.text)) };
}
