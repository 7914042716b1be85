/** Converts a spreadsheet or pasted cells to the content of a table or an array in the model. */
import { printNumber } from '../base/numbers/print.ts';
import { fillGridContent, readGridContent, type Grid, type GridContent } from '../frontends/plab/edits/grids.ts';
import { BLANK, quoteDraft } from '../frontends/plab/edits/slots.ts';
import { parseExpression } from '../frontends/plab/syntax/parse.ts';
import type { SyntaxTree } from '../frontends/plab/syntax/tree.ts';
import { isName, normalizeSpelling } from '../ir/names.ts';
import { isBlank, isNumericCell, isText, type RawCell } from './reading/cells.ts';
import { splitText } from './reading/delimited.ts';
import { getAllRows } from './reading/layout.ts';
import { getCell, readCellNumber, readTables, type Row, type SourceTable } from './reading/table.ts';

export { readTables, type SourceTable };

const LIST_SEPARATOR = /\s*(?:;|→|->)\s*|,\s+|(?<=\d)\s+(?=[\d.])|,(?=\p{L})/u;
/** `1,2,3`, which cannot be one number with a decimal comma. */
const COMMA_LIST = /^[\d.]+(,[\d.]+){2,}$/;
const WORDS = /^\p{L}[\p{L}\p{M}\d_'’ ]*$/u;
/** The reader takes such a label for a summary row, but in a table it may name a row, as in Small, Average, Large. */
const MEAN_LABEL = /^(mean|average|среднее|середнє)/iu;

/** Returns `Big_gear` for `Big gear`, and `time_min` for `time (min)`. Returns '' for a cell without a name. */
function toIdentifier(cell: RawCell): string {
  const words = normalizeSpelling(String(cell)).match(/[\p{L}\p{M}\d_]+(?:'(?=\p{L})[\p{L}\p{M}\d_]+)*/gu) ?? [];
  const name = words.join('_');
  if (name === '' || isName(name)) return name;
  return /^\d/.test(name) ? `_${name}` : `${name}_`;
}

/** Text that is not exactly one expression becomes a draft, so that it cannot change the surrounding syntax. */
function toValueSource(table: SourceTable, line: number, cell: RawCell): string {
  if (isBlank(cell)) return BLANK;
  const number = readCellNumber(table, { line, cells: [cell] }, 0);
  if (!Number.isNaN(number)) return printNumber(number);
  const text = String(cell);
  if (/^(true|false)$/i.test(text)) return text.toLowerCase();
  if (WORDS.test(text)) return toIdentifier(text);
  const { expression, diagnostics } = parseExpression(text);
  return diagnostics.length === 0 && expression.to === text.length && !/[`"]|\/\//.test(text) ? text : quoteDraft(text);
}

const isListCell = (cell: RawCell): boolean =>
  isText(cell) && !cell.includes('(') && (cell.startsWith('[') || LIST_SEPARATOR.test(cell) || COMMA_LIST.test(cell));

/** If one cell of a column is a list, every cell of it is. `listColumns` marks further such columns. */
function convertRows(table: SourceTable, rows: readonly Row[], listColumns: readonly boolean[] = []): string[][] {
  const columnCount = rows.reduce((max, { cells }) => Math.max(max, cells.length), 0);
  const converters = Array.from({ length: columnCount }, (_, index) => {
    const cells = rows.map((row) => getCell(row, index));
    const isList = listColumns[index] || cells.some(isListCell);
    const separator = cells.some((cell) => isText(cell) && COMMA_LIST.test(cell)) ? ',' : LIST_SEPARATOR;
    return (line: number, cell: RawCell): string => {
      if (!isList || isBlank(cell) || String(cell).startsWith('[')) return toValueSource(table, line, cell);
      const items = typeof cell === 'number' ? [cell] : cell.split(separator);
      return `[${items.map((item) => toValueSource(table, line, item)).join(', ')}]`;
    };
  });
  return rows.map(({ line, cells }) =>
    cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1).map((cell, i) => converters[i](line, cell)),
  );
}

const sliceRows = (rows: readonly Row[], start: number): Row[] =>
  rows.map((row) => ({ ...row, cells: row.cells.slice(start) }));

/** Returns whether a cell starts with a constant of the model, and so is a value instead of a heading. */
function createValueTest({ declarations }: SyntaxTree): (cell: RawCell) => boolean {
  const rowNames = declarations.flatMap((node) => (node.kind === 'table' ? node.rows.items : []));
  const names = new Set(['true', 'false', ...rowNames.map(({ name }) => name.text.toLowerCase())]);
  return (cell) =>
    isNumericCell(cell) ||
    /^\[|^[\d\s.,;]+$/.test(String(cell)) ||
    names.has(toIdentifier(String(cell).split(LIST_SEPARATOR)[0]).toLowerCase());
}

/** Separates the header from the rows of values, without titles, totals and empty leading columns. */
function splitHeader(table: SourceTable, isValue: (cell: RawCell) => boolean): { header: Row | null; rows: Row[] } {
  const allRows = getAllRows(table);
  const countCells = ({ cells }: Row): number => cells.filter((cell) => cell !== '').length;
  const isHeading = (row: Row): boolean => !row.cells.slice(row.cells.length > 1 ? 1 : 0).some(isValue);
  const width = table.body.reduce((max, row) => Math.max(max, countCells(row)), 0);
  // The reader finds the header above the first numbers. Without numbers, it overlooks one with an empty corner cell.
  const detected = allRows.find((row) => row.line === table.headerLine && isHeading(row));
  const firstFullRow = allRows.find((row) => countCells(row) + Number(row.cells[0] === '') >= width);
  const hasEmptyCorner = firstFullRow?.cells[0] === '' && detected?.cells[0] !== '';
  const header = hasEmptyCorner ? firstFullRow : (detected ?? firstFullRow);
  const hasHeader = header !== undefined && isHeading(header);
  const bodyRows = new Set(table.body);
  const rows = allRows.filter(
    (row) =>
      row.line > (header?.line ?? 0) - (hasHeader ? 0 : 1) &&
      (bodyRows.has(row) || !isHeading(row) || row === detected),
  );
  const lastRow = rows.at(-1);
  if (lastRow && table.totals.includes(lastRow) && !lastRow.cells.some((cell) => MEAN_LABEL.test(String(cell))))
    rows.pop();
  const start = rows.reduce(
    (min, { cells }) =>
      Math.min(
        min,
        cells.findIndex((cell) => cell !== ''),
      ),
    Infinity,
  );
  return { header: hasHeader ? sliceRows([header], start)[0] : null, rows: sliceRows(rows, start) };
}

const hasLabelColumn = (rows: readonly Row[]): boolean =>
  rows.some(({ cells }) => cells.length > 1) && rows.every(({ cells }) => isText(cells[0]) && !isListCell(cells[0]));

/** Returns the index of the first column with a distinct name in every row, or 0. `isValue` excludes the model's constants. */
function findNameColumn(rows: readonly Row[], isValue: (cell: RawCell) => boolean): number {
  if (rows.length === 0 || hasLabelColumn(rows)) return 0;
  const isRowName = (cell: RawCell): boolean =>
    isText(cell) && /^\p{L}[^(]*$/u.test(cell) && !isListCell(cell) && !isValue(cell);
  const index = rows[0].cells.findIndex((_, column) => {
    const cells = rows.map((row) => getCell(row, column));
    return cells.every(isRowName) && new Set(cells).size === cells.length;
  });
  return Math.max(index, 0);
}

const moveCellToFront = (row: Row, column: number): Row => ({
  ...row,
  cells: [getCell(row, column), ...row.cells.toSpliced(column, 1)],
});

/** Returns the content that replaces the whole of `grid`. */
export function importGrid(tree: SyntaxTree, grid: Grid, table: SourceTable): GridContent {
  const isValue = createValueTest(tree);
  const source = splitHeader(table, isValue);
  const isTable = grid.columnNames !== null;
  const current = readGridContent(tree, grid);
  const ownNames = new Set(current.rowNames);
  const isOtherValue = (cell: RawCell): boolean => isValue(cell) && !ownNames.has(toIdentifier(cell));
  const nameColumn = isTable && source.header ? findNameColumn(source.rows, isOtherValue) : 0;
  const header = source.header && moveCellToFront(source.header, nameColumn);
  const rows = source.rows.map((row) => moveCellToFront(row, nameColumn));
  const hasNames = hasLabelColumn(rows) && (isTable || header !== null || !rows[0].cells.every(isText));
  const start = hasNames ? 1 : 0;
  const values = convertRows(table, sliceRows(rows, start));
  const isHorizontalVector = !isTable && values.length === 1;
  const headings = header?.cells.slice(start, header.cells.findLastIndex((cell) => cell !== '') + 1);
  return {
    columnNames: headings?.map(toIdentifier) ?? current.columnNames,
    rowNames: hasNames ? rows.map(({ cells }) => toIdentifier(cells[0])) : current.rowNames,
    rows: isHorizontalVector ? values[0].map((cell) => [cell]) : values,
  };
}

/** A spreadsheet puts cells on the clipboard as tab-separated lines; other text may be CSV. */
export async function readPastedCells(text: string): Promise<SourceTable | undefined> {
  const isTabSeparated = text.includes('\t') || !/^\p{L}.*[,;]\S/u.test(text);
  const [table] = await readTables(isTabSeparated ? `sep=\t\n${text}` : text);
  if (table) return table;
  // The reader takes a single line of text for a header without a body.
  const rows = splitText(`sep=\t\n${text}`).rows.flatMap((cells, line) => (cells.some(Boolean) ? { line, cells } : []));
  if (rows.length === 0) return undefined;
  return { sheet: null, header: [], rows, totals: [], body: rows, otherRows: [], headerLine: 0, decimal: null };
}

/**
 * Several columns with a header replace `grid`. Other cells fill it from `rowIndex` and `columnIndex`, where -1 is the
 * column of row names.
 */
export function pasteIntoGrid(
  tree: SyntaxTree,
  grid: Grid,
  table: SourceTable,
  rowIndex: number,
  columnIndex: number,
): GridContent {
  const content = readGridContent(tree, grid);
  const { header, rows } = splitHeader(table, createValueTest(tree));
  if (header && header.cells.length > 1 && rows.length > 0) return importGrid(tree, grid, table);
  if (columnIndex < 0) {
    const namedRows = getAllRows(table);
    const names = namedRows.map(({ cells }) => toIdentifier(cells[0]));
    const filled = fillGridContent(content, convertRows(table, sliceRows(namedRows, 1)), rowIndex, 0);
    return { ...filled, rowNames: content.rowNames.toSpliced(rowIndex, names.length, ...names) };
  }
  const listColumns = Array.from({ length: grid.columnCount - columnIndex }, (_, i) =>
    grid.rows.some(({ cells }) => cells[columnIndex + i]?.kind === 'array'),
  );
  const hasNumericHeader = header !== null && rows.some(({ cells }) => cells.some(isNumericCell));
  const block = convertRows(table, hasNumericHeader ? rows : getAllRows(table), listColumns);
  const isHorizontalVector = !grid.columnNames && grid.columnCount === 1 && block.length === 1;
  return fillGridContent(content, isHorizontalVector ? block[0].map((cell) => [cell]) : block, rowIndex, columnIndex);
}
