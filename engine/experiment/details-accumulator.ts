/** Summarizes statement counts, state probabilities and statistics by period over replications. */
import { roundToSignificantDigits } from '../base/numbers/significant-digits.ts';
import type { Metric } from '../ir/metrics.ts';
import type { CheckedModel } from '../ir/model.ts';
import { listCountedSequences } from '../ir/statement-counters.ts';
import type { ReplicationDetails } from '../simulator/replication.ts';
import { RunningMoments, summarizeMoments, type Moments } from '../statistics/summary.ts';
import { computeTheoreticalStates } from './advice/state-theory.ts';
import type { EstimateSeries, PeriodResults, RunResult, StateDistribution, StatementCount } from './result.ts';

export type RunDetails = Pick<RunResult, 'statements' | 'flowCounts' | 'states' | 'periods'>;

/** Ten digits exceed any simulation's precision, and take less storage. */
const roundEstimate = (value: number | null): number | null => value && roundToSignificantDigits(value, 10);

function summarizeSeries(name: string, series: readonly Moments[]): EstimateSeries {
  const summaries = series.map(summarizeMoments);
  return {
    name,
    means: summaries.map(({ mean }) => roundEstimate(mean)),
    halfWidths: summaries.map(({ halfWidth }) => roundEstimate(halfWidth)),
  };
}

/** Pools `moments` with zeros, up to `totalCount` values. */
function padWithZeros({ n, mean, variance }: Moments, totalCount: number): Moments {
  const squares = (n > 1 ? variance * (n - 1) : 0) + (mean * mean * n * (totalCount - n)) / totalCount;
  return { n: totalCount, mean: (mean * n) / totalCount, variance: squares / (totalCount - 1) };
}

/** Replications must be added in order, so that the result is bit-identical on any number of threads. */
export class DetailsAccumulator {
  #replicationCount = 0;
  readonly #statementTotals: number[] = [];
  /** By metric index. A state has no value for a replication in which the level never reached it. */
  readonly #states = new Map<number, RunningMoments[]>();
  /** By metric index, for each period. */
  readonly #periods = new Map<number, RunningMoments[]>();
  #periodRange = { firstIndex: 0, count: 0, isTruncated: false };

  constructor(
    private readonly model: CheckedModel,
    private readonly metrics: readonly Metric[],
  ) {}

  add({ statementCounts, states, periods }: ReplicationDetails): void {
    this.#replicationCount++;
    statementCounts.forEach((count, i) => (this.#statementTotals[i] = (this.#statementTotals[i] ?? 0) + count));
    for (let offset = 0; offset < states.length; offset += 2 + states[offset + 1]) {
      const moments = this.#states.getOrInsert(states[offset], []);
      for (let state = 0; state < states[offset + 1]; state++)
        (moments[state] ??= new RunningMoments()).add(states[offset + 2 + state]);
    }
    if (periods) this.#addPeriods(periods);
  }

  finish(): RunDetails {
    if (this.#replicationCount === 0) return {};
    const periods = this.#summarizePeriods();
    return {
      statements: this.#summarizeStatements(),
      flowCounts: this.#statementTotals.map((total) => total / this.#replicationCount),
      states: this.#summarizeStates(),
      ...(periods && { periods }),
    };
  }

  #addPeriods({ firstIndex, values, isTruncated }: NonNullable<ReplicationDetails['periods']>): void {
    const metricCount = this.metrics.length;
    this.#periodRange = {
      firstIndex,
      count: Math.max(this.#periodRange.count, values.length / metricCount || 0),
      isTruncated: isTruncated || this.#periodRange.isTruncated,
    };
    values.forEach((value, i) => {
      if (!Number.isFinite(value)) return;
      const moments = this.#periods.getOrInsert(i % metricCount, []);
      (moments[Math.floor(i / metricCount)] ??= new RunningMoments()).add(value);
    });
  }

  #summarizeStatements(): StatementCount[] {
    // The calls of a procedure and the copies of a segment share their spans.
    const bySpan = new Map<string, { from: number; to: number; line: number; count: number }>();
    listCountedSequences(this.model).forEach((sequence, counter) => {
      for (const { from, to, line } of sequence.map(({ span }) => span))
        bySpan.getOrInsert(`${from} ${to}`, { from, to, line, count: 0 }).count += this.#statementTotals[counter];
    });
    return [...bySpan.values()]
      .map((statement) => ({ ...statement, count: statement.count / this.#replicationCount }))
      .sort((a, b) => a.from - b.from || b.to - a.to);
  }

  #summarizeStates(): StateDistribution[] {
    const formulas = computeTheoreticalStates(this.model);
    return [...this.#states].map(([metricIndex, states]) => {
      const { name } = this.metrics[metricIndex].measure;
      const padded = states.map((moments) => padWithZeros(moments, this.#replicationCount));
      const formula = formulas.get(name);
      const theory = formula && { theory: states.map((_, state) => roundEstimate(formula(state))) };
      return { ...summarizeSeries(name, padded), ...theory };
    });
  }

  #summarizePeriods(): PeriodResults | undefined {
    const { period: length } = this.model.settings;
    if (!length) return undefined;
    const { firstIndex, count, isTruncated } = this.#periodRange;
    const metrics = [...this.#periods]
      .sort(([a], [b]) => a - b)
      .map(([metricIndex, moments]) =>
        summarizeSeries(
          this.metrics[metricIndex].name,
          Array.from({ length: count }, (_, i) => moments[i] ?? new RunningMoments()),
        ),
      );
    return { length, firstIndex, isTruncated, metrics };
  }
}
