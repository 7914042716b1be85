/** Reads a user's table (CSV, XLSX or pasted text) into a header and rows. */
import { UserError } from '../../base/user-error.ts';
import { isBlank, parseCellNumber, type DecimalMark, type RawCell } from './cells.ts';
import { splitText, type SpaceRole } from './delimited.ts';
import { findHeader } from './header.ts';

export interface Row {
  /** The 1-based spreadsheet row number. */
  readonly line: number;
  readonly cells: readonly RawCell[];
}

export interface UserTable {
  /** Null for a text file. */
  readonly sheet: string | null;
  /** A name for each column, `''` where it has none. Titles above the header and units below it are gone. */
  readonly header: readonly string[];
  /** Without empty rows, comments, repeated headers and totals. A row may be shorter than the header. */
  readonly rows: readonly Row[];
  /** The rows that are labelled Total, Mean and so on. */
  readonly totals: readonly Row[];
  /** How `1,234` and `1.234` are meant, where that is known. */
  readonly decimal: DecimalMark | null;
  /** `decimal` is the user's choice, not inferred from the cells. */
  readonly isDecimalExplicit?: boolean;
}

/** A table with the non-empty rows that are not part of its body. */
export interface SourceTable extends UserTable {
  /** `rows` and `totals` together, in file order. */
  readonly body: readonly Row[];
  /** Titles, the header, units, comments and repeated headers, in file order. */
  readonly otherRows: readonly Row[];
  /** 0 if there is no header. */
  readonly headerLine: number;
}

/** The user's answers to the ambiguities of a text file. */
export interface TextOptions {
  readonly decimal?: DecimalMark;
  readonly spaces?: SpaceRole;
}

const MAX_EXAMINED_ROW_COUNT = 200;
const TOTAL =
  /^(grand |sub)?(total|sum|mean|average|итого?|всего|сумма|среднее|разом|[ув]сього|підсумок|сума|середнє)(?![\p{L}\d])/iu;

export const getCell = (row: Row, columnIndex: number): RawCell => row.cells[columnIndex] ?? '';

export const hasTotalLabel = ({ cells }: Row): boolean =>
  cells.some((cell) => typeof cell === 'string' && TOTAL.test(cell));

/** Returns the decimal mark that some cells require; null if none or both are required. */
function inferDecimalMark(rows: readonly Row[]): DecimalMark | null {
  const needsMark = (mark: DecimalMark, other: DecimalMark): boolean =>
    rows.some(({ cells }) =>
      cells.some(
        (cell) =>
          typeof cell === 'string' &&
          /[.,]/.test(cell) &&
          Number.isNaN(parseCellNumber(cell, other)) &&
          !Number.isNaN(parseCellNumber(cell, mark)),
      ),
    );
  const [point, comma] = [needsMark('.', ','), needsMark(',', '.')];
  return point === comma ? null : point ? '.' : ',';
}

export function createTable(
  sheet: string | null,
  grid: readonly RawCell[][],
  explicitMark?: DecimalMark,
  defaultMark?: DecimalMark,
): SourceTable {
  const all = grid.map((cells, i) => ({ line: i + 1, cells })).filter(({ cells }) => !cells.every(isBlank));
  const { names, headerIndex, start } = findHeader(all.slice(0, MAX_EXAMINED_ROW_COUNT).map(({ cells }) => cells));
  const width = all.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const isComment = ({ cells }: Row): boolean => typeof cells[0] === 'string' && /^(# |\/\/)/.test(cells[0]);
  const isRepeatedHeader = ({ cells }: Row): boolean => cells.every((cell, i) => cell === names[i]);
  const { body = [], otherRows = [] } = Object.groupBy(all, (row, i) =>
    i < start || isComment(row) || isRepeatedHeader(row) ? 'otherRows' : 'body',
  );
  const { rows = [], totals = [] } = Object.groupBy(body, (row) => (hasTotalLabel(row) ? 'totals' : 'rows'));
  const hasPoints = rows.some(({ cells }) =>
    cells.some((cell) => typeof cell === 'string' && /^-?\d+\.\d+$/.test(cell)),
  );
  return {
    sheet,
    header: Array.from({ length: width }, (_, column) => String(names[column] ?? '')),
    rows,
    totals,
    body,
    otherRows,
    headerLine: all[headerIndex]?.line ?? 0,
    isDecimalExplicit: explicitMark !== undefined,
    decimal: explicitMark ?? inferDecimalMark(rows) ?? (hasPoints ? '.' : (defaultMark ?? null)),
  };
}

async function decodeTableText(bytes: Uint8Array): Promise<string> {
  const { detect } = await import('jschardet');
  const detectEncodings = ['UTF-8', 'UTF-8-SIG', 'UTF-16', 'windows-1251'];
  const { encoding } = detect(bytes, { detectEncodings, minimumThreshold: 0 });
  if (!encoding) throw new UserError('data:problem.not-a-table');
  return new TextDecoder(encoding.replace('-SIG', '')).decode(bytes);
}

/** A table for each sheet that has rows. */
export async function readTables(content: Uint8Array | string, options: TextOptions = {}): Promise<SourceTable[]> {
  const { decimal, spaces } = options;
  const isZip = typeof content !== 'string' && String.fromCharCode(...content.subarray(0, 4)) === 'PK\x03\x04';
  if (isZip) {
    const sheets = (await import('./workbook.ts')).readSheets(content);
    return sheets.map(({ name, rows }) => createTable(name, rows, decimal)).filter(({ body }) => body.length > 0);
  }
  const split = splitText(typeof content === 'string' ? content : await decodeTableText(content), decimal, spaces);
  return [createTable(null, split.rows, decimal, split.decimal)].filter(({ body }) => body.length > 0);
}

/**
 * Returns the cell's number, or NaN if it has none. Throws `mark-unclear` with `row.line` if the decimal mark is
 * ambiguous.
 */
export function readCellNumber(table: UserTable, row: Row, column: number): number {
  const cell = row.cells[column] ?? '';
  if (typeof cell === 'number') return cell;
  const [point, comma] = [parseCellNumber(cell, '.'), parseCellNumber(cell, ',')];
  if (Number.isNaN(point)) return comma;
  if (Number.isNaN(comma) || point === comma) return point;
  // Among decimal commas, `1.375` is as likely a mistyped mark as a group of thousands.
  const mayBeMistyped = table.decimal === ',' && cell.includes('.') && !table.isDecimalExplicit;
  if (table.decimal && !mayBeMistyped) return table.decimal === '.' ? point : comma;
  throw new UserError('data:problem.mark-unclear', { line: row.line, value: cell });
}
