/** An optimisation's plan, saved state and report. */
import type { RunRequest } from '../result.ts';
import type { Factor } from '../sweep/plan.ts';
import type { ScenarioRow, SweepReport } from '../sweep/report.ts';
import type { SearchState } from './search.ts';
import { type DimensionName, type FactorText, listAssignments } from './space.ts';

export const DEFAULT_SECONDS = 30;

export interface OptimizationPlan {
  /** `overrides.replications` is the most that one scenario gets. */
  readonly base: RunRequest;
  readonly factors: readonly FactorText[];
}

export interface OptimizationState {
  readonly search: SearchState;
  readonly searchSeconds: number;
  /** The search's wall-clock time for one replication, with all threads in use. */
  readonly secondsPerReplication: number;
  readonly scenarioCount: number;
  /** The replications of each finalist's saved run; empty before the selection. */
  readonly replicationCounts: readonly number[];
  /** The time limit with which the optimisation finished; null if it has not. */
  readonly finishedSeconds: number | null;
}

export interface OptimizationProgress {
  readonly phase: 'search' | 'selection';
  readonly share: number;
  readonly scenarioCount: number;
  /** By the search's own estimates. */
  readonly best: { readonly label: string; readonly objective: number | null; readonly isFeasible: boolean } | null;
}

/** Its rows are the finalists. */
export interface OptimizationReport extends SweepReport {
  readonly factors: readonly (Factor & DimensionName)[];
  readonly isFinished: boolean;
  readonly isConverged: boolean;
  readonly scenarioCount: number;
  readonly replicationCounts: readonly number[];
}

/**
 * Returns `report` as it is displayed: an array is one factor, and the rows are the best, its rivals and the others, each
 * group in the order of the objective.
 */
export function arrangeFinalists(report: OptimizationReport): OptimizationReport {
  const { factors, metrics, rows, question, replicationCounts } = report;
  const sign = question.goal?.direction === 'maximize' ? -1 : 1;
  const metricIndex = metrics.findIndex((name) => name === question.goal?.metric);
  const factorIndex = factors.findIndex(({ name }) => name === question.goal?.metric);
  const getRank = ({ standing }: ScenarioRow): number => ['best', 'rival', null].indexOf(standing);
  function getCost({ values, figures }: ScenarioRow): number {
    const objective = factorIndex < 0 ? (figures.at(metricIndex)?.mean ?? NaN) : Number(values[factorIndex]);
    return Number.isNaN(objective) ? Number.MAX_VALUE : sign * objective;
  }
  const order = [...rows.keys()].sort(
    (a, b) => getRank(rows[a]) - getRank(rows[b]) || getCost(rows[a]) - getCost(rows[b]),
  );
  return {
    ...report,
    factors: listAssignments(factors, []).map(([name]) => ({ name, values: [] })),
    rows: order.map((index) => ({
      ...rows[index],
      values: listAssignments(factors, rows[index].values).map(([, text]) => text),
    })),
    replicationCounts: order.map((index) => replicationCounts[index]),
  };
}
