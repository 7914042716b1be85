import { FileAccess } from '../files/file-access.ts';
import type { Dialog } from '../files/dialogs.ts';
import { OpenModels } from '../files/open-models.ts';
import { createDedicatedThread, createPool } from '../runner/pool.ts';
import type { Workers } from '../runner/task.ts';
import { openStore, type Store } from '../store/store.ts';
import { EventHub } from './events.ts';
import { Jobs } from './jobs.ts';

const POLL_DATABASE_MS = 1000;

/** The dependencies of route handlers. */
export interface Context {
  readonly store: Store;
  readonly files: FileAccess;
  readonly models: OpenModels;
  readonly workers: Workers;
  /** The dedicated thread that holds the stepping session. */
  readonly stepper: Workers;
  /** The dedicated thread that holds the what-if samples. */
  readonly whatIfThread: Workers;
  readonly events: EventHub;
  readonly jobs: Jobs;
  close(): Promise<void>;
}

export interface ContextOptions {
  readonly db?: string;
  readonly dialog?: Dialog;
  /** Replaces the pool and the dedicated threads. */
  readonly workers?: Workers;
}

/** Polls for commits by other processes, so that a run made on the command line appears in the window. */
function watchDatabase({ database }: Store, onChange: () => void): NodeJS.Timeout {
  let lastVersion: unknown;
  return setInterval(() => {
    const version = database.dataVersion;
    if (version !== lastVersion) onChange();
    lastVersion = version;
  }, POLL_DATABASE_MS).unref();
}

export function createContext({ db, dialog, ...executors }: ContextOptions): Context {
  const { workers = createPool(), workers: stepper = createDedicatedThread() } = executors;
  const whatIfThread = executors.workers ?? createDedicatedThread();
  const events = new EventHub();
  const emitRunsChanged = (): void => events.emit('runs-changed', null);
  const store = openStore(db, emitRunsChanged);
  const timer = watchDatabase(store, emitRunsChanged);
  const jobs = new Jobs(events);
  const models = new OpenModels((path) => events.emit('file-changed', { path }));
  return {
    store,
    files: new FileAccess(store.state, dialog),
    models,
    workers,
    stepper,
    whatIfThread,
    events,
    jobs,
    async close() {
      clearInterval(timer);
      jobs.cancelAll();
      models.close();
      await Promise.all([workers.close(), stepper.close(), whatIfThread.close()]);
      store.database.close();
    },
  };
}
