/** Builds the stored run from its replications. */
import type { Metric } from '../ir/metrics.ts';
import type { CheckedModel } from '../ir/model.ts';
import { ENGINE_VERSION, type Failure, type Replication } from '../simulator/replication.ts';
import { RunningMoments, summarizeMoments, type Moments } from '../statistics/summary.ts';
import { createRunNotices } from './advice/advise.ts';
import { buildCurve, groupWindowsByMeasure, mapCapacityWindows } from './curves.ts';
import { describeMetrics, describeModel } from './describe.ts';
import type { RunDetails } from './details-accumulator.ts';
import { selectHeadlineMetrics } from './headline.ts';
import { addOverallExtremes } from './qualifiers.ts';
import { MAX_CHART_COUNT, type MeasureDescription, type Run, type RunRequest, type RunResult } from './result.ts';
import { packValues } from './values.ts';
import type { Observations } from '../statistics/sketch.ts';

const MAX_BLOCKED_REPLICATIONS = 20;

export interface AccumulatedResults {
  readonly model: CheckedModel;
  readonly request: RunRequest;
  readonly metrics: readonly Metric[];
  /** In order, from 1. */
  readonly replications: readonly Replication[];
  readonly observations: readonly Observations[];
  readonly failure: Failure | null;
  readonly seconds: number;
  readonly details?: RunDetails;
}

function computeMetricMoments({ metrics, replications }: AccumulatedResults): Moments[] {
  const moments = metrics.map(() => new RunningMoments());
  for (const { values } of replications) {
    for (let i = 0; i < moments.length; i++) moments[i].add(values[i]);
  }
  return moments;
}

function findVaryingMetrics({ metrics, replications }: AccumulatedResults): number[] {
  const isVarying = (i: number): boolean =>
    replications.some(({ values }) => !Object.is(values[i], replications[0].values[i]));
  return [...metrics.keys()].filter(isVarying);
}

/**
 * Returns the entries of `available` in the order of `measures`, at most `MAX_CHART_COUNT`, preferring those in
 * `headline`.
 */
function selectChartEntries<T>(
  available: ReadonlyMap<string, T>,
  measures: readonly MeasureDescription[],
  headline: string[],
): [string, T][] {
  const entries = measures.flatMap(({ name, shape }): [string, T][] => {
    const data = available.get(name);
    return shape === 'number' || data === undefined ? [] : [[name, data]];
  });
  const getHeadlineRank = ([name]: [string, T]): number => Number(headline.includes(`${name}.mean`));
  const selected = new Set(
    entries.toSorted((a, b) => getHeadlineRank(b) - getHeadlineRank(a)).slice(0, MAX_CHART_COUNT),
  );
  return entries.filter((entry) => selected.has(entry));
}

export function assembleRun(accumulated: AccumulatedResults): Run {
  const { model, request, replications, failure, seconds } = accumulated;
  const { measures, metrics } = describeMetrics(model, accumulated.metrics);
  const summaries = computeMetricMoments(accumulated).map((moments, i) => ({
    ...metrics[i],
    ...summarizeMoments(moments),
  }));
  const varying = findVaryingMetrics(accumulated);
  const headline = selectHeadlineMetrics(model, accumulated.metrics);
  const windows = groupWindowsByMeasure(replications);
  const observed = accumulated.observations.filter(({ sketch }) => sketch.values.length > 0);
  const result: RunResult = {
    engineVersion: ENGINE_VERSION,
    request,
    ...describeModel(model, request.text),
    replications: replications.length,
    end: replications[0]?.end ?? null,
    log: replications[0]?.log ?? failure?.log ?? [],
    activations: replications.reduce((sum, { activations }) => sum + activations, 0),
    seconds,
    failure,
    ...(replications[0]?.gpss && { gpss: replications[0].gpss }),
    stuck: replications
      .filter(({ stuck }) => stuck.length > 0)
      .slice(0, MAX_BLOCKED_REPLICATIONS)
      .map(({ number, end, stuck }) => ({ replication: number, time: end.time, groups: stuck })),
    measures,
    headline,
    varying: varying.map((i) => metrics[i].name),
    observations: selectChartEntries(new Map(observed.map((sample) => [sample.name, sample])), measures, headline).map(
      ([, sample]) => sample,
    ),
    curves: selectChartEntries(windows, measures, headline)
      .map(([name, each]) => buildCurve(name, each))
      .filter(({ means }) => means.some((mean) => mean !== null)),
    capacities: selectChartEntries(mapCapacityWindows(windows), measures, headline).map(([name, each]) =>
      buildCurve(name, each),
    ),
    ...accumulated.details,
    ...createRunNotices(accumulated, summaries, windows),
  };
  const values = packValues(replications, varying);
  return { result: addOverallExtremes(result, () => values), values };
}
