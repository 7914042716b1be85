/** Rewrites other layouts of a table as one row for each observation and one column for each quantity. */
import { parseTimeUnit } from '../../base/numbers/time-units.ts';
import { isBlank, isNumericCell, isText, type RawCell } from './cells.ts';
import { findTimeUnit } from './headings.ts';
import { parseLooseNumber } from './numbers.ts';
import { isStrictlyAscending } from './sequences.ts';
import { createTable, getCell, type Row, type SourceTable } from './table.ts';

const MAX_HORIZONTAL_ROW_COUNT = 8;

export interface DataTable extends SourceTable {
  /** The file has a row for each quantity, so `Row.line` is a column number of the file. */
  readonly isTransposed?: boolean;
}

export const getAllRows = ({ body, otherRows }: SourceTable): Row[] =>
  [...otherRows, ...body].sort((a, b) => a.line - b.line);

/**
 * Transposes labelled numeric rows, such as `x;0;1;2;3` above `n;10;25;40;15`. With more than two rows, the first must
 * be ascending.
 */
function transposeIfHorizontal(table: SourceTable): DataTable {
  if (table.body.length + table.otherRows.length > MAX_HORIZONTAL_ROW_COUNT) return table;
  const rows = getAllRows(table)
    .map(({ cells }) => cells.slice(cells.findIndex((cell) => !isBlank(cell))))
    .filter((cells) => cells.filter((cell) => !isBlank(cell)).length > 2);
  const hasNumericPrefix = (cell: RawCell): boolean => isNumericCell(cell) || /^[[(]?\d/.test(String(cell));
  const isSeries = (cells: readonly RawCell[]): boolean =>
    isText(cells[0]) && cells.filter(hasNumericPrefix).length > Math.max(rows.length, cells.length / 2, 2);
  if (rows.length === 0 || !rows.every(isSeries)) return table;
  const firstSeries = rows[0].filter(isNumericCell).map(parseLooseNumber);
  if (rows.length > 2 && !isStrictlyAscending(firstSeries)) return table;
  const grid = table.header.map((_, index) => rows.map((cells) => cells[index] ?? ''));
  const explicitMark = table.isDecimalExplicit ? (table.decimal ?? undefined) : undefined;
  return { ...createTable(table.sheet, grid, explicitMark, table.decimal ?? undefined), isTransposed: true };
}

/** Joins adjacent columns of whole minutes and seconds, or hours and minutes, into one column of clock times. */
function joinTimeParts(table: DataTable): DataTable {
  const { header, body } = table;
  const units = header.map((heading) => findTimeUnit(heading) ?? (heading.length > 1 ? parseTimeUnit(heading) : null));
  const isBareUnit = (index: number): boolean => parseTimeUnit(header[index]) !== null;
  const index = header.findIndex((_, i) => {
    const pair = `${units[i]}:${units[i + 1] ?? parseTimeUnit(header[i + 1])}`;
    return (pair === 'min:s' || (pair === 'h:min' && !/^час$/iu.test(header[i]))) && isBareUnit(i + 1);
  });
  if (index < 0) return table;
  const formatRow = (row: Row): string | null => {
    const [major, minor] = [index, index + 1].map((i) => String(getCell(row, i)));
    if (!/^\d*$/.test(major) || !/^([0-5]?\d)?$/.test(minor)) return null;
    if (!major && !minor) return '';
    const clock = `${major || 0}:${minor.padStart(2, '0')}`;
    return units[index] === 'h' ? `${clock}:00` : clock;
  };
  if (body.filter((row) => formatRow(row) === null).length > body.length / 5) return table;
  const joinRow = (row: Row, cell: RawCell): Row => ({ ...row, cells: row.cells.toSpliced(index, 2, cell, '') });
  const heading = `${header[index]}:${header[index + 1]}`;
  return {
    ...table,
    header: header.toSpliced(index, 2, heading, ''),
    body: body.map((row) => joinRow(row, formatRow(row) ?? `${getCell(row, index)} ${getCell(row, index + 1)}`.trim())),
  };
}

export const normalizeLayout = (table: SourceTable): DataTable => joinTimeParts(transposeIfHorizontal(table));
