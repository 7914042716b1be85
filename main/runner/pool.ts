import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Piscina } from 'piscina';
import { UserError, unwrapResult, type Result } from '../../engine/base/user-error.ts';
import type { TaskInput, TaskOutput, TaskProgress, TaskName, TaskOptions, Workers } from './task.ts';
import type { TaskMessage } from './worker.ts';

/** So that a short task need not wait behind a run that fills every core. */
const SPARE_THREADS = 2;
export const MAX_IDLE_THREAD_COUNT = 4;
const IDLE_TIMEOUT_MS = 120_000;

type Pool = Piscina<TaskMessage, Result<unknown>>;

/** Synchronous, so that a thread that is executing a run can start additional threads. */
function startPool(minThreads: number, maxThreads: number): Pool {
  const library = createRequire(import.meta.filename)('piscina') as { Piscina: typeof Piscina };
  const filename = join(import.meta.dirname, 'worker.cjs');
  const pool: Pool = new library.Piscina({
    filename,
    idleTimeout: IDLE_TIMEOUT_MS,
    recordTiming: false,
    minThreads,
    maxThreads,
  });
  // The pool replaces a thread that exits while idle, so the error is ignored.
  return pool.on('error', () => {});
}

async function runInPool(
  pool: Pool,
  name: TaskName,
  input: unknown,
  { signal, onProgress }: TaskOptions<never>,
): Promise<unknown> {
  const { MessageChannel, receiveMessageOnPort } = process.getBuiltinModule('node:worker_threads');
  const { port1: progressPort, port2: port } = new MessageChannel();
  if (onProgress) progressPort.on('message', onProgress as (progress: unknown) => void);
  try {
    // @ts-expect-error Piscina infers the type of `transferList` from the wrong overload of Node's `postMessage`.
    const outcome = await pool.run({ name, input, port }, { signal, transferList: [port] }).catch((error: Error) => {
      throw signal?.aborted
        ? new UserError('system:cancelled')
        : new UserError('system:worker-died', { detail: error.message });
    });
    // The result arrives on another port and may precede the last progress messages.
    for (
      let queuedMessage = receiveMessageOnPort(progressPort);
      queuedMessage;
      queuedMessage = receiveMessageOnPort(progressPort)
    )
      onProgress?.(queuedMessage.message as never);
    return unwrapResult(outcome);
  } finally {
    progressPort.close();
  }
}

/** Starts threads on first use. Cancellation terminates the task's thread, and a thread crash fails only its task. */
function createLazyPool(
  threads: number,
  { minThreads, maxThreads }: { minThreads: number; maxThreads: number },
): Workers {
  let pool: Pool | undefined;
  let closed = false;

  const getOrStartPool = (count: number): Pool => (pool ??= startPool(count, maxThreads));

  return {
    threads,
    start: (count) => void (closed || getOrStartPool(count)),
    async run<Name extends TaskName>(name: Name, input: TaskInput<Name>, watch: TaskOptions<TaskProgress<Name>> = {}) {
      if (closed) throw new UserError('system:cancelled');
      return (await runInPool(getOrStartPool(minThreads), name, input, watch)) as TaskOutput<Name>;
    },
    async close() {
      closed = true;
      await pool?.destroy();
    },
  };
}

export function createPool(threads = availableParallelism()): Workers {
  return createLazyPool(threads, {
    minThreads: Math.min(threads, MAX_IDLE_THREAD_COUNT),
    maxThreads: threads + SPARE_THREADS,
  });
}

/** One thread that runs its tasks in order, so a task's module can keep state from call to call until a cancel. */
export function createDedicatedThread(): Workers {
  return createLazyPool(1, { minThreads: 1, maxThreads: 1 });
}
