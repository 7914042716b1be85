import type { Run, RunRequest } from '../../../engine/experiment/result.ts';
import { runSynchronously } from '../../../engine/experiment/run-synchronously.ts';
import { checkModelOrThrow } from '../check-model.ts';

/** Checks, simulates and summarises a run on one thread. Reports the completed fraction. */
export default function runScenarioTask(request: RunRequest, report: (share: number) => void): Run {
  return runSynchronously(checkModelOrThrow(request, request.overrides).model, request, report);
}
