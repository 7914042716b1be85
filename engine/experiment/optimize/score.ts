/** Orders scenarios by Deb's feasibility rules: feasible ones by their objective, the others by their violation. */
import type { Moments } from '../../statistics/summary.ts';
import type { Constraint, Goal } from '../sweep/query.ts';

/** Makes equality violate a strict constraint and satisfy the others, despite rounding. */
const BOUND_TOLERANCE = 1e-12;
/** Small enough that slack in one constraint does not offset a violation of another. */
const SLACK_WEIGHT = 1e-4;

/** Ranks a scenario with stuck processes after the other feasible ones, and before the infeasible ones. */
const STUCK_EXCESS = 1e-13;

export interface Score {
  /** Lower is better. Infinity if the scenario failed or has no value. */
  readonly cost: number;
  /** For each constraint, the distance beyond its bound, relative to the bound; negative if it is satisfied. */
  readonly excesses: readonly number[];
  /** The standard error of each excess. */
  readonly errors: readonly number[];
}

/** `moments` has the goal's metric and then each constraint's; it is null for a scenario that is ruled out. */
export function computeScore(
  moments: readonly Moments[] | null,
  goal: Goal,
  constraints: readonly Constraint[],
): Score {
  if (!moments || moments.some(({ n }) => n === 0)) return { cost: Infinity, excesses: [Infinity], errors: [0] };
  const [objective, ...constrained] = moments;
  const getScale = (i: number): number => Math.abs(constraints[i].bound) || 1;
  return {
    cost: goal.direction === 'minimize' ? objective.mean : -objective.mean,
    excesses: constraints.map(
      ({ relation, bound }, i) =>
        ((relation.startsWith('<') ? 1 : -1) * (constrained[i].mean - bound)) / getScale(i) +
        (relation.endsWith('=') ? -BOUND_TOLERANCE : BOUND_TOLERANCE),
    ),
    errors: constrained.map(({ n, variance }, i) => Math.sqrt(variance / n) / getScale(i) || 0),
  };
}

/** Adds the implicit constraint that no process is stuck, since the means omit its wait. */
export function addStuckConstraint({ cost, excesses, errors }: Score, isStuck: boolean): Score {
  return { cost, excesses: [...excesses, isStuck ? STUCK_EXCESS : 0], errors: [...errors, 0] };
}

/** `margin` tightens each constraint by that many standard errors. */
export function computeViolation({ excesses, errors }: Score, margin: number): number {
  return excesses.reduce((sum, excess, i) => sum + Math.max(0, excess + margin * errors[i]), 0);
}

/** Increases with every excess, also where the constraints are satisfied. */
export function computeTightness(score: Score): number {
  return computeViolation(score, 0) + SLACK_WEIGHT * score.excesses.reduce((sum, excess) => sum + excess, 0);
}

/** Negative if `a` is better than `b`. */
export function compareScores(a: Score, b: Score, margin: number): number {
  return (
    computeViolation(a, margin) - computeViolation(b, margin) ||
    a.cost - b.cost ||
    computeTightness(a) - computeTightness(b) ||
    0
  );
}

export function findBest<T extends { readonly score: Score }>(items: readonly T[], margin: number): T {
  return items.reduce((best, item) => (compareScores(item.score, best.score, margin) < 0 ? item : best));
}
