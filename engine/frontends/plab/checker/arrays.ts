/** Array literals and the initial values of declarations. */
import type { Expr, ExprOf, Range } from '../syntax/tree.ts';
import { evaluateArrayArithmetic, isArrayArithmetic } from './array-arithmetic.ts';
import { fromCellTree, toCellTree, type CellTree, type Values } from './array-values.ts';
import { evaluateConstant, evaluateToLiteral, reserveCells } from './constants.ts';
import { checkRightHandSide } from './creation.ts';
import type { Shape, Stored } from './entities.ts';
import { checkWithRecovery } from './expressions.ts';
import type { CheckContext } from './check-context.ts';
import { getNextDimensionSize, resolvePath, VALUE_KEYWORDS, toValueExpression, type ResolvedPath } from './paths.ts';
import { tryCheck, abortCheck } from './state.ts';
import { findCommonType, createLiteral } from './types.ts';
import { buildSizeExpression, storeRowBounds } from './ragged-arrays.ts';

export type { Values };

function expandCells(context: CheckContext, resolved: ResolvedPath, node: Expr): CellTree {
  const { checker } = context;
  const size =
    resolved.kind === 'cells' && resolved.of.table === 'variables' ? getNextDimensionSize(resolved) : undefined;
  if (resolved.kind !== 'cells' || size === undefined)
    return checkWithRecovery(context, node, () => toValueExpression(context, resolved, node));
  const span = checker.span(node);
  const length = Number(evaluateConstant(checker, buildSizeExpression(resolved, size, span)));
  return Array.from({ length }, (_, i) =>
    expandCells(context, { ...resolved, subscripts: [...resolved.subscripts, createLiteral(i + 1, span)] }, node),
  );
}

/** Warns about `[1,5, 2,5]`, which parses as four numbers but probably uses decimal commas. */
function reportCommas({ checker }: CheckContext, node: ExprOf<'array'>): void {
  const written = checker.reporter.text.slice(node.from, node.to);
  const isSingleNumber = (item: string): boolean => /^-?\d+(,\d+)?$/.test(item);
  const items = written.slice(1, -1).trim().split(/,\s+/);
  const suspect = items.length > 1 && items.every(isSingleNumber) && items.find((item) => item.includes(','));
  if (suspect)
    checker.reporter.warning('comma-in-array', node, { written: suspect, number: suspect.replace(',', '.') });
}

/** The result may be ragged. */
function collectValues(context: CheckContext, node: Expr): Values {
  const { checker } = context;
  if (node.kind === 'new' || node.kind === 'start')
    return { dimensions: [], cells: [checkRightHandSide(context, node)] };
  if (isArrayArithmetic(context, node)) return evaluateArrayArithmetic(context, node);
  if (node.kind === 'array') {
    reportCommas(context, node);
    const rows = node.items.map((item) => tryCheck(() => collectValues(context, item)));
    if (rows.length === 0) checker.fail('empty-array', node);
    return fromCellTree(rows.map((row) => toCellTree(row ?? abortCheck()))) ?? checker.fail('mixed-array', node);
  }
  const resolved = resolvePath(context, node, VALUE_KEYWORDS);
  const values = fromCellTree(expandCells(context, resolved, node)) ?? abortCheck();
  const labels = resolved.kind === 'cells' && resolved.of.shape().labels?.slice(resolved.subscripts.length);
  return labels && labels.some(Boolean) ? { ...values, labels } : values;
}

/** Accepts one value or a rectangular array. */
export function checkArrayValues(context: CheckContext, node: Expr): Values {
  const values = collectValues(context, node);
  return values.rowLengths ? context.checker.fail('ragged-array', node) : values;
}

export function evaluateConstantValues(context: CheckContext, node: Expr): Values & Shape {
  const { checker } = context;
  const values = collectValues(context, node);
  return {
    ...values,
    type: findCommonType(checker, values.cells),
    cells: values.cells.map((cell) => evaluateToLiteral(checker, cell)),
  };
}

/** Adds a constant array to `model.variables`. */
export function storeConstants({ checker }: CheckContext, name: string, node: Range, values: Values & Shape): Stored {
  const { type, cells, rowLengths } = values;
  const dimensions = rowLengths ? [cells.length] : values.dimensions;
  const [index, span] = [checker.allocateIndex('variables'), checker.span(node)];
  reserveCells(checker, dimensions, span);
  checker.model.variables[index] = { name, span, dimensions, type, role: 'constant', initial: cells };
  return {
    kind: 'stored',
    table: 'variables',
    index,
    name,
    role: 'constant',
    shape: () => values,
    rowBounds: rowLengths?.slice(1).map((lengths) => storeRowBounds(checker, name, span, lengths)),
    initializationOrder: -1,
  };
}

/** Stores an array literal, or array arithmetic, that is indexed or iterated directly. */
export function storeArrayLiteral(context: CheckContext, node: Expr): Stored {
  return storeConstants(context, context.checker.excerpt(node), node, evaluateConstantValues(context, node));
}
