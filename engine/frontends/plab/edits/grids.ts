/** A table or an array literal as a grid of cells, and the text edits that change its rows and columns. */
import type { Declaration, DeclarationOf, Expr, ExprOf, Name, SyntaxTree } from '../syntax/tree.ts';
import { insertItem, removeItem } from './blocks.ts';
import { containsRange, createInsertion, getSourceText, type Edit } from './edit.ts';
import type { ValueField } from './fields.ts';
import { detectIndentUnit } from './layout.ts';
import { hasSyntaxError } from './nodes.ts';
import { createNameUsageTest } from './scope.ts';
import { BLANK, createSlot } from './slots.ts';

export interface Grid {
  readonly node: DeclarationOf<'table'> | ExprOf<'array'>;
  /** Null for an array. */
  readonly columnNames: readonly Name[] | null;
  readonly columnCount: number;
  /** A one-dimensional array has one cell in each row. A row may be shorter than `columnCount`. */
  readonly rows: readonly { readonly name: Name | null; readonly cells: readonly Expr[] }[];
}

/** A grid as model source. An array has no names. */
export interface GridContent {
  readonly columnNames: readonly string[];
  readonly rowNames: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** The base of generated row and column names, in the user's language. */
export interface DefaultNames {
  readonly row: string;
  readonly column: string;
}

const getMaxLength = (rows: readonly (readonly unknown[])[]): number =>
  rows.reduce((max, { length }) => Math.max(max, length), 0);

const isMatrix = ({ items }: ExprOf<'array'>): boolean =>
  items.length > 0 && items.every(({ kind }) => kind === 'array');

/** Returns null unless `declaration` is a table, or a `param` or `var` with an array literal, without syntax errors. */
export function readGrid(tree: SyntaxTree, declaration: Declaration): Grid | null {
  if (declaration.broken || hasSyntaxError(tree, declaration)) return null;
  if (declaration.kind === 'table') {
    const columnNames = declaration.columns?.items ?? [];
    return { node: declaration, columnNames, columnCount: columnNames.length, rows: declaration.rows.items };
  }
  const node =
    declaration.kind === 'param' ? declaration.value : declaration.kind === 'var' ? declaration.initial?.value : null;
  return node?.kind === 'array' ? readArrayGrid(node) : null;
}

export function readArrayGrid(node: ExprOf<'array'>): Grid {
  const hasRows = isMatrix(node);
  const rows = node.items.map((item) => (hasRows && item.kind === 'array' ? item.items : [item]));
  const columnCount = Math.max(1, getMaxLength(rows));
  return { node, columnNames: null, columnCount, rows: rows.map((cells) => ({ name: null, cells })) };
}

/** In a column that has lists in other rows, a single typed value is written as a list of one. */
export function createCellField(grid: Grid, rowIndex: number, columnIndex: number, label: string): ValueField {
  const hasLists = grid.rows.some(({ cells }, i) => i !== rowIndex && cells[columnIndex]?.kind === 'array');
  const notation = hasLists ? 'items' : grid.columnNames ? 'values' : undefined;
  const slot = { ...createSlot(grid.rows[rowIndex].cells[columnIndex]), notation } as const;
  return { kind: 'value', key: 'value', label, expects: 'constant', slot };
}

export function readGridContent({ text }: SyntaxTree, { columnNames, rows }: Grid): GridContent {
  return {
    columnNames: columnNames?.map((name) => getSourceText(text, name)) ?? [],
    rowNames: rows.flatMap(({ name }) => (name ? getSourceText(text, name) : [])),
    rows: rows.map(({ cells }) => cells.map((cell) => getSourceText(text, cell))),
  };
}

const getLineEnd = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

/** Rewrites only the rows that differ, so that comments stay. */
function writeTable({ text }: SyntaxTree, node: DeclarationOf<'table'>, content: GridContent): Edit[] {
  const { items } = node.rows;
  const lines = content.rows.map((cells, i) => content.rowNames[i] + (cells.length > 0 ? `: ${cells.join(', ')}` : ''));
  const header = `(${content.columnNames.join(', ')})`;
  const edits: Edit[] = [
    node.columns
      ? { from: node.columns.from, to: node.columns.to, insert: header }
      : createInsertion(node.name.to, header),
    ...lines.slice(0, items.length).map((insert, i) => ({ from: items[i].from, to: items[i].to, insert })),
  ];
  if (lines.length > items.length)
    edits.push(...insertItem(text, { block: node.rows, index: items.length }, lines.slice(items.length).join('\n')));
  if (lines.length < items.length) {
    const surplus = { from: items[lines.length].from, to: items[items.length - 1].to };
    const block = { ...node.rows, items: [...items.slice(0, lines.length), surplus] };
    edits.push(...removeItem(text, { block, index: lines.length }));
  }
  return edits
    .filter((edit) => getSourceText(text, edit) !== edit.insert)
    .map(({ from, to, insert }) => ({ from, to, insert }));
}

/** Comments inside the literal move to its start. */
function writeArray({ text, comments }: SyntaxTree, grid: Grid, node: ExprOf<'array'>, content: GridContent): Edit[] {
  const hasRows = getMaxLength(content.rows) > 1 || (isMatrix(node) && grid.columnCount === 1);
  const items = content.rows.map((cells) => (hasRows ? `[${cells.join(', ')}]` : (cells[0] ?? BLANK)));
  const lines = comments.filter((comment) => containsRange(node, comment)).map((range) => getSourceText(text, range));
  const [lineEnd, indent] = [getLineEnd(text), detectIndentUnit(text)];
  const body = [...lines, items.join(hasRows ? `,${lineEnd}${indent}` : ', ')];
  const insert =
    hasRows || lines.length > 0
      ? `[${body.map((line) => lineEnd + indent + line).join('')}${lineEnd}]`
      : `[${body.join('')}]`;
  return [{ from: node.from, to: node.to, insert }];
}

/** Returns `length` names: those of `names`, and for each missing one `base` with a free numeric suffix. */
function completeNames(
  names: readonly string[],
  length: number,
  base: string,
  isTaken: (name: string) => boolean,
): string[] {
  let suffix = 0;
  return Array.from({ length }, (_, i) => {
    if (names[i]) return names[i];
    do suffix++;
    while (names.includes(`${base}${suffix}`) || isTaken(`${base}${suffix}`));
    return `${base}${suffix}`;
  });
}

/** Writes `content` in place of `grid`. A table gets generated names and blank cells where `content` has none. */
export function writeGrid(tree: SyntaxTree, grid: Grid, content: GridContent, defaults: DefaultNames): Edit[] {
  if (grid.node.kind === 'array') return writeArray(tree, grid, grid.node, content);
  const length = Math.max(content.columnNames.length, getMaxLength(content.rows));
  return writeTable(tree, grid.node, {
    columnNames: completeNames(content.columnNames, length, defaults.column, () => false),
    rowNames: completeNames(content.rowNames, content.rows.length, defaults.row, createNameUsageTest(tree)),
    rows: content.rows.map((cells) => Array.from({ length }, (_, i) => cells[i] ?? BLANK)),
  });
}

/** Overwrites `content` with `block` from the given cell, and adds the rows and columns that this needs. */
export function fillGridContent(
  content: GridContent,
  block: GridContent['rows'],
  rowIndex: number,
  columnIndex: number,
): GridContent {
  const rows = content.rows.map((cells) => [...cells]);
  block.forEach((cells, i) => {
    const row = (rows[rowIndex + i] ??= []);
    while (row.length < columnIndex) row.push(BLANK);
    row.splice(columnIndex, cells.length, ...cells);
  });
  return { ...content, rows };
}

export function appendGridRow(content: GridContent, columnCount: number): GridContent {
  return { ...content, rows: [...content.rows, new Array<string>(columnCount).fill(BLANK)] };
}

export function appendGridColumn(content: GridContent): GridContent {
  const columnNames = [...content.columnNames, ''];
  return { ...content, columnNames, rows: content.rows.map((cells) => [...cells, BLANK]) };
}

export function removeGridColumn(content: GridContent, index: number): GridContent {
  const columnNames = content.columnNames.toSpliced(index, 1);
  return { ...content, columnNames, rows: content.rows.map((cells) => cells.toSpliced(index, 1)) };
}

export function removeGridRow(tree: SyntaxTree, grid: Grid, index: number): Edit[] {
  if (grid.node.kind === 'table') return removeItem(tree.text, { block: grid.node.rows, index });
  const content = readGridContent(tree, grid);
  return writeArray(tree, grid, grid.node, { ...content, rows: content.rows.toSpliced(index, 1) });
}
