import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { Database } from './database.ts';
import { ExperimentLibrary } from './experiments.ts';
import { RunLibrary } from './runs.ts';
import { State } from './state.ts';

export interface Store {
  readonly database: Database;
  readonly runs: RunLibrary;
  readonly experiments: ExperimentLibrary;
  readonly state: State;
}

/** Performs no I/O until first use. `path` defaults to a file in the user's data directory. */
export function openStore(path?: string, onRunsChange = (): void => {}): Store {
  const database = new Database(path ? resolve(path) : join(envPaths('proclab', { suffix: '' }).data, 'proclab.db'));
  return {
    database,
    runs: new RunLibrary(database, onRunsChange),
    experiments: new ExperimentLibrary(database, onRunsChange),
    state: new State(database),
  };
}
