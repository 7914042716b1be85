/** Determines the replication count of a run. */
import type { Message } from '../base/i18n/message.ts';
import type { Metric } from '../ir/metrics.ts';
import type { CheckedModel } from '../ir/model.ts';
import type { Summary } from '../statistics/summary.ts';
import { isRandom } from './describe.ts';
import type { Precision } from './result.ts';
import type { ErrorCode } from '../base/error-codes.ts';

/** Suggested when a run has too few replications for a confidence interval. */
export const DEFAULT_REPLICATION_COUNT = 20;
/** Replications × metrics: 200 MB of values. */
const MAX_VALUE_COUNT = 25_000_000;
/** With fewer, the variance estimate is so noisy that the stopping rule would often stop prematurely. */
const MIN_PRECISION_REPLICATIONS = 10;
const MAX_PRECISION_REPLICATIONS = 10_000;
const MAX_GROWTH_FACTOR = 4;

export function getInitialReplicationCount(model: CheckedModel, precision?: Precision): number {
  if (!isRandom(model)) return 1;
  return Math.max(model.settings.replications, precision ? MIN_PRECISION_REPLICATIONS : 1);
}

/** Returns the error that prevents the run from starting, as `advice:<code>`, or null. */
export function validateRunSize(
  model: CheckedModel,
  metrics: readonly Metric[],
  precision?: Precision,
): Message<ErrorCode<'advice:'>> | null {
  if (precision && !metrics.some(({ name }) => name === precision.metric)) {
    return { code: 'unknown-metric', params: { metric: precision.metric } };
  }
  const replications = getInitialReplicationCount(model, precision);
  if (replications * metrics.length <= MAX_VALUE_COUNT) return null;
  const maxCount = Math.floor(MAX_VALUE_COUNT / metrics.length);
  return { code: 'too-many-values', params: { replications, metrics: metrics.length, most: maxCount } };
}

/** False for a `mean` of 0, since a rare event may not have occurred yet. */
export function isPrecise({ mean, halfWidth }: Summary, { percent }: Precision): boolean {
  return mean !== null && mean !== 0 && halfWidth !== null && halfWidth <= (Math.abs(mean) * percent) / 100;
}

/**
 * The stopping rule: returns the replication count of the next check, given the `summary` of the first
 * `completedCount`. It checks only at these counts, so the result does not depend on batching.
 */
export function getNextReplicationCount(
  completedCount: number,
  summary: Summary,
  precision: Precision,
  metricCount: number,
): number {
  if (isPrecise(summary, precision)) return completedCount;
  const excess = (summary.halfWidth ?? Infinity) / ((Math.abs(summary.mean ?? 0) * precision.percent) / 100);
  const growth = Number.isNaN(excess) ? MAX_GROWTH_FACTOR : Math.min(Math.max(excess * excess, 1.1), MAX_GROWTH_FACTOR);
  const maxCount = Math.min(MAX_PRECISION_REPLICATIONS, Math.floor(MAX_VALUE_COUNT / metricCount));
  return Math.max(completedCount, Math.min(Math.ceil(completedCount * growth), maxCount));
}

/**
 * Returns the completed fraction of `count` replications. The current replication contributes only if `until` is set.
 */
export function getProgressFraction(
  { settings: { until } }: CheckedModel,
  { replication, time }: { replication: number; time: number },
  count: number,
): number {
  return (replication - 1 + (until ? time / until : 0)) / count;
}
