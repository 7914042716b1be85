import { UserError } from '../../engine/base/user-error.ts';
import type { TaskOptions } from '../../main/runner/task.ts';

/** Runs one long task at a time, and exposes its latest progress and cancellation. */
export class CancellableTask<Progress> {
  progress = $state.raw<Progress | null>(null);
  /** True if the latest task has no result: it is running, was cancelled or failed. */
  unfinished = $state(false);
  #controller = $state.raw<AbortController | null>(null);

  get running(): boolean {
    return this.#controller !== null;
  }

  readonly cancel = (): void => this.#controller?.abort();

  /** Resolves to null if `task` was cancelled or superseded by a newer task. */
  async run<Value>(task: (options: Required<TaskOptions<Progress>>) => Promise<Value>): Promise<Value | null> {
    this.cancel();
    const controller = (this.#controller = new AbortController());
    [this.progress, this.unfinished] = [null, true];
    const onProgress = (progress: Progress): void => {
      if (this.#controller === controller) this.progress = progress;
    };
    try {
      const value = await task({ signal: controller.signal, onProgress });
      if (this.#controller !== controller) return null;
      this.unfinished = false;
      return value;
    } catch (error) {
      if (UserError.from(error).code === 'cancelled') return null;
      throw error;
    } finally {
      if (this.#controller === controller) this.#controller = null;
    }
  }
}
