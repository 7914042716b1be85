/** Writes another value for a `param`, a table's column or one of their cells into the model text. */
import { createNameLookup } from '../../../ir/names.ts';
import { removeSubscripts } from '../../../ir/parameter-cells.ts';
import { parseExpression } from '../syntax/parse.ts';
import { listSubscripts } from '../syntax/subscripts.ts';
import type { Expr, SyntaxTree } from '../syntax/tree.ts';
import { getSourceText, type Edit } from './edit.ts';

/** Returns the value of a `param`, or the cells of a table's column. */
function findWrittenValue({ declarations }: SyntaxTree, name: string): Expr | Expr[] | undefined {
  const values = declarations.flatMap((node): [string, Expr | Expr[]][] => {
    if (node.kind === 'param') return [[node.name.text, node.value]];
    if (node.kind !== 'table') return [];
    return (node.columns?.items ?? []).map((column, i) => [
      `${node.name.text}.${column.text}`,
      node.rows.items.map(({ cells }) => cells[i]),
    ]);
  });
  return createNameLookup(values, ([declaredName]) => declaredName)(name)?.[1];
}

/** Returns NaN unless `subscript` is a number or a row name. */
function evaluateSubscript({ declarations }: SyntaxTree, subscript: Expr): number {
  if (subscript.kind !== 'name') return subscript.kind === 'number' ? subscript.value : NaN;
  const rows = declarations.flatMap((node) =>
    node.kind === 'table' ? node.rows.items.map(({ name }, i) => [name.text, i + 1] as const) : [],
  );
  return createNameLookup(rows, ([name]) => name)(subscript.text)?.[1] ?? NaN;
}

/** Returns undefined if `target` has no source range of its own, as for a cell of a computed array. */
export function createParameterEdits(tree: SyntaxTree, target: string, value: string): Edit[] | undefined {
  let written = findWrittenValue(tree, removeSubscripts(target));
  for (const subscript of listSubscripts(parseExpression(target).expression)) {
    const items = Array.isArray(written) ? written : written?.kind === 'array' ? written.items : undefined;
    written = items?.[evaluateSubscript(tree, subscript) - 1];
  }
  if (!Array.isArray(written)) return written && [{ from: written.from, to: written.to, insert: value }];
  const { expression } = parseExpression(value);
  if (expression.kind !== 'array' || expression.items.length !== written.length) return undefined;
  return written.map(({ from, to }, i) => ({ from, to, insert: getSourceText(value, expression.items[i]) }));
}
