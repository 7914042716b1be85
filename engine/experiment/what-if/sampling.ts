/** Samples a scenario and its baseline in time slices, on common random numbers. */
import { LruCache } from '../../base/lru-cache.ts';
import { UserError } from '../../base/user-error.ts';
import { listMetrics } from '../../ir/metrics.ts';
import type { CheckedModel } from '../../ir/model.ts';
import type { Failure, Replication, Simulator } from '../../simulator/replication.ts';
import { createSimulator } from '../../simulator/simulator.ts';
import { estimateDifference, type Difference } from '../../statistics/difference.ts';
import { classifyDifferences, type Verdict } from '../../statistics/verdicts.ts';
import { getInitialReplicationCount, validateRunSize } from '../plan.ts';
import { ResultAccumulator } from '../result-accumulator.ts';
import type { Run, RunRequest, RunResult } from '../result.ts';
import { createReplicatedReader } from '../values.ts';

/** The baseline, the scenario and the few that preceded it. */
const MAX_CACHED_SCENARIO_COUNT = 4;
/** The fewest replications that give a confidence interval. */
const MIN_REPLICATION_COUNT = 2;

export interface WhatIfRequest {
  /** Both must have the same `replications`, which is the target count. */
  readonly baseline: RunRequest;
  readonly scenario: RunRequest;
  /** No replication starts after this time, except those needed for the first interval. */
  readonly sliceMs: number;
}

export interface WhatIfDifference extends Difference {
  readonly name: string;
  /** Null until the sample is complete, since a test repeated after every slice would exceed its error rate. */
  readonly verdict: Verdict | null;
}

/** Both results cover the same replications, and have no histograms or curves. */
export interface WhatIfSample {
  readonly baseline: RunResult;
  readonly scenario: RunResult;
  /** The scenario minus the baseline, for the headline metrics. Empty if either failed. */
  readonly differences: readonly WhatIfDifference[];
  readonly isComplete: boolean;
}

class ScenarioSample {
  readonly targetCount: number;
  readonly #replications: Replication[] = [];
  readonly #simulator: Simulator;
  #failure: Failure | null = null;

  constructor(
    private readonly model: CheckedModel,
    private readonly request: RunRequest,
  ) {
    const error = validateRunSize(model, listMetrics(model));
    if (error) throw UserError.usage(`advice:${error.code}`, error.params);
    this.targetCount = getInitialReplicationCount(model);
    this.#simulator = createSimulator(model);
  }

  /** The number of replications that have run, a failed one included. */
  get attemptedCount(): number {
    return this.#replications.length + Number(this.#failure !== null);
  }

  hasFailedWithin(count: number): boolean {
    return this.#failure !== null && this.#failure.replication <= count;
  }

  extendTo(count: number): void {
    const missingCount = Math.min(count, this.targetCount) - this.#replications.length;
    if (missingCount <= 0 || this.#failure) return;
    const batch = this.#simulator.run({ first: this.#replications.length + 1, count: missingCount });
    this.#replications.push(...batch.replications);
    this.#failure = batch.failure;
  }

  /** Returns the run of the first `count` replications. */
  assembleRun(count: number): Run {
    const accumulator = new ResultAccumulator(this.model, this.request);
    const failure = this.hasFailedWithin(count) ? this.#failure : null;
    const replications = this.#replications.slice(0, count);
    accumulator.add({ replications, failure, observations: [], collisions: [], seconds: 0 });
    return accumulator.finish();
  }
}

/** Curves would dominate the size of a reply. */
const omitCurves = (result: RunResult): RunResult => ({ ...result, curves: [], capacities: [] });

function compareHeadlines(baseline: Run, scenario: Run, isComplete: boolean): WhatIfDifference[] {
  if (baseline.result.failure || scenario.result.failure) return [];
  const [readBaseline, readScenario] = [baseline, scenario].map(createReplicatedReader);
  const names = [...new Set([...baseline.result.headline, ...scenario.result.headline])];
  const differences = names.map((name) => ({ name, ...estimateDifference(readBaseline(name), readScenario(name)) }));
  return isComplete ? classifyDifferences(differences) : differences.map((entry) => ({ ...entry, verdict: null }));
}

/** Keeps recent scenarios' replications, so that a repeated request continues where the previous one stopped. */
export class WhatIfSampler {
  readonly #samples = new LruCache<string, ScenarioSample>(MAX_CACHED_SCENARIO_COUNT);

  /** `checkRequest` returns the request's checked model, or throws. */
  constructor(private readonly checkRequest: (request: RunRequest) => CheckedModel) {}

  sampleSlice(request: WhatIfRequest): WhatIfSample {
    const deadline = performance.now() + request.sliceMs;
    const [baseline, scenario] = [request.baseline, request.scenario].map((each) => this.#getSample(each));
    const targetCount = Math.max(baseline.targetCount, scenario.targetCount);
    // A sample that cannot grow does not limit the count.
    const growingCounts = [baseline, scenario]
      .filter((sample) => sample.attemptedCount < sample.targetCount && !sample.hasFailedWithin(targetCount))
      .map((sample) => sample.attemptedCount);
    let count = Math.min(targetCount, ...growingCounts);
    const isComplete = (): boolean => count >= targetCount || scenario.hasFailedWithin(count);
    while (!isComplete()) {
      count++;
      baseline.extendTo(count);
      scenario.extendTo(count);
      if (count >= MIN_REPLICATION_COUNT && performance.now() >= deadline) break;
    }
    const scenarioRun = scenario.assembleRun(count);
    const baselineRun = baseline === scenario ? scenarioRun : baseline.assembleRun(count);
    return {
      baseline: omitCurves(baselineRun.result),
      scenario: omitCurves(scenarioRun.result),
      differences: compareHeadlines(baselineRun, scenarioRun, isComplete()),
      isComplete: isComplete(),
    };
  }

  #getSample(request: RunRequest): ScenarioSample {
    const key = JSON.stringify(request);
    const sample = this.#samples.get(key) ?? new ScenarioSample(this.checkRequest(request), request);
    this.#samples.set(key, sample);
    return sample;
  }
}
