/** Accumulates batches of replications into a run. */
import type { Message } from '../base/i18n/message.ts';
import { listMetrics, type Metric } from '../ir/metrics.ts';
import type { CheckedModel } from '../ir/model.ts';
import type { Batch, Failure, Replication } from '../simulator/replication.ts';
import { RunningMoments, summarizeMoments, type Summary } from '../statistics/summary.ts';
import { assembleRun } from './assemble.ts';
import { DetailsAccumulator } from './details-accumulator.ts';
import { selectHeadlineMetrics } from './headline.ts';
import { mergeObservations } from './observations.ts';
import { getInitialReplicationCount, getNextReplicationCount, validateRunSize } from './plan.ts';
import type { Run, RunRequest } from './result.ts';
import type { Observations } from '../statistics/sketch.ts';
import type { ErrorCode } from '../base/error-codes.ts';

export interface LiveSummary {
  readonly done: number;
  readonly wanted: number;
  /** The headline metrics, after the one whose precision is asked for. */
  readonly metrics: readonly (Summary & { readonly name: string })[];
}

/**
 * Run replications 1 to `targetCount` in any batches on any threads, and `add` each until `finished`. Batches are
 * merged in replication order whatever their arrival order, so the result is bit-identical.
 */
export class ResultAccumulator {
  /** The error that prevents the run from starting, as `advice:<code>`. */
  readonly validationError: Message<ErrorCode<'advice:'>> | null;
  private readonly model: CheckedModel;
  private readonly request: RunRequest;
  private readonly metrics: readonly Metric[];
  private readonly liveMetrics: readonly { name: string; index: number; moments: RunningMoments }[];
  private readonly pendingBatches = new Map<number, Batch>();
  private readonly replications: Replication[] = [];
  private readonly details: DetailsAccumulator;
  private observations: Observations[] = [];
  private failure: Failure | null = null;
  private seconds = 0;
  private target: number;

  /** `model` is the request's text, checked with its overrides. */
  constructor(model: CheckedModel, request: RunRequest) {
    this.model = model;
    this.request = request;
    this.metrics = listMetrics(model);
    this.details = new DetailsAccumulator(model, this.metrics);
    this.validationError = validateRunSize(model, this.metrics, request.precision);
    this.target = getInitialReplicationCount(model, request.precision);
    const names = new Set([
      ...(request.precision ? [request.precision.metric] : []),
      ...selectHeadlineMetrics(model, this.metrics),
    ]);
    this.liveMetrics = [...names].map((name) => ({
      name,
      index: this.metrics.findIndex((metric) => metric.name === name),
      moments: new RunningMoments(),
    }));
  }

  /** Increases if the requested precision is not reached when this many replications are complete. */
  get targetCount(): number {
    return this.target;
  }

  /** Whether `targetCount` replications are merged, or all those before the first failure. */
  get finished(): boolean {
    return this.failure !== null || this.replications.length >= this.target;
  }

  add(batch: Batch): void {
    this.pendingBatches.set(batch.replications[0]?.number ?? batch.failure?.replication, batch);
    for (let next = this.takeNext(); next; next = this.takeNext()) this.append(next);
  }

  getLiveSummary(): LiveSummary {
    const metrics = this.liveMetrics.map(({ name, moments }) => ({ name, ...summarizeMoments(moments) }));
    return { done: this.replications.length, wanted: this.target, metrics };
  }

  finish(): Run {
    const { model, request, metrics, replications, observations, failure, seconds } = this;
    return assembleRun({
      model,
      request,
      metrics,
      replications,
      observations,
      failure,
      seconds,
      details: this.details.finish(),
    });
  }

  private takeNext(): Batch | undefined {
    const number = this.replications.length + 1;
    const batch = this.finished ? undefined : this.pendingBatches.get(number);
    this.pendingBatches.delete(number);
    return batch;
  }

  private append(batch: Batch): void {
    for (const replication of batch.replications) {
      if (replication.details) this.details.add(replication.details);
      this.replications.push({ ...replication, details: undefined });
      for (const { index, moments } of this.liveMetrics) moments.add(replication.values[index]);
    }
    this.observations = mergeObservations(this.observations, batch.observations);
    this.failure = batch.failure;
    this.seconds += batch.seconds;

    const { precision } = this.request;
    if (precision && this.target > 1 && this.replications.length === this.target) {
      this.target = getNextReplicationCount(
        this.target,
        summarizeMoments(this.liveMetrics[0].moments),
        precision,
        this.metrics.length,
      );
    }
  }
}
