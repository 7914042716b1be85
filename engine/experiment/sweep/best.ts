/** Selects the best scenario under constraints, and those statistically indistinguishable from it. */
import { estimateDifference, type ReplicationValues } from '../../statistics/difference.ts';
import { computeMoments, summarizeMoments } from '../../statistics/summary.ts';
import { classifyDifferences } from '../../statistics/verdicts.ts';
import type { Constraint, Goal } from './query.ts';

/** `doubtful`: some constraint's bound lies inside its metric's 95 % interval, or there is no interval. */
export type Feasibility = 'met' | 'doubtful' | 'broken';

export interface Candidate {
  readonly overloaded: boolean;
  readonly stuck: boolean;
  readonly deadlocked: boolean;
  readonly read: (metric: string) => ReplicationValues;
}

export interface BestSelection<C> {
  readonly best: C;
  /** The candidates that are neither significantly worse than `best` nor shown to violate a constraint. */
  readonly ties: readonly C[];
}

function isSatisfied(value: number, { relation, bound }: Constraint): boolean {
  return { '<': value < bound, '<=': value <= bound, '>': value > bound, '>=': value >= bound }[relation];
}

function computeMean({ values }: ReplicationValues): number {
  return summarizeMoments(computeMoments(values)).mean ?? NaN;
}

function checkConstraint({ values, random }: ReplicationValues, constraint: Constraint): Feasibility {
  const { mean, halfWidth } = summarizeMoments(computeMoments(values));
  if (mean === null) return 'broken';
  const margin = random ? (halfWidth ?? Infinity) : 0;
  const [low, high] = [mean - margin, mean + margin].map((end) => isSatisfied(end, constraint));
  return low && high ? 'met' : low || high ? 'doubtful' : 'broken';
}

export function checkFeasibility({ read }: Candidate, constraints: readonly Constraint[]): Feasibility {
  const each = constraints.map((constraint) => checkConstraint(read(constraint.metric), constraint));
  return each.includes('broken') ? 'broken' : each.includes('doubtful') ? 'doubtful' : 'met';
}

/** Returns the `candidates` that satisfy `predicate`, or all if none does. */
function filterOrKeepAll<C>(candidates: readonly C[], predicate: (candidate: C) => boolean): readonly C[] {
  return candidates.some(predicate) ? candidates.filter(predicate) : candidates;
}

/**
 * Selects from the scenarios whose intervals satisfy `constraints`, or else from those whose means do. An overloaded or
 * blocked scenario, whose means omit the longest waits, is eligible only if no other remains. A scenario that deadlocks
 * in any replication is never eligible.
 */
export function chooseBest<C extends Candidate>(
  candidates: readonly C[],
  goal: Goal,
  constraints: readonly Constraint[],
): BestSelection<C> | null {
  const sign = goal.direction === 'minimize' ? 1 : -1;
  const getCost = ({ read }: C): number => sign * computeMean(read(goal.metric));
  const possible = filterOrKeepAll(
    candidates.filter(
      (candidate) =>
        !candidate.deadlocked &&
        !Number.isNaN(getCost(candidate)) &&
        checkFeasibility(candidate, constraints) !== 'broken',
    ),
    ({ overloaded, stuck }) => !overloaded && !stuck,
  );
  const likely = possible.filter(({ read }) =>
    constraints.every((constraint) => isSatisfied(computeMean(read(constraint.metric)), constraint)),
  );
  const eligible = filterOrKeepAll(likely, (candidate) => checkFeasibility(candidate, constraints) === 'met');
  if (eligible.length === 0) return null;
  const best = eligible.reduce((leader, candidate) => (getCost(candidate) < getCost(leader) ? candidate : leader));

  const worse = sign > 0 ? 'higher' : 'lower';
  const others = possible.filter((candidate) => candidate !== best);
  const verdicts = classifyDifferences(
    others.map(({ read }) => estimateDifference(best.read(goal.metric), read(goal.metric))),
  );
  return { best, ties: others.filter((_, i) => verdicts[i].verdict !== worse) };
}
