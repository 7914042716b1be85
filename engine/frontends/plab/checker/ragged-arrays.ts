/**
 * Constant arrays whose rows differ in length. The cells are stored without padding in a one-dimensional variable. Each
 * depth after the first has a bounds matrix, with the offset and the length of every row.
 */
import type { Expression } from '../../../ir/nodes.ts';
import type { Span } from '../../../ir/model.ts';
import type { CheckContext } from './check-context.ts';
import { isSubscript, reserveCells } from './constants.ts';
import type { Cells } from './entities.ts';
import type { Checker } from './state.ts';
import { createLiteral, getLiteralNumber, NUMBER } from './types.ts';

export interface RowBounds {
  /** The index of the bounds matrix in `model.variables`. */
  readonly variable: number;
  readonly offsets: readonly number[];
  readonly lengths: readonly number[];
}

const [OFFSET_COLUMN, LENGTH_COLUMN] = [1, 2];

export function storeRowBounds(checker: Checker, name: string, span: Span, lengths: readonly number[]): RowBounds {
  let total = 0;
  const offsets = lengths.map((length) => (total += length) - length);
  const [variable, dimensions] = [checker.allocateIndex('variables'), [lengths.length, 2]];
  reserveCells(checker, dimensions, span);
  const initial = lengths.flatMap((length, i) => [createLiteral(offsets[i], span), createLiteral(length, span)]);
  checker.model.variables[variable] = { name, span, dimensions, type: NUMBER, role: 'constant', initial };
  return { variable, offsets, lengths };
}

/** Returns the one-based index of `cells` among all rows or cells of its depth; a literal if that is known. */
function buildRaggedIndex({ subscripts }: Cells, bounds: readonly RowBounds[]): Expression {
  return subscripts.slice(1).reduce((row, subscript, depth): Expression => {
    const { variable, offsets, lengths } = bounds[depth];
    const { span } = subscript;
    const [rowIndex, index] = [getLiteralNumber(row) ?? 0, getLiteralNumber(subscript) ?? 0];
    if (isSubscript(rowIndex, lengths.length) && isSubscript(index, lengths[rowIndex - 1]))
      return createLiteral(offsets[rowIndex - 1] + index, span);
    const ref = { index: variable, subscripts: [row, createLiteral(OFFSET_COLUMN, span)], span: row.span };
    return { kind: 'raggedIndex', bounds: ref, subscript, type: NUMBER, span };
  }, subscripts[0]);
}

function getRowBounds({ of, subscripts }: Cells): RowBounds | undefined {
  return subscripts.length > 0 ? of.rowBounds?.at(subscripts.length - 1) : undefined;
}

/** Returns the length of the ragged row `cells`, or undefined if it is not one or is selected at run time. */
export function getKnownRowLength(cells: Cells): number | undefined {
  const bounds = getRowBounds(cells);
  return bounds?.lengths[(getLiteralNumber(buildRaggedIndex(cells, cells.of.rowBounds ?? [])) ?? 0) - 1];
}

/** Returns the length of the array or row `cells`. `maxSize` is exact unless a ragged row is selected at run time. */
export function buildSizeExpression(cells: Cells, maxSize: number, span: Span): Expression {
  const bounds = getRowBounds(cells);
  if (!bounds || getKnownRowLength(cells) !== undefined) return createLiteral(maxSize, span);
  const subscripts = [buildRaggedIndex(cells, cells.of.rowBounds ?? []), createLiteral(LENGTH_COLUMN, span)];
  return { kind: 'variable', ref: { index: bounds.variable, subscripts, span }, type: NUMBER, span };
}

/**
 * If `row` is a ragged row of single values, returns the flat storage and the range of its indices in it, so that a loop
 * reads the row's bounds once instead of for each cell.
 */
export function getFlatRange(
  { model }: Checker,
  row: Cells,
  size: Expression,
): { array: Cells; from: Expression; to: Expression } | undefined {
  const { rowBounds, shape, index } = row.of;
  if (row.subscripts.length !== rowBounds?.length) return undefined;
  const { span } = size;
  const subscripts = [buildRaggedIndex(row, rowBounds), createLiteral(OFFSET_COLUMN, span)];
  const ref = { index: rowBounds[rowBounds.length - 1].variable, subscripts, span };
  const offset: Expression = { kind: 'variable', ref, type: NUMBER, span };
  // Both ends are inside the row, so they need no subscript check.
  const [from, to] = [createLiteral(1, span), size].map((subscript): Expression =>
    size.kind === 'literal'
      ? buildRaggedIndex({ ...row, subscripts: [...row.subscripts, subscript] }, rowBounds)
      : { kind: 'binary', operator: '+', left: offset, right: subscript, type: NUMBER, span },
  );
  const flatShape = { type: shape().type, dimensions: model.variables[index].dimensions };
  const of = { ...row.of, rowBounds: undefined, shape: () => flatShape };
  return { array: { kind: 'cells', of, subscripts: [] }, from, to };
}

export function readRaggedCell({ checker }: CheckContext, cells: Cells, span: Span): Expression {
  const { index, rowBounds = [], shape } = cells.of;
  const flatIndex = buildRaggedIndex(cells, rowBounds);
  const known = checker.model.variables[index].initial?.[(getLiteralNumber(flatIndex) ?? 0) - 1];
  if (known) return { ...known, span };
  return { kind: 'variable', ref: { index, subscripts: [flatIndex], span }, type: shape().type, span };
}
