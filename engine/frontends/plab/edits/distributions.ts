/** A value as a distribution with a field for each parameter. */
import { createDensity, type Density } from '../../../base/random/density.ts';
import { isDraw, hasPairArguments } from '../builtins.ts';
import type { Expr, ExprOf, SyntaxTree } from '../syntax/tree.ts';
import { appendToList } from './blocks.ts';
import { evaluateConstantSyntax } from './constants.ts';
import { createListRemoval } from './edit.ts';
import type { Field, ValueField } from './fields.ts';
import { BLANK, createSlot } from './slots.ts';
import { DRAWS } from '../../../base/random/signatures.ts';

/** In the order of the picker. */
export const DISTRIBUTION_NAMES = [
  'spread',
  'exponential',
  'uniform',
  'normal',
  'triangular',
  'erlang',
  'lognormal',
  'gamma',
  'weibull',
  'pareto',
  'beta',
  'randint',
  'poisson',
  'binomial',
  'geometric',
  'discrete',
  'continuous',
] as const;

export type DistributionName = (typeof DISTRIBUTION_NAMES)[number];

export interface DistributionCall {
  readonly law: DistributionName;
  /** Value-probability pairs are flattened. */
  readonly args: readonly Expr[];
}

/** Returns null unless `value` is a single distribution call with the correct argument count. */
export function matchDistributionCall(value: Expr | null): DistributionCall | null {
  if (value?.kind === 'binary' && value.operator === '±') return { law: 'spread', args: [value.left, value.right] };
  if (value?.kind !== 'call') return null;
  const distribution = DISTRIBUTION_NAMES.find((name) => name === value.callee.text.toLowerCase());
  if (!distribution || !isDraw(distribution)) return null;
  const { items } = value.args;
  const pairs = items.filter((item) => item.kind === 'pair');
  if (!hasPairArguments(distribution))
    return pairs.length === 0 && items.length === DRAWS[distribution].length
      ? { law: distribution, args: items }
      : null;
  const args = pairs.flatMap((pair) => [pair.value, pair.probability]);
  return pairs.length > 0 && pairs.length === items.length ? { law: distribution, args } : null;
}

export function getCallDensity(tree: SyntaxTree, { law: distribution, args }: DistributionCall): Density | null {
  const values = args.map((arg) => evaluateConstantSyntax(tree, arg)).filter((value) => value !== null);
  return values.length === args.length ? createDensity(distribution, values) : null;
}

function createParameterField(name: string, value: Expr): ValueField {
  return { kind: 'value', key: `law.${name}`, expects: 'number', slot: createSlot(value) };
}

function createTableField(
  text: string,
  distribution: 'discrete' | 'continuous',
  { args }: ExprOf<'call'>,
  flat: readonly Expr[],
): Field {
  const entries = args.items.map((_, row) => ({
    fields: DRAWS[distribution].map((name, column) => createParameterField(name, flat[2 * row + column])),
    remove: args.items.length > 1 ? () => [createListRemoval(text, args.items, row)] : null,
  }));
  const additions = [{ key: 'row', add: () => [{ ...appendToList(args, args.from, `${BLANK}: ${BLANK}`), mark: 2 }] }];
  return { kind: 'entries', key: 'table', entries, additions };
}

export function createDistributionFields(
  text: string,
  value: Expr,
  { law: distribution, args }: DistributionCall,
): Field[] {
  if (hasPairArguments(distribution) && value.kind === 'call')
    return [createTableField(text, distribution, value, args)];
  const names: readonly string[] = distribution === 'spread' ? ['mean', 'spread'] : DRAWS[distribution];
  return names.map((name, i) => createParameterField(name, args[i]));
}
