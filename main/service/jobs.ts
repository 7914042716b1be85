import { captureResult } from '../../engine/base/user-error.ts';
import type { TaskOptions } from '../runner/task.ts';
import type { EventHub } from './events.ts';

const PROGRESS_INTERVAL_MS = 80;

/**
 * Long-running tasks. Progress and results use the event stream, since a browser opens only six connections per origin.
 */
export class Jobs {
  readonly #running = new Map<string, AbortController>();
  readonly #events: EventHub;

  constructor(events: EventHub) {
    this.#events = events;
  }

  async start(id: string, task: (options: Required<TaskOptions<unknown>>) => unknown): Promise<void> {
    const controller = new AbortController();
    this.#running.set(id, controller);
    let latest: unknown;
    let timer: NodeJS.Timeout | undefined;
    const onProgress = (progress: unknown): void => {
      latest = progress;
      timer ??= setTimeout(() => {
        timer = undefined;
        this.#events.emit('job-progress', { id, progress: latest });
      }, PROGRESS_INTERVAL_MS);
    };
    const outcome = await captureResult(() => task({ signal: controller.signal, onProgress }));
    clearTimeout(timer);
    this.#running.delete(id);
    this.#events.emit('job-ended', { id, outcome });
  }

  cancel(id: string): void {
    this.#running.get(id)?.abort();
  }

  cancelAll(): void {
    for (const controller of this.#running.values()) controller.abort();
  }
}
