import type { MessagePort } from 'node:worker_threads';
import { captureResult, type Result } from '../../engine/base/user-error.ts';
import { performTask, type ProgressReporter, type TaskName } from './task.ts';

const PROGRESS_INTERVAL_MS = 50;

export interface TaskMessage {
  readonly name: TaskName;
  readonly input: unknown;
  readonly port: MessagePort;
}

/**
 * Results are cloned, never transferred: once any ArrayBuffer of a thread has been detached, V8 stops treating its
 * typed arrays as constants, and the kernel slows down for good.
 */
export default async function handleTaskMessage({ name, input, port }: TaskMessage): Promise<Result<unknown>> {
  let reportedAt = performance.now();
  const reportProgress: ProgressReporter<unknown> = (progress, options) => {
    if (!options?.essential && performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
    reportedAt = performance.now();
    port.postMessage(progress);
  };
  const outcome = await captureResult(() => performTask(name, input, reportProgress));
  port.close();
  return outcome;
}
