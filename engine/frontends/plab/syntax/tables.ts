/** Converts a raw `table` node to a typed syntax node. */
import { createEmptyItems, findChild, type NodeReader } from './node-reader.ts';
import type { RawNode } from './raw.ts';
import { readBlockLines, type Fields } from './statements.ts';
import type { DeclarationOf, TableRowSyntax } from './tree.ts';

function readRow(reader: NodeReader, row: RawNode): TableRowSyntax {
  const cells = reader.readOperands({ ...row, children: row.children.slice(1) });
  return { from: row.from, to: row.to, name: reader.readChildName(row, 0), cells };
}

export function readTable(reader: NodeReader, node: RawNode): Fields<DeclarationOf<'table'>> {
  const [header, body] = [findChild(node, 'Columns'), findChild(node, 'Rows')];
  const names = header?.children.filter(({ name }) => /^(Name|Draft|NoName)$/.test(name)) ?? [];
  return {
    kind: 'table',
    name: reader.readChildName(node, 1),
    columns: header ? { from: header.from, to: header.to, items: names.map((name) => reader.readName(name)) } : null,
    rows: body ? readBlockLines(body, (row) => readRow(reader, row)) : createEmptyItems(node),
  };
}
