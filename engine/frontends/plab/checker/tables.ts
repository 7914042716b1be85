/** The `table` declaration: each row name is a constant, and each column is a `param` array. */
import type { DeclarationOf, Expr, Name } from '../syntax/tree.ts';
import { evaluateConstantValues } from './arrays.ts';
import { defineSymbol, type CheckContext } from './check-context.ts';
import { createCheckContext, declareSymbol, type DeclarationContext } from './declaration-context.ts';
import { declareParameterValue } from './definitions.ts';
import type { Cells, EntityOf } from './entities.ts';
import { createVisibilityPredicate } from './lookup.ts';
import { NameScope } from './names.ts';
import { abortCheck } from './state.ts';
import { createLiteral } from './types.ts';

/** Returns whether every row has one cell for each column. */
function checkRowLengths({ checker }: DeclarationContext, { name, columns, rows }: DeclarationOf<'table'>): boolean {
  const expected = columns?.items.length ?? 0;
  const invalidRows = rows.items.filter(({ cells }) => cells.length !== expected);
  if (rows.items.length === 0) checker.reporter.error('empty-table', name, { name: name.text });
  for (const row of invalidRows)
    checker.reporter.error('table-row-length', row, { name: row.name.text, expected, given: row.cells.length });
  return rows.items.length > 0 && invalidRows.length === 0;
}

export function declareTable(scope: DeclarationContext, node: DeclarationOf<'table'>): void {
  const { checker } = scope;
  const rows = node.rows.items;
  const rowNames = rows.map(({ name }) => name.text);
  const columns = new NameScope();
  declareSymbol(scope, node.name, 'table', { kind: 'table', rowNames, columns });
  rows.forEach(({ name }, i) => {
    declareSymbol(scope, name, 'row', { kind: 'constant', value: () => createLiteral(i + 1, checker.span(name)) });
  });
  const isComplete = checkRowLengths(scope, node);
  node.columns?.items.forEach((column, index) => {
    const qualifiedName: Name = { ...column, text: `${node.name.text}.${column.text}` };
    const value = declareParameterValue(scope, qualifiedName, column, () => {
      if (!isComplete) abortCheck();
      const items = rows.map(({ cells }) => cells[index]);
      // The range of the column's name, so that an error in the whole column is reported there.
      const array: Expr = { kind: 'array', from: column.from, to: column.to, items };
      return { ...evaluateConstantValues(createCheckContext(scope, qualifiedName), array), labels: [rowNames] };
    });
    defineSymbol({ checker, names: columns }, column, 'column', column, { kind: 'constant', value });
  });
}

/** Returns the table that `node` names, if any, without reporting errors. */
export function findTable({ checker, names }: CheckContext, node: Expr): EntityOf<'table'> | undefined {
  const [entity, secondMatch] = node.kind === 'name' ? names.find(node.text, createVisibilityPredicate(node)) : [];
  if (entity?.kind !== 'table' || secondMatch) return undefined;
  checker.symbols.use(node, entity.definition);
  return entity.rowNames.length > 0 ? entity : abortCheck();
}

/** Reports a subscript that names a row of a table other than the one that sizes the next dimension of `array`. */
export function checkRowSubscript({ checker }: CheckContext, array: Cells, subscript: Expr): void {
  const labels = array.of.shape().labels?.[array.subscripts.length];
  const definition = subscript.kind === 'name' && checker.symbols.occurrences.get(subscript.from)?.definition;
  if (!labels || !definition || definition.kind !== 'row' || labels.includes(definition.name.text)) return;
  const known = labels.slice(0, 20).join(', ');
  checker.fail('row-of-other-table', subscript, { name: definition.name.text, array: array.of.name, known });
}
