/**
 * Supplements a metric's mean over replications with the overall extreme, the sample size and the unfinished process
 * count.
 */
import type { Summary } from '../statistics/summary.ts';
import type { MetricResult, Run, RunResult } from './result.ts';
import { createValueReader } from './values.ts';

/** Each field is absent where it does not apply. */
export interface Qualifiers {
  /** For a mean of maxima: the greatest value in any replication. */
  readonly overallMax?: number;
  /** For a mean of minima: the least value in any replication. */
  readonly overallMin?: number;
  /** The number of replications, if the metric is defined in only `n` of them. */
  readonly replications?: number;
  /** For a mean time in system: the mean number of processes that were still inside at the end, if above 0. */
  readonly inside?: number;
}

export type QualifiedSummary = Summary & Qualifiers;

/** Whether `metric` is a mean of maxima or minima whose `overall` is not set. */
function needsOverall({ replications }: RunResult, { figure, n, overall }: MetricResult): boolean {
  return replications > 1 && n > 0 && (figure === 'max' || figure === 'min') && overall === undefined;
}

/** `values` has NaN where the metric is undefined. */
function computeExtreme(figure: MetricResult['figure'], values: Float64Array): number {
  const definedValues = values.filter((value) => !Number.isNaN(value));
  return definedValues.reduce((a, b) => (figure === 'max' ? Math.max(a, b) : Math.min(a, b)), definedValues[0]);
}

/** Sets `overall` on each metric that lacks it. `loadValues` is called only if there is such a metric. */
export function addOverallExtremes(result: RunResult, loadValues: () => Run['values']): RunResult {
  if (!result.metrics.some((metric) => needsOverall(result, metric))) return result;
  const readValues = createValueReader({ result, values: loadValues() });
  const metrics = result.metrics.map((metric) =>
    needsOverall(result, metric)
      ? { ...metric, overall: computeExtreme(metric.figure, readValues(metric.name)) }
      : metric,
  );
  return { ...result, metrics };
}

/** Returns a function that gives the qualifiers of a metric of `result`. */
export function createQualifierReader(result: RunResult): (metric: MetricResult) => Qualifiers {
  const { metrics, measures, replications } = result;
  const insideCounts = new Map(
    metrics
      .filter(({ measure }) => measures[measure].aspect === 'inside')
      .map(({ measure, mean }) => [measures[measure].subject, mean]),
  );
  return ({ measure, figure, n, overall }) => {
    const { aspect, subject } = measures[measure];
    const inside = aspect === 'life' && figure === 'mean' ? insideCounts.get(subject) : null;
    return {
      ...(overall !== undefined && (figure === 'max' ? { overallMax: overall } : { overallMin: overall })),
      ...(n > 0 && n < replications && { replications }),
      ...(inside ? { inside } : {}),
    };
  };
}
