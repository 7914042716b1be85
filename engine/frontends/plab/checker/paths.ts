/**
 * Resolves names, subscripts and members. A path may denote a value, an array, a resource, a process type or a metric.
 */
import { printNumber } from '../../../base/numbers/print.ts';
import { isBuiltin, formatBuiltinSignature } from '../builtins.ts';
import type { Expression, Ref } from '../../../ir/nodes.ts';
import type { Code } from '../reporter.ts';
import type { Expr, ExprOf, Range } from '../syntax/tree.ts';
import { storeArrayLiteral } from './arrays.ts';
import { getFlatCellIndex, isSubscript } from './constants.ts';
import { resolveContextualName, rejectMisplacedName, hasContextualShadowing } from './contextual.ts';
import { recordCall } from './effects.ts';
import type { Cells, Entity, EntityOf, Stored, Table } from './entities.ts';
import { checkExpression, checkNumber } from './expressions.ts';
import { resolveUnitMeasure, type Measure } from './metrics.ts';
import type { CheckContext } from './check-context.ts';
import { reportUnknownName, findEntity, createVisibilityPredicate } from './lookup.ts';
import { resolveMember } from './members.ts';
import { tryCheck, abortCheck } from './state.ts';
import { abortIfInvalid, getLiteralNumber } from './types.ts';
import { isArrayArithmetic } from './array-arithmetic.ts';
import { getKnownRowLength, readRaggedCell } from './ragged-arrays.ts';
import { checkRowSubscript } from './tables.ts';

export type ResolvedPath =
  | { readonly kind: 'value'; readonly value: Expression }
  | { readonly kind: 'token' }
  | Cells
  | Measure
  | EntityOf<
      | 'table'
      | 'level'
      | 'function'
      | 'procedure'
      | 'process'
      | 'source'
      | 'tokenAttribute'
      | 'place'
      | 'transition'
      | 'segment'
      | 'copy'
    >;

export function wrapValue(value: Expression): ResolvedPath {
  abortIfInvalid([value]);
  return { kind: 'value', value };
}

function toCells(of: Stored): Cells {
  return { kind: 'cells', of, subscripts: [] };
}

export function resolveEntity(context: CheckContext, entity: Entity, node: Range): ResolvedPath {
  const { checker } = context;
  const span = checker.span(node);
  switch (entity.kind) {
    case 'stored':
      if (entity.initializationOrder >= context.initializationOrder)
        checker.fail('not-set-yet', node, { name: entity.name });
      return toCells(entity);
    case 'element':
      return entity.cells;
    case 'constant': {
      const value = entity.value();
      return value.kind === 'stored' ? toCells(value) : wrapValue({ ...value, span });
    }
    case 'local':
      return wrapValue({ kind: 'local', index: entity.index, type: entity.type(), span });
    case 'output':
      if (context.runsIn !== 'output') checker.fail('only-in-outputs', node, { text: checker.excerpt(node) });
      return wrapValue({ kind: 'output', ...entity.read(), span });
    default:
      return entity;
  }
}

function resolveName(context: CheckContext, node: ExprOf<'name'>, reservedWords: readonly string[]): ResolvedPath {
  const { checker, names } = context;
  const visible = createVisibilityPredicate(node);
  const contextual = resolveContextualName(context, node);
  const entity = findEntity(
    checker,
    names,
    node,
    contextual ? (found) => visible(found) && hasContextualShadowing(context, found, node) : visible,
  );
  if (entity) return resolveEntity(context, entity, node);
  if (contextual) return contextual;
  rejectMisplacedName(context, node);
  const builtin = node.text.toLowerCase();
  if (findEntity(checker, names, node)) checker.fail('used-before-let', node, { name: node.text });
  if (isBuiltin(builtin))
    checker.fail('call-expected', node, { name: node.text, signature: formatBuiltinSignature(builtin) });
  return reportUnknownName(checker, node, () => [...names.listNames(visible), ...reservedWords], 'unknown-name');
}

/**
 * The size of the next dimension, or undefined if this is one cell. For a ragged row that is selected at run time, it is
 * the greatest size.
 */
export function getNextDimensionSize(cells: Cells): number | undefined {
  return getKnownRowLength(cells) ?? cells.of.shape().dimensions.at(cells.subscripts.length);
}

export function checkRange(context: CheckContext, subscript: Expression, size: number): void {
  const index = getLiteralNumber(subscript);
  if (index === undefined || context.isGuarded || isSubscript(index, size)) return;
  context.checker.fail('index-out-of-range', subscript.span, { index: printNumber(index), size });
}

function resolveIndex(context: CheckContext, node: ExprOf<'index'>): ResolvedPath {
  const object = tryCheck(() => resolvePath(context, node.object));
  const subscripts = node.subscripts.map((subscript) => checkNumber(context, subscript));
  abortIfInvalid(subscripts);
  return subscripts.reduce((resolved: ResolvedPath, subscript, position): ResolvedPath => {
    if (resolved.kind === 'measure' && resolved.shape === 'units')
      return resolveUnitMeasure(context, resolved, subscript, node);
    const size = resolved.kind === 'cells' ? getNextDimensionSize(resolved) : undefined;
    if (resolved.kind !== 'cells' || size === undefined) {
      return context.checker.fail('not-an-array', node, { text: context.checker.excerpt(node.object) });
    }
    checkRowSubscript(context, resolved, node.subscripts[position]);
    checkRange(context, subscript, size);
    return { ...resolved, subscripts: [...resolved.subscripts, subscript] };
  }, object ?? abortCheck());
}

/** Keywords that are suggested for a misspelt name in a value position. */
export const VALUE_KEYWORDS = ['time', 'self', 'true', 'false', 'none'];

export function resolvePath(context: CheckContext, node: Expr, reservedWords: readonly string[] = []): ResolvedPath {
  switch (node.kind) {
    case 'name':
      return resolveName(context, node, reservedWords);
    case 'member':
      return resolveMember(
        context,
        context.checker.withNesting(node, () => resolvePath(context, node.object, ['self'])),
        node,
      );
    case 'index':
      return context.checker.withNesting(node, () => resolveIndex(context, node));
    case 'group':
      return resolvePath(context, node.inner);
    case 'array':
      return toCells(storeArrayLiteral(context, node));
    default:
      if (isArrayArithmetic(context, node)) return toCells(storeArrayLiteral(context, node));
      return wrapValue(checkExpression(context, node));
  }
}

export function createCellRef({ checker }: CheckContext, cells: Cells, node: Range): Ref {
  const size = getNextDimensionSize(cells);
  if (size !== undefined) checker.fail('index-expected', node, { text: checker.excerpt(node), size });
  return { index: cells.of.index, subscripts: cells.subscripts, span: checker.span(node) };
}

function readVariable(context: CheckContext, cells: Cells, node: Range): Expression {
  const ref = createCellRef(context, cells, node);
  if (cells.of.rowBounds) return readRaggedCell(context, cells, ref.span);
  const { type, dimensions } = cells.of.shape();
  const cell =
    cells.of.role === 'constant'
      ? getFlatCellIndex(
          dimensions,
          ref.subscripts.map((subscript) => getLiteralNumber(subscript) ?? 0),
        )
      : undefined;
  const known = cell === undefined ? undefined : context.checker.model.variables[ref.index].initial?.[cell];
  return known ? { ...known, span: ref.span } : { kind: 'variable', ref, type, span: ref.span };
}

/** A numeric property of each non-value kind, suggested in `property-expected`. */
const EXAMPLE_PROPERTIES: Readonly<Record<string, string>> = {
  resources: 'queue',
  lists: 'size',
  table: 'size',
  tallies: 'mean',
  process: 'live',
  place: 'tokens',
  transition: 'firings',
  measure: 'mean',
};

export function toValueExpression(context: CheckContext, resolved: ResolvedPath, node: Range): Expression {
  const { checker } = context;
  if (resolved.kind === 'value') return resolved.value;
  if (resolved.kind === 'measure' && resolved.getCurrentValue) return resolved.getCurrentValue();
  if (resolved.kind === 'cells' && resolved.of.table === 'variables') return readVariable(context, resolved, node);
  if (resolved.kind === 'level') {
    recordCall(context, resolved.effects, node);
    return { kind: 'level', index: resolved.index, type: resolved.type(), span: checker.span(node) };
  }
  const text = checker.excerpt(node);
  if (resolved.kind === 'function') checker.fail('call-expected', node, { name: text, signature: `${text}(…)` });
  if (resolved.kind === 'measure' && context.runsIn !== 'output') checker.fail('only-in-outputs', node, { text });
  const property = EXAMPLE_PROPERTIES[resolved.kind === 'cells' ? resolved.of.table : resolved.kind];
  return property
    ? checker.fail('property-expected', node, { text, property })
    : checker.fail('not-a-value', node, { text });
}

const EXPECTED = {
  resources: 'resource-expected',
  tallies: 'tally-expected',
  lists: 'list-expected',
} satisfies Partial<Record<Table, Code>>;

/** Resolves one resource, tally or list; returns undefined after an error. */
export function resolveCell(
  context: CheckContext,
  node: Expr,
  table: keyof typeof EXPECTED,
): (Cells & { ref: Ref }) | undefined {
  return tryCheck(() => {
    const resolved = resolvePath(context, node);
    if (resolved.kind === 'cells' && resolved.of.table === table)
      return { ...resolved, ref: createCellRef(context, resolved, node) };
    return context.checker.fail(EXPECTED[table], node, { text: context.checker.excerpt(node) });
  });
}
