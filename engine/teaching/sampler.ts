/** Adds replications of a checked model to the running moments of its metrics. */
import { UserError } from '../base/user-error.ts';
import { isRandom } from '../experiment/describe.ts';
import { DEFAULT_REPLICATION_COUNT } from '../experiment/plan.ts';
import { listMetrics, type Metric } from '../ir/metrics.ts';
import type { CheckedModel } from '../ir/model.ts';
import { createNameLookup } from '../ir/names.ts';
import type { EstimateCell } from '../report/table.ts';
import type { Failure, Simulator } from '../simulator/replication.ts';
import { createSimulator } from '../simulator/simulator.ts';
import { RunningMoments, summarizeMoments } from '../statistics/summary.ts';
import { getScale } from './equivalence.ts';

const BATCH_GROWTH = 0.25;
/** Bounds the memory of a batch: replications times metrics. */
const MAX_BATCH_VALUES = 200_000;
/** A replication's fixed cost, in activations. */
const REPLICATION_OVERHEAD = 100;
/** The answer sheet's target half-width, as a fraction of `getScale`, and the work that one variant may take. */
const ANSWER_PRECISION = 0.01;
const ANSWER_WORK_LIMIT = 5_000_000;

export class ReplicationError extends UserError {
  readonly line: number | null;

  constructor({ code, params, line }: Failure) {
    super(`runtime:${code}`, params);
    this.line = line;
  }
}

export class Sampler {
  readonly metrics: readonly Metric[];
  readonly isRandom: boolean;
  replicationCount = 0;
  /** In activations. Unlike time, it is the same on every machine, so limits on it keep results reproducible. */
  work = 0;
  readonly #simulator: Simulator;
  readonly #findEntry: (name: string) => [number, Metric] | undefined;
  readonly #moments = new Map<number, RunningMoments>();

  constructor(model: CheckedModel) {
    this.metrics = listMetrics(model);
    this.isRandom = isRandom(model);
    this.#simulator = createSimulator(model);
    this.#findEntry = createNameLookup([...this.metrics.entries()], ([, { name }]) => name);
  }

  findIndex(metricName: string): number | undefined {
    return this.#findEntry(metricName)?.[0];
  }

  /** A metric is accumulated from the first call with its `index`, which must precede the first batch. */
  trackMetric(index: number): RunningMoments {
    return this.#moments.getOrInsertComputed(index, () => new RunningMoments());
  }

  get nextBatchSize(): number {
    const size = Math.min(this.replicationCount * BATCH_GROWTH, MAX_BATCH_VALUES / this.metrics.length);
    return Math.max(DEFAULT_REPLICATION_COUNT, Math.ceil(size));
  }

  /** Returns each replication's values. `onProgress` may throw to abandon the batch; a failure throws `ReplicationError`. */
  runBatch(count: number, onProgress?: () => void): Float64Array[] {
    const { replications, failure } = this.#simulator.run({ first: this.replicationCount + 1, count, onProgress });
    if (failure) throw new ReplicationError(failure);
    this.replicationCount += count;
    for (const { activations } of replications) this.work += activations + REPLICATION_OVERHEAD;
    for (const [index, moments] of this.#moments) {
      for (const { values } of replications) moments.add(values[index]);
    }
    return replications.map(({ values }) => values);
  }
}

export function toEstimate(moments: RunningMoments): EstimateCell {
  const { mean, halfWidth } = summarizeMoments(moments);
  return { mean, halfWidth };
}

/** The figures of an answer sheet's row, replicated to `ANSWER_PRECISION` or `ANSWER_WORK_LIMIT`. */
export function estimateMetrics(
  model: CheckedModel,
  metricNames: readonly string[],
  onProgress?: () => void,
): EstimateCell[] {
  const sampler = new Sampler(model);
  const moments = metricNames.map((metric) => {
    const index = sampler.findIndex(metric);
    if (index === undefined) throw UserError.usage('advice:unknown-metric', { metric });
    return sampler.trackMetric(index);
  });
  const isImprecise = (sample: RunningMoments): boolean =>
    (summarizeMoments(sample).halfWidth ?? Infinity) > ANSWER_PRECISION * getScale(sample.mean, sample);
  const minCount = sampler.isRandom ? Math.max(DEFAULT_REPLICATION_COUNT, model.settings.replications) : 1;
  do sampler.runBatch(sampler.isRandom ? sampler.nextBatchSize : 1, onProgress);
  while (
    sampler.replicationCount < minCount ||
    (sampler.isRandom && sampler.work < ANSWER_WORK_LIMIT && moments.some(isImprecise))
  );
  return moments.map(toEstimate);
}
