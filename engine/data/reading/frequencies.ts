/** Detects frequency tables: distinct values with their counts. */
import { UserError } from '../../base/user-error.ts';
import { parseTimeUnit } from '../../base/numbers/time-units.ts';
import { isBlank, type RawCell } from './cells.ts';
import { isClock } from './clock.ts';
import { findTimeUnit, hasCountWord, hasTimeWord, isFrequencyHeading, isNumberingHeading } from './headings.ts';
import { parseLooseNumber } from './numbers.ts';
import { isNumbering, isStrictlyAscending } from './sequences.ts';
import { getCell, hasTotalLabel, type Row, type SourceTable } from './table.ts';

/** A longer table is taken for one of frequencies only if its heading says so. */
const MAX_UNLABELLED_ROW_COUNT = 40;
const MAX_EXAMINED_ROW_COUNT = 200;
const CLASS_RANGE = /^[[(]?\d+([.,]\d+)? ?([-–—;…]|\.\.+|, ) ?\d+([.,]\d+)?[)\]]?$/;

export interface FrequencyColumns {
  readonly valueIndex: number;
  readonly countIndex: number;
  /** `possible`: two columns of measurements could look the same. */
  readonly certainty: 'certain' | 'possible';
  /** The values are classes such as `0–2`. */
  readonly isGrouped: boolean;
}

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;
const readNumbers = (rows: readonly Row[], index: number): number[] =>
  rows.map((row) => parseLooseNumber(getCell(row, index)));

/** Maps a clock time to a number that preserves only its order. */
const toOrdinal = (cell: RawCell): number =>
  isClock(String(cell)) ? Number(String(cell).replace(/\D/g, '')) : parseLooseNumber(cell);

/** Whether a later column holds the relative frequencies or the products x·n, which only a frequency table has. */
function hasDerivedColumn(table: SourceTable, rows: readonly Row[], values: number[], countIndex: number): boolean {
  const counts = readNumbers(rows, countIndex);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const formulas = [(i: number) => counts[i] / total, (i: number) => counts[i] * values[i]];
  return table.header.some((_, index) => {
    if (index <= countIndex) return false;
    const actual = readNumbers(rows, index);
    return formulas.some((formula) => actual.every((value, i) => Math.abs(value - formula(i)) <= 0.0051));
  });
}

function analyzeColumnPair(table: SourceTable, valueIndex: number, countIndex: number): FrequencyColumns | null {
  const [valueHeading, countHeading] = [table.header[valueIndex], table.header[countIndex]];
  if (isNumberingHeading(valueHeading) || findTimeUnit(countHeading)) return null;
  const rows = table.body
    .slice(0, MAX_EXAMINED_ROW_COUNT)
    .filter((row) => /^[-[(]?\d/.test(String(getCell(row, valueIndex))) && !hasTotalLabel(row))
    .filter((row) => !isBlank(getCell(row, countIndex)));
  if (rows.length < 2) return null;
  const cells = rows.map((row) => getCell(row, valueIndex));
  const values = cells.map(toOrdinal);
  const lowerBounds = readNumbers(rows, valueIndex - 1);
  const isGrouped =
    cells.filter((cell) => CLASS_RANGE.test(String(cell))).length > cells.length / 2 ||
    (rows.length > 2 && lowerBounds.slice(1).every((bound, i) => bound === values[i]) && lowerBounds[0] !== 1);
  const createResult = (certainty: FrequencyColumns['certainty']) => ({ valueIndex, countIndex, certainty, isGrouped });
  if (!isGrouped && values.some(Number.isNaN)) return null;

  const isTextbookNotation = /^[xх]_?[iіᵢ]?$/i.test(valueHeading) && /^[nmf]$/i.test(countHeading);
  const hasDistinctValues = new Set(cells).size === cells.length;
  const startsAsNumbering = values[0] === 1 && isNumbering(values);
  const isLabelled = isFrequencyHeading(countHeading) && hasDistinctValues && (valueHeading || !startsAsNumbering);
  if (isTextbookNotation || isLabelled) return createResult('certain');

  if (rows.length < 3 || rows.length > MAX_UNLABELLED_ROW_COUNT) return null;
  if (!readNumbers(rows, countIndex).every(isCount)) return null;
  if (hasTimeWord(countHeading) && !hasCountWord(countHeading)) return null;
  if (isGrouped) return createResult('possible');
  if (!isStrictlyAscending(values) || isClock(String(cells[0]))) return null;
  if (hasDerivedColumn(table, rows, values, countIndex)) return createResult('certain');
  const valuesAreQuantity = findTimeUnit(valueHeading) !== null || hasCountWord(valueHeading);
  const isTimeAxis = parseTimeUnit(valueHeading) !== null;
  if (hasCountWord(countHeading) && !isTimeAxis && (values[0] === 0 || /^(значен|value|[xх]$)/iu.test(valueHeading)))
    return createResult('certain');
  if (hasCountWord(countHeading) && valuesAreQuantity) {
    // `Хвилина;Кількість заявок` counts arrivals in successive minutes.
    const mayBeTimeAxis = isNumbering(values) && !hasCountWord(valueHeading) && !hasTimeWord(valueHeading);
    return createResult(mayBeTimeAxis ? 'possible' : 'certain');
  }
  const isBareCount = hasCountWord(countHeading) && !countHeading.includes(' ') && !isTimeAxis;
  if (startsAsNumbering) return valuesAreQuantity || isBareCount ? createResult('possible') : null;
  // Tabulated values lie on a grid; arrival times beside another measurement do not.
  const steps = new Set(values.slice(1).map((value, i) => (value - values[i]).toPrecision(6)));
  const isGrid = steps.size <= Math.max(1, values.length / 3);
  return isGrid || hasCountWord(countHeading) ? createResult('possible') : null;
}

/** Finds adjacent columns of distinct values and their counts. */
export function findFrequencyColumns(table: SourceTable): FrequencyColumns | null {
  const candidates = table.header.flatMap((_, index) =>
    index > 0 ? (analyzeColumnPair(table, index - 1, index) ?? []) : [],
  );
  // Counts stand before their values only where the heading says so.
  const reversed = table.header.length === 2 && isFrequencyHeading(table.header[0]) && analyzeColumnPair(table, 1, 0);
  if (reversed) return reversed;
  return (
    candidates.find(({ certainty, isGrouped }) => certainty === 'certain' || isGrouped) ?? candidates.at(0) ?? null
  );
}

/** An empty cell is a count of 0. */
export function readFrequency(row: Row, countIndex: number): number {
  const cell = getCell(row, countIndex);
  const count = isBlank(cell) ? 0 : parseLooseNumber(cell);
  if (isCount(count)) return count;
  throw new UserError('data:problem.not-a-count', { line: row.line, value: cell });
}
