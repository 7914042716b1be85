/** Distributes scenarios among threads. */
import { setTimeout as delay } from 'node:timers/promises';
import { captureResult, type Result } from '../../engine/base/user-error.ts';
import type { Run } from '../../engine/experiment/result.ts';
import type { Scenario } from '../../engine/experiment/sweep/plan.ts';
import { executeRun } from '../runner/execute.ts';
import type { TaskOptions, Workers } from '../runner/task.ts';
import { mapConcurrently } from './concurrency.ts';

/** How long a finished run waits for its predecessor, so that run ids normally follow scenario order. */
const ORDERING_TIMEOUT_MS = 1000;

export interface ScenariosProgress {
  readonly done: number;
  /** `done` plus the completed fractions of the running scenarios. */
  readonly fractionalDone: number;
}

function runScenario(
  { request }: Scenario,
  workers: Workers,
  isSingleThreaded: boolean,
  { signal, onProgress }: TaskOptions<number>,
): Promise<Run> {
  if (isSingleThreaded) return workers.run('scenario', request, { signal, onProgress });
  return executeRun(request, workers, { signal, onProgress: ({ share: fraction }) => onProgress?.(fraction) });
}

/**
 * Passes every finished run to `onResult`, even after cancellation. If `onResult` throws, the remaining scenarios are
 * aborted.
 */
export async function runScenarios(
  scenarios: readonly Scenario[],
  workers: Workers,
  onResult: (scenario: Scenario, outcome: Result<Run>) => void,
  options: TaskOptions<ScenariosProgress>,
): Promise<void> {
  // With at least as many scenarios as threads, each runs on one thread; otherwise they run sequentially with parallel
  // replications.
  const isSingleThreaded = scenarios.length >= workers.threads;
  const failureController = new AbortController();
  const signal = options.signal
    ? AbortSignal.any([options.signal, failureController.signal])
    : failureController.signal;
  const deliveries: Promise<void>[] = [];
  const fractions = new Map<Scenario, number>();
  let done = 0;
  const reportProgress = (): void =>
    options.onProgress?.({ done, fractionalDone: [...fractions.values()].reduce((a, b) => a + b, done) });

  async function reportResultInOrder(
    scenario: Scenario,
    running: Promise<Result<Run>>,
    previousDelivery?: Promise<void>,
  ): Promise<void> {
    const outcome = await running;
    if ('error' in outcome && signal.aborted) return;
    await Promise.race([previousDelivery, delay(ORDERING_TIMEOUT_MS, null, { ref: false })]);
    onResult(scenario, outcome);
    fractions.delete(scenario);
    done++;
    reportProgress();
  }

  await mapConcurrently(scenarios, isSingleThreaded ? workers.threads : 1, async (scenario) => {
    if (signal.aborted) return;
    const onProgress = (fraction: number): void => {
      fractions.set(scenario, fraction);
      reportProgress();
    };
    const running = captureResult(() => runScenario(scenario, workers, isSingleThreaded, { signal, onProgress }));
    deliveries.push(
      reportResultInOrder(scenario, running, deliveries.at(-1)).catch((error) => failureController.abort(error)),
    );
    // A single thread may be this one, where the next scenario would block the delivery.
    await (workers.threads === 1 ? deliveries.at(-1) : running);
  });
  await Promise.all(deliveries);
  signal.throwIfAborted();
}
