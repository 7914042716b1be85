/** Distributes one run's replications among threads. */
import type { ResultAccumulator, LiveSummary } from '../../engine/experiment/result-accumulator.ts';
import type { CheckedModel } from '../../engine/ir/model.ts';
import { currentThread, type TaskOptions, type Workers } from './task.ts';
import type { BatchProgress } from './tasks/replicate.ts';
import { createWorkCounter, countRemainingWork, type WorkCounter } from './work-counter.ts';

/**
 * Threads are added above this remaining time. Starting one and optimising its copy of the model takes about half of
 * it.
 */
const PARALLEL_THRESHOLD_MS = 600;
/**
 * Throughput is measured over intervals of this length. The first is discarded, since V8 has not yet optimised the
 * model.
 */
const SAMPLE_INTERVAL_MS = 70;

export interface RunProgress extends LiveSummary {
  /** From 0 to 1, counting the replications under way where the run has an `until`. */
  readonly share: number;
  /** The clock of the replication that reported last. */
  readonly time: number;
}

export interface ParallelOptions extends TaskOptions<RunProgress> {
  /** Maximum thread count; defaults to `workers.threads`. */
  readonly threads?: number;
  /** Whether the calling thread may be blocked and used as the first thread. */
  readonly mayBlock?: boolean;
  /**
   * Starts all threads at once. By default one starts, and the others are added if the remaining time exceeds
   * `PARALLEL_THRESHOLD_MS`.
   */
  readonly eager?: boolean;
}

/** Returns a function from the completed fraction to the remaining milliseconds, or 0 while it has no estimate. */
function createRemainingTimeEstimator(): (fraction: number) => number {
  let interval: { began: number; share?: number } | undefined;
  return (fraction) => {
    const now = performance.now();
    const { began: startTime, share: previousFraction } = (interval ??= { began: now });
    if (now - startTime < SAMPLE_INTERVAL_MS) return 0;
    interval = { began: now, share: fraction };
    return previousFraction === undefined
      ? 0
      : ((now - startTime) * (1 - fraction)) / Math.abs(fraction - previousFraction);
  };
}

export class BatchScheduler {
  /** Not a counter: each thread would have its own, and two runs could share a worker's simulator. */
  readonly #runId = Math.random();
  readonly #model: CheckedModel;
  readonly #accumulator: ResultAccumulator;
  readonly #workers: Workers;
  readonly #options: ParallelOptions;
  readonly #estimateRemainingMs = createRemainingTimeEstimator();
  /** Progress within the current batch, in replications, by thread index. */
  readonly #partialProgress = new Map<number, number>();
  #completedCount = 0;
  #isParallel: boolean;

  constructor(model: CheckedModel, accumulator: ResultAccumulator, workers: Workers, options: ParallelOptions) {
    this.#model = model;
    this.#accumulator = accumulator;
    this.#workers = workers;
    this.#options = options;
    this.#isParallel = options.eager ?? false;
  }

  /** A run with a precision target may require more replications after each round. */
  async runAll(): Promise<void> {
    while (!this.#accumulator.finished)
      await this.#runRound(createWorkCounter(this.#completedCount + 1, this.#accumulator.targetCount));
  }

  async #runRound(workCounter: WorkCounter): Promise<void> {
    const { threads = this.#workers.threads, mayBlock, signal, onProgress } = this.#options;
    const { promise: ended, resolve, reject } = Promise.withResolvers<undefined>();
    const roundController = new AbortController();
    const roundSignal = signal ? AbortSignal.any([signal, roundController.signal]) : roundController.signal;
    let startedCount = 0;

    const startThread = (workers: Workers): void => {
      const thread = startedCount++;
      const handleProgress = (batchProgress: BatchProgress): void => {
        const progress = this.#recordProgress(thread, batchProgress);
        onProgress?.(progress);
        this.#isParallel ||= this.#estimateRemainingMs(progress.share) > PARALLEL_THRESHOLD_MS;
        if (this.#accumulator.finished || this.#completedCount === workCounter.last) resolve(undefined);
        else addThreads();
      };
      workers
        .run(
          'replicate',
          { run: this.#runId, model: this.#model, workCounter },
          { signal: roundSignal, onProgress: handleProgress },
        )
        .then((batch) => batch && handleProgress({ batch }))
        .catch(reject);
    };
    const addThreads = (): void => {
      const additionalCount = this.#isParallel ? Math.min(threads - startedCount, countRemainingWork(workCounter)) : 0;
      if (additionalCount > 0) this.#workers.start?.(additionalCount);
      for (let i = 0; i < additionalCount; i++) startThread(this.#workers);
    };

    startThread(mayBlock ? currentThread : this.#workers);
    addThreads();
    await ended.finally(() => roundController.abort());
  }

  #recordProgress(thread: number, batchProgress: BatchProgress): RunProgress {
    this.#partialProgress.set(thread, 'done' in batchProgress ? batchProgress.done : 0);
    if ('batch' in batchProgress) {
      this.#completedCount += batchProgress.batch.replications.length;
      this.#accumulator.add(batchProgress.batch);
    }
    const live = this.#accumulator.getLiveSummary();
    const done = [...this.#partialProgress.values()].reduce((sum, part) => sum + part, this.#completedCount);
    const time =
      'time' in batchProgress ? batchProgress.time : (batchProgress.batch.replications.at(-1)?.end.time ?? 0);
    return { ...live, share: Math.min(1, done / live.wanted), time };
  }
}
