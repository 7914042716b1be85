/** Finds the scenarios for which more replications could change the best one. */
import type { ScenarioRow, SweepReport } from './report.ts';

function getCost({ question: { goal }, metrics, factors }: SweepReport, { figures, values }: ScenarioRow): number {
  const value =
    figures[metrics.indexOf(goal?.metric ?? '')]?.mean ??
    Number(values[factors.findIndex(({ name }) => name === goal?.metric)]);
  return goal?.direction === 'maximize' ? -value : value;
}

/** Returns the indices of the borderline rows that could be best, in order of their objective. */
export function findBorderlineRows(report: SweepReport): number[] {
  const { rows } = report;
  const hasBest = rows.some(({ standing }) => standing === 'best');
  return [...rows.keys()]
    .filter((i) => rows[i].feasibility === 'doubtful' && (hasBest ? rows[i].standing : !rows[i].deadlocked))
    .sort((a, b) => getCost(report, rows[a]) - getCost(report, rows[b]) || 0);
}

/** Adds to the borderline rows the best one, and its rivals if the objective is noisy. Empty if nothing is undecided. */
export function findUndecidedRows(report: SweepReport): number[] {
  const { rows, metrics, question } = report;
  const goalIndex = metrics.indexOf(question.goal?.metric ?? '');
  const bestIndices = [...rows.keys()].filter((i) => rows[i].standing === 'best');
  const noisyRivals = [...rows.keys()].filter(
    (i) =>
      rows[i].standing === 'rival' &&
      rows[i].figures[goalIndex]?.halfWidth &&
      getCost(report, rows[i]) !== getCost(report, rows[bestIndices[0]]),
  );
  const undecided = [...findBorderlineRows(report), ...noisyRivals];
  return undecided.length > 0 ? [...new Set([...bestIndices, ...undecided])] : [];
}
