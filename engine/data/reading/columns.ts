/** The columns of measurements in a user's tables, and which of them to read by default. */
import { UserError } from '../../base/user-error.ts';
import { isBlank, isNumericCell, isUnit } from './cells.ts';
import { findFrequencyColumns, type FrequencyColumns } from './frequencies.ts';
import { findTimeUnit, isNumberingHeading } from './headings.ts';
import type { DataTable } from './layout.ts';
import { parseLooseNumber } from './numbers.ts';
import { getPairShare, isNumbering, isStrictlyAscending } from './sequences.ts';
import { getCell } from './table.ts';

const MAX_EXAMINED_ROW_COUNT = 200;

export interface DataColumn {
  readonly table: DataTable;
  /** From 0. Several for a sample that is printed in a block, or continues under the same heading. */
  readonly indices: readonly number[];
  readonly name: string;
  /** `numbering` identifies rows and `category` groups them, as a day or a desk does. */
  readonly role: 'measurement' | 'category' | 'numbering';
  /** Counted in the first `MAX_EXAMINED_ROW_COUNT` rows. */
  readonly numericCellCount: number;
  /** Set if the table has, or may have, the frequencies of this column's values. */
  readonly frequencies: FrequencyColumns | null;
}

function detectRole(name: string, values: readonly number[], isFirstColumn: boolean): DataColumn['role'] {
  if (findTimeUnit(name)) return 'measurement';
  const areIntegers = values.every(Number.isInteger);
  const isIdentifier = isNumberingHeading(name)
    ? getPairShare(values, (a, b) => b > a) >= 0.5 || /^[№#]|^номер/iu.test(name)
    : isFirstColumn && name !== '' && values.length > 3 && isStrictlyAscending(values);
  if (isNumbering(values) || (areIntegers && isIdentifier)) return 'numbering';
  if (values.length < 4 || values.some(Number.isNaN)) return 'measurement';
  const hasFewCodes = areIntegers && name !== '' && new Set(values).size <= Math.min(3, values.length / 2);
  const hasLongRuns = getPairShare(values, (a, b) => a === b) >= 0.6 && getPairShare(values, (a, b) => b < a) < 0.02;
  return hasFewCodes || hasLongRuns ? 'category' : 'measurement';
}

function findNumericColumns(table: DataTable): DataColumn[] {
  const rows = table.body.slice(0, MAX_EXAMINED_ROW_COUNT);
  const firstIndex = table.header.findIndex((_, index) => rows.some((row) => !isBlank(getCell(row, index))));
  return table.header.flatMap((name, index) => {
    const cells = rows.map((row) => getCell(row, index)).filter((cell) => !isBlank(cell));
    const numericCells = cells.filter(isNumericCell);
    if (numericCells.length <= cells.length / 3) return [];
    const role = detectRole(name, numericCells.map(parseLooseNumber), index === firstIndex);
    return [{ table, indices: [index], name, role, numericCellCount: numericCells.length, frequencies: null }];
  });
}

/** Puts first a column that joins those with one heading, or with none, unless a row of units tells them apart. */
function addJoinedColumn(table: DataTable, columns: readonly DataColumn[]): DataColumn[] {
  const measurements = columns.filter(({ role }) => role !== 'numbering');
  const [first] = measurements;
  const hasOneHeading = measurements.length > 1 && measurements.every(({ name }) => name === first.name);
  if (!hasOneHeading) return [...columns];
  const numberingCount = columns.length - measurements.length;
  const isRepeated = numberingCount === 0 || numberingCount === measurements.length;
  if (!isRepeated || isUnit(first.name)) return [...columns];
  const joined = {
    ...first,
    role: 'measurement' as const,
    indices: measurements.flatMap(({ indices }) => indices),
    numericCellCount: measurements.reduce((sum, { numericCellCount }) => sum + numericCellCount, 0),
  };
  return table.body.length > 1 ? [joined, ...columns] : [joined];
}

function findTableColumns(table: DataTable, useFrequencies?: boolean): DataColumn[] {
  const columns = findNumericColumns(table);
  const frequencies = findFrequencyColumns(table);
  if (!frequencies) return addJoinedColumn(table, columns);
  const { valueIndex, countIndex, certainty, isGrouped } = frequencies;
  const hasIndex = ({ indices }: DataColumn, index: number): boolean => indices[0] === index;
  const involvedIndices = [valueIndex, countIndex, ...(isGrouped ? [valueIndex - 1] : [])];
  const marked = columns.map((column) =>
    involvedIndices.includes(column.indices[0]) ? { ...column, frequencies } : column,
  );
  if (!(useFrequencies ?? certainty === 'certain')) return addJoinedColumn(table, marked);
  return isGrouped ? [] : marked.filter((column) => hasIndex(column, valueIndex));
}

/** Returns the mostly numeric columns; for a frequency table, only its value column. */
export function findDataColumns(tables: readonly DataTable[], useFrequencies?: boolean): DataColumn[] {
  const columns = tables.flatMap((table) => findTableColumns(table, useFrequencies));
  if (columns.length > 0) return columns;
  const isGrouped = tables.some((table) => findFrequencyColumns(table)?.isGrouped);
  throw new UserError(isGrouped ? 'data:problem.grouped' : 'data:problem.no-numbers');
}

/** The first column of measurements that is not a short side table, such as a few statistics. */
function findDefaultIndex(columns: readonly DataColumn[]): number {
  const candidates = columns.filter(({ role }) => role !== 'numbering');
  const maxCount = candidates.reduce((max, { numericCellCount }) => Math.max(max, numericCellCount), 0);
  const longColumns = candidates.filter(({ numericCellCount }) => numericCellCount > maxCount / 3);
  const column = longColumns.find(({ role }) => role === 'measurement') ?? longColumns.at(0);
  return column ? columns.indexOf(column) : columns.length - 1;
}

/** `requested` is a heading, or a position in `columns` from 1. */
export function findColumnIndex(columns: readonly DataColumn[], requested?: string | number): number {
  if (requested === undefined) return findDefaultIndex(columns);
  const heading = typeof requested === 'string' ? requested.trim().toLowerCase() : null;
  const namedIndex = columns.findIndex(({ name }) => name.toLowerCase() === heading);
  const index = namedIndex >= 0 ? namedIndex : Number(requested) - 1;
  if (columns[index]) return index;
  const labels = columns.slice(0, 20).map(({ name }, i) => `${i + 1} ${name}`.trim());
  throw UserError.usage('data:problem.no-such-column', { name: requested, columns: labels.join('; ') });
}
