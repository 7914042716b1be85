/** The design form's state, and its conversion to and from a plan. */
import type { DesignPlan } from '../../../../engine/experiment/design/plan.ts';
import type { CheckedModel } from '../../../../engine/ir/model.ts';
import { findParameterCell } from '../../../../engine/ir/parameter-cells.ts';
import { buildBaseRequest, getDefaultReplications } from '../common/base-request.ts';

export interface RangeField {
  name: string;
  low: number | null;
  high: number | null;
}

export interface DesignForm extends Required<{ -readonly [Key in 'type' | 'axial']: DesignPlan[Key] }> {
  factors: RangeField[];
  /** Separated by semicolons or commas. */
  generators: string;
  /** Null for the defaults. */
  order: number | null;
  replications: number | null;
  /** Empty until one is selected. */
  response: string;
}

export function createDesignForm(plan?: DesignPlan, response = ''): DesignForm {
  return {
    factors: plan?.factors.map((factor) => ({ ...factor })) ?? [],
    type: plan?.type ?? 'full',
    axial: plan?.axial ?? 'face',
    generators: plan?.generators?.join('; ') ?? '',
    order: plan?.order ?? null,
    replications: plan?.base.overrides.replications ?? null,
    response,
  };
}

/** Suggests a range around the value of `name` in `model`. That of an integer has an integer centre. */
export function createRangeField(model: CheckedModel, name: string): RangeField {
  const value = findParameterCell(model, name)?.value;
  if (typeof value !== 'number') return { name, low: -1, high: 1 };
  if (value === 0 || value === 1) return { name, low: value, high: value + 2 };
  const offset = Number.isInteger(value) ? Math.ceil(Math.abs(value) / 5) : Math.abs(value) / 5;
  return { name, low: Number((value - offset).toPrecision(12)), high: Number((value + offset).toPrecision(12)) };
}

/** Returns null if a level is missing. */
export function buildDesignPlan(form: DesignForm, model: CheckedModel): DesignPlan | null {
  const { type, axial, order, replications } = form;
  const factors = form.factors.flatMap(({ name, low, high }) =>
    low === null || high === null ? [] : { name, low, high },
  );
  if (factors.length < form.factors.length) return null;
  return {
    base: buildBaseRequest(model, [form.response], replications ?? getDefaultReplications(model)),
    factors,
    type,
    ...(type === 'fractional' && { generators: form.generators.split(/[;,]/).filter((text) => text.trim()) }),
    ...(type === 'composite' && { axial }),
    ...(order !== null && { order }),
  };
}
