/** Compares each later run with the first. */
import { UserError } from '../../base/user-error.ts';
import type { Message } from '../../base/i18n/message.ts';
import { estimateDifference, subtractWithTolerance, type Difference } from '../../statistics/difference.ts';
import { isSignificantVerdict, classifyDifferences, type Verdict } from '../../statistics/verdicts.ts';
import { DEFAULT_REPLICATION_COUNT } from '../plan.ts';
import { createQualifierReader, type QualifiedSummary } from '../qualifiers.ts';
import type { MetricResult, Run, RunResult } from '../result.ts';
import { createReplicatedReader } from '../values.ts';
import { diffRunInputs, type Changes } from './changes.ts';
import { alignTimeUnits, DURATION_ASPECTS } from './unit-alignment.ts';

export interface NamedRun extends Run {
  readonly id: number;
  readonly name: string;
}

export interface MetricComparison extends Difference {
  readonly name: string;
  readonly headline: boolean;
  readonly first: QualifiedSummary;
  readonly second: QualifiedSummary;
  readonly verdict: Verdict;
}

/** `exact`: both models are deterministic. `single`: a random run has one replication, so no test is possible. */
export type Method = 'paired' | 'welch' | 'exact' | 'single';

export interface Comparison {
  readonly id: number;
  readonly name: string;
  /** The runs share their seed and number of replications. */
  readonly paired: boolean;
  readonly method: Method;
  readonly changes: Changes;
  /** The metrics that both runs have and at least one defines, sorted by significance and then headline first. */
  readonly metrics: readonly MetricComparison[];
}

export interface ComparisonReport {
  readonly base: { readonly id: number; readonly name: string };
  readonly comparisons: readonly Comparison[];
  /** Their texts are `compare:warning.<code>`. */
  readonly warnings: readonly Message[];
}

type UntestedDifference = Omit<MetricComparison, 'verdict'> & { readonly run: number };

/** Relative to the run's length. A duration is a difference of two rounded times, however short it is. */
const CLOCK_RESOLUTION = 1e-13;

const isSingle = ({ random, replications }: RunResult): boolean => random && replications === 1;

const isDrained = ({ end }: RunResult): boolean => end?.reason === 'drained';

function selectMethod(first: RunResult, second: RunResult, paired: boolean): Method {
  if (isSingle(first) || isSingle(second)) return 'single';
  if (!first.random && !second.random) return 'exact';
  return paired ? 'paired' : 'welch';
}

function createSummaryReader(result: RunResult): (metric: MetricResult) => QualifiedSummary {
  const readQualifiers = createQualifierReader(result);
  return (metric) => ({ mean: metric.mean, halfWidth: metric.halfWidth, n: metric.n, ...readQualifiers(metric) });
}

function computeDifferences(base: Run, other: Run, run: number): UntestedDifference[] {
  const [readFirst, readSecond] = [base, other].map(createReplicatedReader);
  const headline = new Set([...base.result.headline, ...other.result.headline]);
  const others = new Map(other.result.metrics.map((metric) => [metric.name, metric]));
  const [summarizeFirst, summarizeSecond] = [base.result, other.result].map(createSummaryReader);
  return base.result.metrics.flatMap((first) => {
    const { name } = first;
    const second = others.get(name);
    if (!second || first.n + second.n === 0) return [];
    const isDuration =
      DURATION_ASPECTS.has(base.result.measures[first.measure].aspect) &&
      first.figure !== 'count' &&
      first.figure !== 'zeros';
    const resolution = isDuration ? CLOCK_RESOLUTION * (base.result.end?.time ?? 0) : 0;
    const difference = estimateDifference(readFirst(name), readSecond(name), resolution);
    return {
      run,
      name,
      headline: headline.has(name),
      first: summarizeFirst(first),
      second: summarizeSecond(second),
      ...difference,
    };
  });
}

function getSortRank({ verdict, headline }: MetricComparison): number {
  return (isSignificantVerdict(verdict) ? 4 : verdict === 'unclear' ? 2 : 0) + Number(headline);
}

function listRunWarnings({ id, result }: NamedRun, base: RunResult): Message[] {
  const { until, warmup } = result.settings;
  const otherSpan =
    subtractWithTolerance(until ?? -1, base.settings.until ?? -1) !== 0 ||
    subtractWithTolerance(warmup, base.settings.warmup) !== 0;
  return [
    ...(isSingle(result) ? [{ code: 'one-replication', params: { id, replications: DEFAULT_REPLICATION_COUNT } }] : []),
    ...result.warnings
      .filter(({ code }) => code === 'overload' || code === 'deadlock')
      .map(({ code, params }) => ({ code, params: { ...params, id } })),
    ...(result.stuck.length > 0 ? [{ code: 'stuck', params: { id } }] : []),
    ...(isDrained(result) === isDrained(base)
      ? []
      : [{ code: isDrained(result) ? 'drained' : 'undrained', params: { id } }]),
    ...(otherSpan ? [{ code: 'other-span', params: { id } }] : []),
  ];
}

export function compareRuns(runs: readonly NamedRun[]): ComparisonReport {
  const failed = runs.find(({ result }) => result.failure);
  if (failed) throw new UserError('compare:failed-run', { id: failed.id });
  const aligned = alignTimeUnits(runs);
  const [base, ...others] = aligned.runs;
  const differences = others.flatMap((other, run) => computeDifferences(base, other, run));
  const tested = [true, false].flatMap((family) =>
    classifyDifferences(differences.filter(({ headline }) => headline === family)),
  );
  const byRun = Map.groupBy(tested, ({ run }) => run);
  const comparisons = others.map(({ id, name, result }, run): Comparison => {
    const paired =
      result.settings.seed === base.result.settings.seed && result.replications === base.result.replications;
    return {
      id,
      name,
      paired,
      method: selectMethod(base.result, result, paired),
      changes: diffRunInputs(base.result, runs[run + 1].result),
      metrics: (byRun.get(run) ?? []).sort((a, b) => getSortRank(b) - getSortRank(a)),
    };
  });
  return {
    base: { id: base.id, name: base.name },
    comparisons,
    warnings: [...aligned.warnings, ...aligned.runs.flatMap((run) => listRunWarnings(run, base.result))],
  };
}
