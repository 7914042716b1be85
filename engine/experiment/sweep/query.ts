/** The query of a sweep: a metric to minimise or maximise, and constraints. */
import { UserError } from '../../base/user-error.ts';
import { readTypedNumber } from '../../base/i18n/typed-number.ts';
import { createNameLookup } from '../../ir/names.ts';
import type { FitShape } from './fit.ts';
import { rejectAmbiguousCommas } from './values.ts';

export const RELATIONS = ['<', '<=', '>', '>='] as const;

/** A `metric`, here and in a goal, may also be a varied parameter. */
export interface Constraint {
  readonly metric: string;
  readonly relation: (typeof RELATIONS)[number];
  readonly bound: number;
}

export interface Goal {
  readonly metric: string;
  readonly direction: 'minimize' | 'maximize';
}

export interface SweepQuery {
  readonly goal: Goal | null;
  readonly constraints: readonly Constraint[];
  /** Further metrics to show. */
  readonly shown: readonly string[];
  /** The curve to fit to each metric of a one-factor sweep. */
  readonly fit?: FitShape;
}

/** `Teller.wait.mean < 2` */
export function readConstraint(text: string): Constraint {
  const [metric, sign, rest = '', ...more] = text
    .replace('≤', '<=')
    .replace('≥', '>=')
    .split(/([<>]=?)/)
    .map((part) => part.trim());
  const relation = RELATIONS.find((known) => known === sign);
  rejectAmbiguousCommas([rest]);
  const bound = readTypedNumber(rest);
  if (!metric || !relation || !Number.isFinite(bound) || more.length > 0)
    throw UserError.usage('sweep:bad-constraint', { text });
  return { metric, relation, bound };
}

export function listQueryMetrics({ goal, constraints, shown }: SweepQuery): string[] {
  return [...new Set([...(goal ? [goal.metric] : []), ...constraints.map(({ metric }) => metric), ...shown])];
}

/** Gives each metric its name as `known` spells it. */
export function resolveSweepQuery({ goal, constraints, shown }: SweepQuery, known: readonly string[]): SweepQuery {
  const find = createNameLookup(known, String);
  const resolveMetric = (metric: string): string => {
    const name = find(metric);
    if (name === undefined) throw UserError.usage('advice:unknown-metric', { metric });
    return name;
  };
  return {
    goal: goal && { ...goal, metric: resolveMetric(goal.metric) },
    constraints: constraints.map((constraint) => ({ ...constraint, metric: resolveMetric(constraint.metric) })),
    shown: shown.map(resolveMetric),
  };
}
