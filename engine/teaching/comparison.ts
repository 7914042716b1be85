/** Replicates a submission, and the key model if there is one, until each metric of the answer is decided. */
import { UserError } from '../base/user-error.ts';
import type { CheckedModel } from '../ir/model.ts';
import { RunningMoments } from '../statistics/summary.ts';
import type { Answer } from './answers.ts';
import { compareWithEstimate, compareWithKey, decideMark, type Difference } from './equivalence.ts';
import type { MetricMark } from './marks.ts';
import { type NameMatch, NameMatcher } from './name-matching.ts';
import { ReplicationError, Sampler, toEstimate } from './sampler.ts';

/** No verdict comes before this many replications, unless they take more than `MIN_WORK` activations. */
const MIN_REPLICATIONS = 100;
/** After one metric has failed, the others are refined only up to this many activations. */
const MIN_WORK = 1_000_000;

export interface ComparisonRequest {
  readonly submission: CheckedModel;
  readonly figures: Answer['figures'];
  /** The model that gave the answer, and the metrics for which it replaces the sheet's figures. */
  readonly key: { readonly model: CheckedModel; readonly metrics: readonly string[] } | null;
  /** A fraction of the answer. */
  readonly tolerance: number;
  readonly nameOverrides: ReadonlyMap<string, string>;
  /** Polled every few milliseconds. */
  readonly isTimedOut: () => boolean;
}

export interface Comparison {
  readonly marks: readonly MetricMark[];
  readonly names: readonly NameMatch[];
  readonly replications: number;
}

class TimeoutError extends Error {}

function runKeyBatch(key: Sampler, count: number, onProgress: () => void): Float64Array[] {
  try {
    return key.runBatch(count, onProgress);
  } catch (error) {
    if (!(error instanceof ReplicationError)) throw error;
    throw new UserError('teacher:problem.key-failed', { line: error.line ?? 0 });
  }
}

/** At the timeout, returns the marks of the last whole batch, or null if there was none. */
export function compareModels(request: ComparisonRequest): Comparison | null {
  const { figures, tolerance } = request;
  const submission = new Sampler(request.submission);
  const key = request.key && new Sampler(request.key.model);
  const metricNames = figures.map(({ metric }) => metric);
  const matcher = new NameMatcher(metricNames, request.submission, request.key?.model ?? null, request.nameOverrides);
  for (const index of matcher.candidateIndices) submission.trackMetric(index);
  const keyColumns = metricNames.map((metric) => {
    const index = request.key?.metrics.includes(metric) ? key?.findIndex(metric) : undefined;
    return key && index !== undefined ? { index, moments: key.trackMetric(index) } : null;
  });
  // With one seed, models with the same streams see the same draws, and their differences have little variance.
  const pairedDifferences = figures.map(() => new Map<number, RunningMoments>());
  const isExact = !submission.isRandom && !key?.isRandom;

  function getDifference(i: number, index: number): Difference {
    const [actual, keyColumn] = [submission.trackMetric(index), keyColumns[i]];
    return keyColumn
      ? compareWithKey(actual, keyColumn.moments, pairedDifferences[i].get(index) ?? null, tolerance)
      : compareWithEstimate(actual, figures[i], tolerance);
  }

  function getDistance(i: number, index: number): number {
    const [actual, keyColumn] = [submission.trackMetric(index), keyColumns[i]];
    // Unpaired, so that the assigned candidate is measured like the others.
    const { value, standardError, margin } = keyColumn
      ? compareWithKey(actual, keyColumn.moments, null, tolerance)
      : compareWithEstimate(actual, figures[i], tolerance);
    return value === 0 ? 0 : value / (standardError + margin);
  }

  function checkTimeout(): void {
    if (request.isTimedOut()) throw new TimeoutError();
  }

  function runNextBatch(): MetricMark[] {
    const count = isExact ? 1 : submission.nextBatchSize;
    const rows = submission.runBatch(count, checkTimeout);
    const keyRows = key ? runKeyBatch(key, count, checkTimeout) : [];
    matcher.optimizeAssignment(getDistance);
    return matcher.resolveIndices().map((index, i) => {
      const [{ metric, ...figure }, keyColumn] = [figures[i], keyColumns[i]];
      const expected = keyColumn ? toEstimate(keyColumn.moments) : figure;
      if (index === undefined) return { metric, expected, got: null, mark: 'missing' };
      if (keyColumn) {
        const paired = pairedDifferences[i].getOrInsertComputed(index, () => new RunningMoments());
        rows.forEach((values, row) => paired.add(values[index] - keyRows[row][keyColumn.index]));
      }
      const actual = submission.trackMetric(index);
      const mark = decideMark(getDifference(i, index), actual, isExact ? Infinity : submission.replicationCount);
      return { metric, expected, got: toEstimate(actual), mark };
    });
  }

  function isFinished(marks: readonly MetricMark[]): boolean {
    const hasMinWork = submission.work >= MIN_WORK;
    if (isExact || (hasMinWork && marks.some(({ mark }) => mark === 'wrong' || mark === 'missing'))) return true;
    return (
      (hasMinWork || submission.replicationCount >= MIN_REPLICATIONS) && marks.every(({ mark }) => mark !== 'imprecise')
    );
  }

  let comparison: Comparison | null = null;
  try {
    for (;;) {
      const marks = runNextBatch();
      comparison = { marks, names: matcher.matches, replications: submission.replicationCount };
      if (isFinished(marks)) return comparison;
      checkTimeout();
    }
  } catch (error) {
    if (error instanceof TimeoutError) return comparison;
    throw error;
  }
}
