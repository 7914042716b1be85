/** The sweep form's state, and its conversion to a plan and a question. */
import { UserError } from '../../../../engine/base/user-error.ts';
import type { FitShape } from '../../../../engine/experiment/sweep/fit.ts';
import type { SweepPlan } from '../../../../engine/experiment/sweep/plan.ts';
import type { Constraint, Goal, SweepQuery } from '../../../../engine/experiment/sweep/query.ts';
import { readValues } from '../../../../engine/experiment/sweep/values.ts';
import { findParameterCell } from '../../../../engine/ir/parameter-cells.ts';
import type { CheckedModel } from '../../../../engine/ir/model.ts';
import { buildBaseRequest, getDefaultReplications } from '../common/base-request.ts';

export interface FactorField {
  name: string;
  text: string;
}

export interface SweepForm {
  factors: FactorField[];
  /** Null for the model's default. */
  replications: number | null;
  direction: Goal['direction'];
  /** Empty for no goal. */
  goal: string;
  constraints: { metric: string; relation: Constraint['relation']; bound: number | null }[];
  /** The chart's metric; empty until one is selected. */
  shown: string;
  /** Empty for no fitted curve. */
  fit: FitShape | '';
}

export const createEmptyForm = (): SweepForm => ({
  factors: [],
  replications: null,
  direction: 'minimize',
  goal: '',
  constraints: [],
  shown: '',
  fit: '',
});

export function restoreForm({ base, factors }: SweepPlan, { goal, constraints, shown, fit }: SweepQuery): SweepForm {
  return {
    factors: factors.map(({ name, values }) => ({ name, text: values.join('; ') })),
    replications: base.overrides.replications ?? null,
    direction: goal?.direction ?? 'minimize',
    goal: goal?.metric ?? '',
    constraints: constraints.map((constraint) => ({ ...constraint })),
    shown: shown[0] ?? '',
    fit: fit ?? '',
  };
}

function suggestFactorValues(value: unknown): string {
  if (typeof value === 'boolean') return 'false; true';
  if (typeof value !== 'number') return value === undefined ? '-1..1' : JSON.stringify(value);
  if (Number.isInteger(value) && value >= 0 && value <= 10)
    return `${Math.min(value, Math.max(1, value - 1))}..${value + 2}`;
  return [0.8, 0.9, 1, 1.1, 1.2]
    .map((share) => (Number.isInteger(value) ? Math.round(value * share) : Number((value * share).toPrecision(6))))
    .join('; ');
}

/** Returns a field for `name`, with suggested values around its value in `model`. */
export function createFactorField(model: CheckedModel, name: string): FactorField {
  return { name, text: suggestFactorValues(findParameterCell(model, name)?.value) };
}

/** As `createFactorField`, except that an array of numbers gets a range, which an optimisation applies to each cell. */
export function createSearchField(model: CheckedModel, name: string): FactorField {
  const value = findParameterCell(model, name)?.value;
  const cells: unknown[] = Array.isArray(value) ? (value as unknown[]).flat(Infinity) : [];
  if (cells.length === 0 || !cells.every((cell) => typeof cell === 'number')) return createFactorField(model, name);
  const low = cells.reduce((a, b) => Math.min(a, b));
  const high = cells.reduce((a, b) => Math.max(a, b));
  const bounds = [Math.min(low / 2, low * 2), Math.max(high / 2, high * 2) || 1];
  const isInteger = cells.every(Number.isInteger);
  return {
    name,
    text: bounds.map((bound) => (isInteger ? Math.ceil(bound) : Number(bound.toPrecision(6)))).join('..'),
  };
}

export function parseFieldValues({ text }: FactorField): string[] | UserError {
  try {
    return readValues(text);
  } catch (error) {
    return UserError.from(error);
  }
}

export function listFormMetrics({ goal, constraints }: SweepForm): string[] {
  return [goal, ...constraints.map(({ metric }) => metric)];
}

/** Returns null if any factor field is invalid. */
export function buildPlanFromForm(form: SweepForm, model: CheckedModel): SweepPlan | null {
  const factors = form.factors.flatMap((field) => {
    const values = parseFieldValues(field);
    return values instanceof UserError ? [] : { name: field.name, values };
  });
  if (factors.length === 0 || factors.length < form.factors.length) return null;
  const replications = form.replications ?? getDefaultReplications(model);
  return { base: buildBaseRequest(model, listFormMetrics(form), replications), factors };
}

/** Omits incomplete constraints, and names that are not in `knownNames`. */
export function buildQuestionFromForm(
  { direction, goal, constraints, shown: chartMetric }: SweepForm,
  knownNames: readonly string[],
  headline: readonly string[],
): SweepQuery {
  return {
    goal: knownNames.includes(goal) ? { metric: goal, direction } : null,
    constraints: constraints.flatMap(({ metric, relation, bound }) =>
      bound !== null && knownNames.includes(metric) ? { metric, relation, bound } : [],
    ),
    shown: [chartMetric, ...headline].filter((name) => knownNames.includes(name)),
  };
}
