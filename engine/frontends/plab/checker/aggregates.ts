/** Iteration over a range, list or array: `for`, `sum`, `min`, `max`, `count` and `shortest`. */
import type { Domain, Expression } from '../../../ir/nodes.ts';
import type { Expr, ExprOf, Name, Range } from '../syntax/tree.ts';
import { listIrNodes } from '../../../ir/traversal.ts';
import { recordEffect } from './effects.ts';
import type { Cells } from './entities.ts';
import { checkCondition, checkNumber } from './expressions.ts';
import {
  addLocal,
  defineSymbol,
  defineLocal,
  toGuardedContext,
  createNestedContext,
  type CheckContext,
} from './check-context.ts';
import { getNextDimensionSize, createCellRef, resolvePath, toValueExpression } from './paths.ts';
import { tryCheck, abortCheck } from './state.ts';
import { BOOL, convertToType, abortIfInvalid, createLiteral, NUMBER, UNKNOWN } from './types.ts';
import { buildSizeExpression, getFlatRange } from './ragged-arrays.ts';

export interface Iteration {
  readonly local: number;
  readonly over: Domain;
  /** For an array, `local` is the subscript and `element` is the cell or row that it selects. */
  readonly element?: Cells;
}

function createArrayIteration(
  context: CheckContext,
  variable: Name,
  array: Cells,
  size: number,
  node: Range,
): Required<Iteration> {
  const span = context.checker.span(node);
  // The subscripts that pick the row are evaluated again for each element.
  if (listIrNodes(array.subscripts).some(({ kind }) => kind === 'draw')) context.checker.fail('draw-picks-row', node);
  const local = addLocal(context, variable, NUMBER);
  const subscript: Expression = { kind: 'local', index: local, type: NUMBER, span };
  const length = buildSizeExpression(array, size, span);
  const range = getFlatRange(context.checker, array, length) ?? { array, from: createLiteral(1, span), to: length };
  const element = { ...range.array, subscripts: [...range.array.subscripts, subscript] };
  return { local, over: { kind: 'range', from: range.from, to: range.to }, element };
}

function createIteration(context: CheckContext, variable: Name, node: Expr, visible: Range): Iteration {
  if (node.kind === 'range') {
    const over = {
      kind: 'range',
      from: checkNumber(context, node.first),
      to: checkNumber(context, node.last),
    } as const;
    return { local: defineLocal(context, variable, NUMBER, visible), over };
  }
  const resolved = resolvePath(context, node);
  if (resolved.kind === 'table') {
    const [from, to] = [1, resolved.rowNames.length].map((bound) => createLiteral(bound, context.checker.span(node)));
    return { local: defineLocal(context, variable, NUMBER, visible), over: { kind: 'range', from, to } };
  }
  const size = resolved.kind === 'cells' ? getNextDimensionSize(resolved) : undefined;
  if (resolved.kind === 'cells' && size !== undefined)
    return createArrayIteration(context, variable, resolved, size, node);
  if (resolved.kind !== 'cells' || resolved.of.table !== 'lists') {
    return context.checker.fail('domain-expected', node, { text: context.checker.excerpt(node) });
  }
  const over = { kind: 'members', list: createCellRef(context, resolved, node) } as const;
  return { local: defineLocal(context, variable, resolved.of.shape().type, visible), over };
}

/** Defines `variable` in `context`, unless the iteration has an `element`, which the caller must define. */
export function checkIteration(
  context: CheckContext,
  variable: Name,
  node: Expr,
  visible: Range,
): Iteration | undefined {
  const iteration = tryCheck(() => createIteration(context, variable, node, visible));
  if (!iteration) defineLocal(context, variable, UNKNOWN, visible);
  return iteration;
}

export function defineElementAlias(context: CheckContext, variable: Name, cells: Cells, visible: Range): void {
  defineSymbol(context, variable, 'local', visible, { kind: 'element', cells });
}

type AggregateName = 'sum' | 'min' | 'max' | 'count';
type Aggregated = Iteration & { value: Expression };

function checkComprehension(outer: CheckContext, node: ExprOf<'each'>, name: AggregateName): Aggregated {
  const context = createNestedContext(outer);
  const iteration = checkIteration(context, node.variable, node.over, node.value);
  if (iteration?.element) defineElementAlias(context, node.variable, iteration.element, node.value);
  const value = (name === 'count' ? checkCondition : checkNumber)(toGuardedContext(context), node.value);
  return iteration ? { ...iteration, value } : abortCheck();
}

/** A matrix is aggregated row by row. */
function aggregateCells(context: CheckContext, array: Cells, node: Range, name: AggregateName): Expression {
  const size = getNextDimensionSize(array);
  if (size === undefined)
    return convertToType(context.checker, toValueExpression(context, array, node), name === 'count' ? BOOL : NUMBER);
  const { local, over, element } = createArrayIteration(
    context,
    { ...node, text: '', draft: false },
    array,
    size,
    node,
  );
  const value = aggregateCells(context, element, node, name);
  const countsRows = name === 'count' && value.kind === 'aggregate';
  return { kind: 'aggregate', name: countsRows ? 'sum' : name, local, over, value, type: NUMBER, span: value.span };
}

export function checkAggregate(context: CheckContext, call: ExprOf<'call'>, name: AggregateName): Expression {
  const [node] = call.args.items;
  const span = context.checker.span(call);
  if (node.kind === 'each') {
    const { local, over, value } = checkComprehension(context, node, name);
    abortIfInvalid([value]);
    return { kind: 'aggregate', name, local, over, value, type: NUMBER, span };
  }
  const resolved = resolvePath(context, node);
  if (resolved.kind === 'cells' && resolved.of.table === 'variables' && getNextDimensionSize(resolved) !== undefined) {
    return { ...aggregateCells(context, resolved, node, name), span };
  }
  if (resolved.kind === 'value' && name !== 'count') return convertToType(context.checker, resolved.value, NUMBER);
  return context.checker.fail('aggregate-expected', node, { name, text: context.checker.excerpt(node) });
}

export function checkShortest(context: CheckContext, call: ExprOf<'call'>): Expression {
  const [node] = call.args.items;
  const resolved = resolvePath(context, node);
  if (resolved.kind !== 'cells' || resolved.of.table !== 'resources' || getNextDimensionSize(resolved) === undefined) {
    return context.checker.fail('resources-expected', node, { text: context.checker.excerpt(node) });
  }
  recordEffect(context, 'resource', call);
  return { kind: 'shortest', resource: resolved.of.index, type: NUMBER, span: context.checker.span(call) };
}
