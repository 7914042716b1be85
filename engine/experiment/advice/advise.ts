/** Produces the warnings and advice of a run. */
import type { Windows } from '../../statistics/windows.ts';
import type { AccumulatedResults } from '../assemble.ts';
import { isRandom } from '../describe.ts';
import { isPrecise, DEFAULT_REPLICATION_COUNT } from '../plan.ts';
import type { MetricResult, Notice, RunResult } from '../result.ts';
import { createDeadlockWarnings, createOccurrenceWarnings, createBlockedWarnings } from './incidents.ts';
import { computeBatchHalfWidths, MIN_BATCH_MEANS_ACTIVATIONS } from './batch-means.ts';
import { createOverloadWarnings } from './overload.ts';
import { matchSingleQueue } from './single-queue.ts';
import { createWarmupAdvice } from './warmup.ts';
import { computeTheoreticalValues } from './theory.ts';
import { createUnfinishedStartWarnings } from './gpss.ts';

function createReplicationAdvice({ model, replications }: AccumulatedResults, hasBatchMeans: boolean): Notice[] {
  if (!isRandom(model)) return model.settings.replications > 1 ? [{ code: 'runs-once', params: {} }] : [];
  if (replications.length > 1) return [];
  const more = { code: 'one-replication', params: { replications: DEFAULT_REPLICATION_COUNT } };
  return hasBatchMeans ? [more, { code: 'batch-means', params: {} }] : [more];
}

function createPrecisionWarnings(
  { model, request, replications }: AccumulatedResults,
  metrics: readonly MetricResult[],
): Notice[] {
  const { precision } = request;
  const summary = metrics.find(({ name }) => name === precision?.metric);
  if (!precision || !summary || !isRandom(model) || isPrecise(summary, precision)) return [];
  return [{ code: 'precision-missed', params: { ...precision, replications: replications.length } }];
}

/** Also returns `metrics` with the analytical values and batch-means half-widths added. */
export function createRunNotices(
  accumulated: AccumulatedResults,
  metrics: readonly MetricResult[],
  windows: ReadonlyMap<string, readonly Windows[]>,
): Pick<RunResult, 'metrics' | 'warnings' | 'advice'> {
  const { model, replications, failure } = accumulated;
  const deadlocks = createDeadlockWarnings(replications);
  const incidents = [
    ...createUnfinishedStartWarnings(accumulated),
    ...createBlockedWarnings(replications),
    ...createOccurrenceWarnings(replications),
  ];
  if (failure || replications.length === 0) return { metrics, warnings: [...deadlocks, ...incidents], advice: [] };

  const { warmup } = model.settings;
  const measures = [...new Set(accumulated.metrics.map(({ measure }) => measure))];
  const singleQueue = matchSingleQueue(model);
  const theory = singleQueue && computeTheoreticalValues(singleQueue);
  const overloads = createOverloadWarnings(accumulated, singleQueue, measures, windows);
  // A GPSS model sets its own warm-up, with RESET.
  const mayConverge = !model.gpss && isRandom(model) && overloads.length === 0 && deadlocks.length === 0;
  const isOneLongRun = replications.length === 1 && replications[0].activations >= MIN_BATCH_MEANS_ACTIVATIONS;
  const batchMeans = mayConverge && isOneLongRun ? computeBatchHalfWidths(accumulated.metrics, windows, warmup) : null;
  // A run that ends with no events left is a terminating simulation and has no steady state.
  const needsSteadyState = mayConverge && !model.drain && replications[0].end.reason !== 'exhausted';
  return {
    metrics: metrics.map((metric) => ({
      ...metric,
      ...(theory?.values.has(metric.name) && { theory: theory.values.get(metric.name) }),
      ...(batchMeans?.has(metric.name) && { batchHalfWidth: batchMeans.get(metric.name) }),
    })),
    warnings: [...deadlocks, ...overloads, ...incidents, ...createPrecisionWarnings(accumulated, metrics)],
    advice: [
      ...createReplicationAdvice(accumulated, Boolean(batchMeans?.size)),
      ...(needsSteadyState ? createWarmupAdvice(measures, windows, warmup) : []),
      ...(theory ? [theory.notice] : []),
    ],
  };
}
