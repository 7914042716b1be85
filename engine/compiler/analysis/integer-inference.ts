/**
 * Infers which expressions are integers in every run. Their sums need no rounding correction, and as counts they need
 * no integer check.
 */
import type { Distribution, Expression, Target } from '../../ir/nodes.ts';
import type { CheckedModel, Scope } from '../../ir/model.ts';
import type { NodesByScope, Node } from './scopes.ts';

export type IntegerPredicate = (expression: Expression, scope: Scope) => boolean;

/** A variable, a local, a function's result, or the attributes of all tokens. */
type StorageLocation = object;

/** An assignment of `value` to `destination`. A null `value` represents an arbitrary number. */
interface DataFlow {
  readonly into: StorageLocation;
  readonly value: Expression | null;
  readonly scope: Scope;
}

export const INTEGER_DISTRIBUTIONS: ReadonlySet<Distribution> = new Set([
  'randint',
  'pick',
  'poisson',
  'binomial',
  'geometric',
]);
const MAX_ITERATION_COUNT = 12;

function getStorageLocation(model: CheckedModel, node: Expression | Target, scope: Scope): StorageLocation | null {
  if (node.kind === 'local') return scope.locals[node.index];
  if (node.kind === 'variable') return model.variables[node.ref.index];
  if (node.kind === 'attribute') return model.processTypes[node.processType].locals[node.index];
  if (node.kind === 'call') return model.functions[node.index];
  return node.kind === 'tokenAttribute' ? model.tokenAttributes : null;
}

function getNodeDataFlows(model: CheckedModel, node: Node, scope: Scope): DataFlow[] {
  const createFlow = (location: StorageLocation, value: Expression | null): DataFlow => ({
    into: location,
    value,
    scope,
  });
  const createArgumentFlows = (callee: Scope, args: readonly Expression[]): DataFlow[] =>
    args.map((arg, i) => createFlow(callee.locals[i], arg));
  switch (node.kind) {
    case 'assign': {
      const location = getStorageLocation(model, node.target, scope);
      return location ? [createFlow(location, node.operator === '/=' ? null : node.value)] : [];
    }
    case 'call':
      return createArgumentFlows(model.functions[node.index], node.args);
    case 'create':
    case 'start':
      return createArgumentFlows(model.processTypes[node.processType], node.args);
    case 'procedure':
      return node.bindings.map(({ local, value }) => createFlow(scope.locals[local], value));
    case 'for':
    case 'aggregate':
      return node.over.kind === 'range' ? [createFlow(scope.locals[node.local], node.over.from)] : [];
    default:
      return [];
  }
}

function collectDataFlows(model: CheckedModel, code: NodesByScope): DataFlow[] {
  return [
    ...model.variables.flatMap((destination) =>
      (destination.initial ?? []).map((value) => ({ into: destination, value, scope: model })),
    ),
    ...model.functions.map((destination) => ({ into: destination, value: destination.value, scope: destination })),
    ...model.starts.flatMap(({ processType, args }) =>
      args.map((value, i) => ({ into: model.processTypes[processType].locals[i], value, scope: model })),
    ),
    ...[...code].flatMap(([scope, nodes]) => nodes.flatMap((node) => getNodeDataFlows(model, node, scope))),
  ];
}

function createIntegerPredicate(
  model: CheckedModel,
  isFractional: (location: StorageLocation) => boolean,
): IntegerPredicate {
  const cache = new Map<Expression, boolean>();
  const isInteger: IntegerPredicate = (node, scope) =>
    cache.getOrInsertComputed(node, () => node.type.kind !== 'number' || inferInteger(node, scope));

  function inferInteger(node: Expression, scope: Scope): boolean {
    const areIntegers = (operands: readonly Expression[]): boolean =>
      operands.every((operand) => isInteger(operand, scope));
    const location = getStorageLocation(model, node, scope);
    if (location) return !isFractional(location);
    switch (node.kind) {
      case 'literal':
        return Number.isInteger(node.value);
      case 'negate':
        return areIntegers([node.operand]);
      case 'binary':
        return node.operator !== '/' && node.operator !== '^' && areIntegers([node.left, node.right]);
      case 'conditional':
        return areIntegers([node.then, node.otherwise]);
      case 'math':
        return (
          ['floor', 'ceil', 'round'].includes(node.name) ||
          (['abs', 'min', 'max', 'sum'].includes(node.name) && areIntegers(node.args))
        );
      case 'aggregate':
        return areIntegers([node.value]);
      case 'draw':
        return node.distribution === 'discrete'
          ? areIntegers(node.args.filter((_, i) => i % 2 === 0))
          : INTEGER_DISTRIBUTIONS.has(node.distribution);
      case 'processProperty':
        return node.property === 'number';
      case 'resourceProperty':
      case 'resourceCount':
      case 'listProperty':
      case 'processCount':
      case 'placeCount':
      case 'firings':
      case 'raggedIndex':
      case 'shortest':
        return true;
      default:
        return false;
    }
  }
  return isInteger;
}

/**
 * Optimistic fixed-point iteration: a location is assumed to hold integers until a possibly fractional value flows into
 * it.
 */
export function inferIntegers(model: CheckedModel, code: NodesByScope): IntegerPredicate {
  const flows = collectDataFlows(model, code);
  const fractional = new Set<StorageLocation>();
  for (let iteration = 0; iteration < MAX_ITERATION_COUNT; iteration++) {
    const isInteger = createIntegerPredicate(model, (location) => fractional.has(location));
    const previousSize = fractional.size;
    for (const { into: destination, value, scope } of flows)
      if (!value || !isInteger(value, scope)) fractional.add(destination);
    if (fractional.size === previousSize) return isInteger;
  }
  return createIntegerPredicate(model, () => true);
}
