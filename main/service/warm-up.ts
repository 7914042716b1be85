/** Loads and exercises what the first run and the list of runs need, while the user reads the first screen. */
import { MAX_IDLE_THREAD_COUNT } from '../runner/pool.ts';
import { loadRoutes } from './api.ts';
import type { Context } from './context.ts';

const MODEL = `run until 1000 replications 4
resource R
process P { use R for exponential(1) }
source S every exponential(2) { start P }`;

export async function preloadService({ workers, store }: Context): Promise<void> {
  const { executeRun } = await import('../runner/execute.ts');
  const threads = Math.min(workers.threads, MAX_IDLE_THREAD_COUNT);
  const runs = Array.from({ length: threads }, () =>
    executeRun({ text: MODEL, overrides: {} }, workers, { threads: 1 }),
  );
  await Promise.all([...runs, loadRoutes('runs'), loadRoutes('experiments')]);
  store.runs.facets();
}
