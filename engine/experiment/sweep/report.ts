/** Tabulates the results of a sweep's completed scenarios. */
import type { UserErrorData } from '../../base/user-error.ts';
import type { ReplicationValues } from '../../statistics/difference.ts';
import { computeMoments, summarizeMoments } from '../../statistics/summary.ts';
import { createQualifierReader, type QualifiedSummary } from '../qualifiers.ts';
import type { Run } from '../result.ts';
import { createReplicatedReader } from '../values.ts';
import { chooseBest, checkFeasibility, type Candidate, type Feasibility } from './best.ts';
import { fitCurve, type CurveFit } from './fit.ts';
import type { Factor, Scenario } from './plan.ts';
import { listQueryMetrics, type SweepQuery } from './query.ts';

export interface ScenarioRow extends Pick<Scenario, 'values' | 'label'> {
  /** The id of the saved run; null if there is none yet. */
  readonly id: number | null;
  /** The error, if the scenario was attempted and failed. */
  readonly problem: UserErrorData | null;
  readonly overloaded: boolean;
  /** Some replication ended with blocked processes. */
  readonly stuck: boolean;
  /** Some replication has a deadlock. */
  readonly deadlocked: boolean;
  /** One for each of the report's `metrics`; none before it has run. */
  readonly figures: readonly QualifiedSummary[];
  readonly feasibility: Feasibility | null;
  /** A `rival` is statistically indistinguishable from the best. */
  readonly standing: 'best' | 'rival' | null;
}

export interface SweepReport {
  readonly factors: readonly Factor[];
  readonly question: SweepQuery;
  readonly metrics: readonly string[];
  readonly rows: readonly ScenarioRow[];
  /** Some random scenario has one replication, so no difference can be tested. */
  readonly single: boolean;
  /** For `question.fit`: one for each metric that has enough values. */
  readonly fits: readonly CurveFit[];
}

export type ScenarioOutcome = { readonly id: number; readonly run: Run } | { readonly problem: UserErrorData } | null;

interface Entry {
  readonly row: Omit<ScenarioRow, 'feasibility' | 'standing'>;
  readonly candidate: Candidate | null;
}

export function parseConstantSample(text: string): ReplicationValues {
  const value = text === 'true' ? 1 : text === 'false' ? 0 : Number(text);
  return { values: Float64Array.of(value), random: false, seed: 0 };
}

/** Copies only `metrics`, so that `run` can be garbage-collected. */
function createCandidate(run: Run, settings: ReadonlyMap<string, string>, metrics: readonly string[]): Candidate {
  const read = createReplicatedReader(run);
  const samples = new Map(metrics.map((name) => [name, { ...read(name), values: read(name).values.slice() }]));
  const overloaded = run.result.warnings.some(({ code }) => code === 'overload');
  const deadlocked = run.result.warnings.some(({ code }) => code === 'deadlock');
  return { overloaded, deadlocked, stuck: run.result.stuck.length > 0, read: createSampleReader(samples, settings) };
}

function createSampleReader(
  samples: ReadonlyMap<string, ReplicationValues>,
  settings: ReadonlyMap<string, string>,
): Candidate['read'] {
  return (name) => samples.get(name) ?? parseConstantSample(settings.get(name) ?? 'NaN');
}

function createEntry(
  { values, label }: Scenario,
  outcome: ScenarioOutcome,
  factors: readonly Factor[],
  metrics: readonly string[],
): Entry {
  const row = {
    values,
    label,
    id: null,
    problem: null,
    overloaded: false,
    stuck: false,
    deadlocked: false,
    figures: [],
  };
  if (!outcome || 'problem' in outcome) return { row: { ...row, ...outcome }, candidate: null };
  const { id, run } = outcome;
  const { failure } = run.result;
  if (failure)
    return {
      row: { ...row, id, problem: { key: `runtime:${failure.code}`, params: failure.params } },
      candidate: null,
    };
  const candidate = createCandidate(run, new Map(factors.map(({ name }, i) => [name, values[i]])), metrics);
  const readQualifiers = createQualifierReader(run.result);
  const figures = metrics.map((name) => {
    const metric = run.result.metrics.find((item) => item.name === name);
    return { ...summarizeMoments(computeMoments(candidate.read(name).values)), ...(metric && readQualifiers(metric)) };
  });
  return {
    row: {
      ...row,
      id,
      overloaded: candidate.overloaded,
      stuck: candidate.stuck,
      deadlocked: candidate.deadlocked,
      figures,
    },
    candidate,
  };
}

export function reportSweep(
  factors: readonly Factor[],
  scenarios: readonly Scenario[],
  question: SweepQuery,
  getOutcome: (scenario: Scenario) => ScenarioOutcome,
): SweepReport {
  const { goal, constraints } = question;
  const metrics = listQueryMetrics(question).filter((metric) => !factors.some(({ name }) => name === metric));
  const entries = scenarios.map((scenario) => createEntry(scenario, getOutcome(scenario), factors, metrics));
  const candidates = entries.flatMap(({ candidate }) => candidate ?? []);
  const choice = goal && chooseBest(candidates, goal, constraints);
  const ties = new Set(choice?.ties);
  const rows = entries.map(({ row, candidate }): ScenarioRow => ({
    ...row,
    feasibility: candidate && constraints.length > 0 ? checkFeasibility(candidate, constraints) : null,
    standing: candidate && (candidate === choice?.best ? 'best' : ties.has(candidate) ? 'rival' : null),
  }));
  const single = candidates.some(({ read }) =>
    metrics.some((name) => read(name).random && read(name).values.length === 1),
  );
  const listSamples = (metric: string): (ReplicationValues & { x: number })[] =>
    entries.flatMap(({ row, candidate }) => (candidate ? { ...candidate.read(metric), x: Number(row.values[0]) } : []));
  const fits = metrics.flatMap((metric) => (question.fit && fitCurve(metric, question.fit, listSamples(metric))) ?? []);
  return { factors, question, metrics, rows, single, fits };
}
