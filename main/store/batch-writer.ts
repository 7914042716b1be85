import type { Run } from '../../engine/experiment/result.ts';
import type { PackedRun } from './record.ts';
import { packNewRun, type RunLibrary, type SaveOptions } from './runs.ts';

/** The longest time for which a finished run is not durable. */
const FLUSH_INTERVAL_MS = 250;

/** Saves the runs of an experiment, unlisted and many per transaction. The caller must call `flush` at the end. */
export class BatchWriter {
  readonly #library: RunLibrary;
  #pendingRuns: PackedRun[] = [];
  #lastFlushTime = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(library: RunLibrary) {
    this.#library = library;
  }

  add(run: Run, options: SaveOptions): void {
    this.#pendingRuns.push(packNewRun(run, options, false));
    // Timers do not fire while scenarios run on this thread, so the elapsed time is checked too.
    if (performance.now() - this.#lastFlushTime >= FLUSH_INTERVAL_MS) return this.flush();
    this.#timer ??= setTimeout(() => {
      try {
        this.flush();
      } catch {
        // The runs stay pending, so the next `add` or `flush` retries and throws to its caller.
      }
    }, FLUSH_INTERVAL_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#pendingRuns.length > 0) this.#library.savePackedRuns(this.#pendingRuns);
    this.#pendingRuns = [];
    this.#lastFlushTime = performance.now();
  }
}
