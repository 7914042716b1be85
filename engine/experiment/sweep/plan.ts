/** Expands a sweep into run requests. */
import { UserError } from '../../base/user-error.ts';
import type { CheckedModel } from '../../ir/model.ts';
import { createNameLookup } from '../../ir/names.ts';
import type { RunRequest } from '../result.ts';
import { MAX_SCENARIO_COUNT } from './values.ts';
import { findParameterCell, listParameterCells } from '../../ir/parameter-cells.ts';

export interface Factor {
  /** A `param`, one of its cells, or `P.priority`. */
  readonly name: string;
  /** As model text. */
  readonly values: readonly string[];
}

export interface SweepPlan {
  readonly base: RunRequest;
  readonly factors: readonly Factor[];
}

export interface Scenario {
  /** One for each factor. */
  readonly values: readonly string[];
  /** `tellers = 2, rate = 0.5` */
  readonly label: string;
  readonly request: RunRequest;
}

/** Every `count`-th scenario, from the one numbered `index` (from 1). */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export function listFactorNames(model: CheckedModel): string[] {
  return [
    ...model.parameters.map(({ name }) => name),
    ...[...model.processTypes, ...model.transitions].map(({ name }) => `${name}.priority`),
    ...listParameterCells(model).map(({ name }) => name),
  ];
}

/** Replaces each factor's name with its spelling in `model`. */
export function resolveFactors(model: CheckedModel, factors: readonly Factor[]): Factor[] {
  const names = listFactorNames(model);
  const find = createNameLookup(names, String);
  const resolved = factors.map(({ name: typed, values }) => {
    const name = find(typed) ?? findParameterCell(model, typed)?.name;
    if (name === undefined)
      throw UserError.usage('sweep:unknown-factor', { name: typed, known: names.slice(0, 20).join(', ') });
    return { name, values };
  });
  const duplicate = resolved.find(({ name }, i) => resolved.findIndex((other) => other.name === name) < i);
  if (duplicate) throw UserError.usage('sweep:varied-twice', { name: duplicate.name });
  return resolved;
}

export function countScenarios(factors: readonly Factor[]): number {
  return factors.reduce((count, { values }) => count * values.length, 1);
}

/** Every combination, with the last factor changing fastest. All share the seed, and so their random numbers. */
export function listScenarios({ base, factors }: SweepPlan): Scenario[] {
  if (countScenarios(factors) > MAX_SCENARIO_COUNT)
    throw UserError.usage('sweep:too-many', { most: MAX_SCENARIO_COUNT });
  const names = factors.map(({ name }) => name);
  const varied = createNameLookup(names, String);
  const fixed = (base.overrides.set ?? []).filter(([name]) => varied(name) === undefined);
  return factors
    .reduce<string[][]>((heads, { values }) => heads.flatMap((head) => values.map((value) => [...head, value])), [[]])
    .map((values) => {
      const set = values.map((value, i) => [names[i], value] as const);
      return {
        values,
        label: set.map((pair) => pair.join(' = ')).join(', '),
        request: { ...base, overrides: { ...base.overrides, set: [...fixed, ...set] } },
      };
    });
}

export function withReplications(scenario: Scenario, replications: number): Scenario {
  const { request } = scenario;
  return { ...scenario, request: { ...request, overrides: { ...request.overrides, replications } } };
}

export function selectShard<T>(scenarios: readonly T[], { index, count }: Shard): T[] {
  return scenarios.filter((_, i) => i % count === index - 1);
}
