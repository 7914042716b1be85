/**
 * The scenarios of a sweep or design, and their runs in the store. A scenario is done when the store has a run of the
 * same request, so running the set again resumes it, and importing shards completes it.
 */
import type { Result, UserErrorData } from '../../engine/base/user-error.ts';
import type { Run } from '../../engine/experiment/result.ts';
import { selectShard, type Scenario, type Shard } from '../../engine/experiment/sweep/plan.ts';
import type { ScenarioOutcome } from '../../engine/experiment/sweep/report.ts';
import type { TaskOptions, Workers } from '../runner/task.ts';
import { BatchWriter } from '../store/batch-writer.ts';
import type { ExperimentDraft } from '../store/experiments.ts';
import { computeRunKey } from '../store/key.ts';
import type { SaveOptions } from '../store/runs.ts';
import type { Store } from '../store/store.ts';
import { runScenarios } from './scenarios.ts';

/** Bounds the memory of the runs that are kept so that the report need not read them back. */
const MAX_CACHE_BYTES = 50e6;
const ESTIMATED_BYTES_PER_METRIC = 300;

export interface ExperimentProgress {
  readonly done: number;
  readonly total: number;
  /** From 0 to 1, counting the scenarios under way. */
  readonly share: number;
}

export interface ExperimentOutcome {
  /** The id of the saved experiment. */
  readonly experiment: number;
  /** The number of scenarios that had no saved run. */
  readonly executedCount: number;
}

export interface ScenarioSetOptions {
  readonly shard?: Shard;
  /** The engine version whose runs are reported. Only a set of the current version, the default, can be run. */
  readonly engineVersion?: string;
}

/** `identity` defaults to the set's `runKeys`. */
export type ScenarioSetDraft = Pick<ExperimentDraft, 'kind' | 'title' | 'name' | 'definition'> & {
  readonly identity?: unknown;
};

export class ScenarioSet {
  /** Those of the shard. */
  readonly scenarios: readonly Scenario[];
  /** Of all shards. */
  readonly #keys: ReadonlyMap<Scenario, string>;
  readonly #store: Store;
  readonly #engineVersion: string | undefined;
  readonly #startErrors = new Map<Scenario, UserErrorData>();
  readonly #cachedRuns = new Map<Scenario, Run>();
  #cacheBytes = 0;

  constructor(scenarios: readonly Scenario[], store: Store, { shard, engineVersion }: ScenarioSetOptions) {
    this.scenarios = shard ? selectShard(scenarios, shard) : scenarios;
    this.#keys = new Map(scenarios.map((scenario) => [scenario, computeRunKey(scenario.request, engineVersion)]));
    this.#store = store;
    this.#engineVersion = engineVersion;
  }

  /** Of all shards. */
  get runKeys(): string[] {
    return [...this.#keys.values()];
  }

  /** Saves the experiment without running anything, and returns its id. */
  save(draft: ScenarioSetDraft, file?: string): number {
    const { runKeys } = this;
    return this.#store.experiments.save({
      identity: runKeys,
      ...draft,
      file,
      runKeys,
      engineVersion: this.#engineVersion,
    });
  }

  /** Saves the experiment, and runs the scenarios that the store lacks. Saved scenarios get `labels.tags` too. */
  async run(
    draft: ScenarioSetDraft,
    workers: Workers,
    labels: SaveOptions,
    { signal, onProgress }: TaskOptions<ExperimentProgress> = {},
  ): Promise<ExperimentOutcome> {
    const { runs } = this.#store;
    const experiment = this.save(draft, labels.file);
    const ids = this.#findSavedIds();
    if (labels.tags?.length) runs.addTags([...ids.values()], labels.tags);
    const pending = this.scenarios.filter((scenario) => !ids.has(scenario));
    const total = this.scenarios.length;
    const writer = new BatchWriter(runs);
    const saveResult = (scenario: Scenario, outcome: Result<Run>): void => {
      if ('error' in outcome) return void this.#startErrors.set(scenario, outcome.error);
      writer.add(outcome.value, { ...labels, name: scenario.label });
      this.#cacheRun(scenario, outcome.value);
    };
    try {
      await runScenarios(pending, workers, saveResult, {
        signal,
        onProgress: ({ done, fractionalDone }) =>
          onProgress?.({ done: ids.size + done, total, share: (ids.size + fractionalDone) / total }),
      });
    } finally {
      writer.flush();
    }
    return { experiment, executedCount: pending.length };
  }

  /** The reader's runs may lack their curves and observations. */
  createOutcomeReader(): (scenario: Scenario) => ScenarioOutcome {
    const ids = this.#findSavedIds();
    return (scenario) => {
      const [id, problem] = [ids.get(scenario), this.#startErrors.get(scenario)];
      if (id === undefined) return problem ? { problem } : null;
      return { id, run: this.#cachedRuns.get(scenario) ?? this.#store.runs.load(id) };
    };
  }

  #cacheRun(scenario: Scenario, { result, values }: Run): void {
    this.#cacheBytes += values.byteLength + ESTIMATED_BYTES_PER_METRIC * result.metrics.length;
    if (this.#cacheBytes <= MAX_CACHE_BYTES)
      this.#cachedRuns.set(scenario, { result: { ...result, curves: [], observations: [] }, values });
  }

  #findSavedIds(): Map<Scenario, number> {
    const idsByKey = this.#store.runs.idsByKey([...this.#keys.values()]);
    return new Map(
      this.scenarios.flatMap((scenario) => {
        const id = idsByKey.get(this.#keys.get(scenario) ?? '');
        return id === undefined ? [] : [[scenario, id] as const];
      }),
    );
  }
}
