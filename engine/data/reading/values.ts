/** Reads the values of one column, and records each decision so that the user can see and change it. */
import { UserError } from '../../base/user-error.ts';
import { convertTime, parseTimeUnit, type TimeUnit } from '../../base/numbers/time-units.ts';
import { isBlank, isNumericCell } from './cells.ts';
import { isClock, isDate, parseTimestamps, hasDatePrefix } from './clock.ts';
import type { DataColumn } from './columns.ts';
import { readFrequency } from './frequencies.ts';
import { findClockFormat, findTimeUnit } from './headings.ts';
import { computeIntervals } from './intervals.ts';
import { detectNotation, normalizeClockCells, type Notation } from './notation.ts';
import { parseLooseNumber, parseNumbers, type Entry } from './numbers.ts';
import { findSummaryRows } from './summary-rows.ts';
import { getCell, type Row } from './table.ts';

const MAX_VALUE_COUNT = 1_000_000;
/** Allows for rows of statistics beyond `MAX_VALUE_COUNT` values. */
const MAX_ENTRY_COUNT = MAX_VALUE_COUNT + 1000;

/** The user's corrections. Whatever is absent is decided from the table. */
export interface ReadOptions {
  readonly notation?: Notation;
  /** The unit in which plain numbers are written; null if they are not times. */
  readonly dataUnit?: TimeUnit | null;
  /** The unit to convert to: by default minutes for clock times, and no conversion for numbers. */
  readonly unit?: TimeUnit;
  /** The values are timestamps; return the intervals between them. */
  readonly gaps?: boolean;
  /** If false, the timestamps are one continuous observation. */
  readonly periods?: boolean;
  /** Whether the next column holds the values' frequencies. */
  readonly frequencies?: boolean;
  /** Lines to leave out, and lines to read although they look like something else. */
  readonly omit?: readonly number[];
  readonly keep?: readonly number[];
}

/** `heading` is a title, a header, a row of units or a comment. */
export type OmissionReason = 'heading' | 'summary' | 'note' | 'user';

/** The parsing decisions so far. They remain available after an error, so that the screen can display both. */
export interface Reading {
  notation: Notation | null;
  dataUnit: TimeUnit | null;
  /** The unit of the returned values; null if it is unknown. */
  unit: TimeUnit | null;
  /** Null if the table cannot be one of frequencies. */
  usesFrequencies: boolean | null;
  /** By line, for the rows that have a cell in the column. */
  readonly omissions: Map<number, OmissionReason>;
  periodLines: readonly number[];
}

interface RowEntry extends Entry {
  readonly row: Row;
}

export const createReading = (): Reading => ({
  notation: null,
  dataUnit: null,
  unit: null,
  usesFrequencies: null,
  omissions: new Map(),
  periodLines: [],
});

function checkValueCount(count: number, limit = MAX_VALUE_COUNT): void {
  if (count > limit) throw new UserError('data:problem.too-many', { limit: MAX_VALUE_COUNT });
}

/** The heading, with the unit or format from any row between it and the values. */
function getFullHeading({ table, indices, name }: DataColumn): string {
  const cells = table.otherRows
    .filter(({ line }) => line > table.headerLine && line < table.body[0].line)
    .map((row) => String(getCell(row, indices[0])));
  return [name, ...cells].filter(Boolean).join(', ');
}

/** The unit in the heading or, failing that, in a title such as `Service times, s`. */
function detectDataUnit(column: DataColumn): TimeUnit | null {
  const { otherRows, headerLine } = column.table;
  const titles = otherRows.filter(({ line }) => line < headerLine).map(({ cells }) => cells.filter(Boolean).join(' '));
  const titleUnits = titles.map((title) => parseTimeUnit(/(?:,|\(| in| [ув]) ?(\p{L}+)\.?\)?$/u.exec(title)?.[1]));
  return findTimeUnit(getFullHeading(column)) ?? titleUnits.findLast(Boolean) ?? null;
}

/** Approximate values, with clock times in their smallest written unit; NaN for text. */
function parseLooseValues(entries: readonly Entry[]): Float64Array {
  const values = new Float64Array(entries.length);
  entries.forEach(({ cell }, i) => {
    const isTime = typeof cell === 'string' && cell.includes(':') && isClock(cell);
    const parts = isTime && cell.replace(/^.*?(?=\d+:)/, '').split(':');
    values[i] = parts ? parts.reduce((sum, part) => 60 * sum + parseFloat(part), 0) : parseLooseNumber(cell);
  });
  return values;
}

function collectEntries(rows: readonly Row[], index: number): RowEntry[] {
  const entries: RowEntry[] = [];
  for (const row of rows) {
    const cell = getCell(row, index);
    if (!isBlank(cell)) entries.push({ row, line: row.line, cell });
  }
  return entries;
}

/** Returns the cells to read, in file order, and records the omitted lines in `reading`. */
function selectEntries(column: DataColumn, options: ReadOptions, { omissions, usesFrequencies }: Reading): RowEntry[] {
  const { table, indices } = column;
  const [omitted, kept] = [new Set(options.omit), new Set(options.keep)];
  const keptHeadings = table.otherRows.filter(({ line }) => kept.has(line));
  const rows = keptHeadings.length > 0 ? [...keptHeadings, ...table.body].sort((a, b) => a.line - b.line) : table.body;
  for (const { line, cells } of table.otherRows) {
    if (!kept.has(line) && indices.some((index) => isNumericCell(cells[index] ?? ''))) omissions.set(line, 'heading');
  }
  const unclearEntries: RowEntry[] = [];
  const entriesByColumn = indices.map((index) => {
    const entries = collectEntries(rows, index);
    checkValueCount(entries.length, MAX_ENTRY_COUNT);
    const entryRows = entries.map(({ row }) => row);
    const values = parseLooseValues(entries);
    const verdicts = findSummaryRows(entryRows, values, index, table.header.length);
    return entries.filter((entry, i) => {
      // In a frequency table, totals stand under the counts: a number among the values is a value.
      const verdict = kept.has(entry.line) || (usesFrequencies && !Number.isNaN(values[i])) ? null : verdicts.get(i);
      if (omitted.has(entry.line)) omissions.set(entry.line, 'user');
      else if (verdict === 'unclear') unclearEntries.push(entry);
      else if (verdict) omissions.set(entry.line, verdict);
      return !omitted.has(entry.line) && !verdict;
    });
  });
  if (unclearEntries.length > 0) {
    const [{ line, cell }] = unclearEntries;
    throw new UserError('data:problem.row-unclear', { line, value: String(cell) });
  }
  return indices.length === 1 ? entriesByColumn[0] : entriesByColumn.flat().sort((a, b) => a.line - b.line);
}

/** Prefixes each time with the date from the table's column of dates, where a blank repeats the date above. */
function addDates(texts: readonly string[], entries: readonly RowEntry[]): string[] {
  const dateIndex = entries[0].row.cells.findIndex((cell) => isDate(String(cell)));
  return texts.map((text, i) => {
    const date = String(getCell(entries[i].row, dateIndex));
    return isDate(date) && !hasDatePrefix(text) ? `${date} ${text}` : text;
  });
}

function parseClockSeconds(entries: readonly RowEntry[], texts: readonly string[], usesDates: boolean): Float64Array {
  const parseTexts = (all: readonly string[]): Float64Array =>
    parseTimestamps(all.map((value, i) => ({ line: entries[i].line, value })));
  if (!usesDates) return parseTexts(texts);
  try {
    return parseTexts(addDates(texts, entries));
  } catch (error) {
    // Dates such as 03/04/2024 still label the periods, whichever part is the month.
    if (UserError.from(error).code === 'date-unclear') return parseTexts(texts);
    throw error;
  }
}

function parsePlainNumbers(entries: readonly RowEntry[], { table }: DataColumn): Float64Array {
  const values = parseNumbers(entries, table);
  const invalid = entries[values.findIndex(Number.isNaN)] as RowEntry | undefined;
  if (!invalid) return values;
  throw new UserError('data:problem.not-a-number', { line: invalid.line, value: String(invalid.cell).slice(0, 60) });
}

function repeatValues(values: Float64Array, entries: readonly RowEntry[], countIndex: number): Float64Array {
  const counts = entries.map(({ row }) => readFrequency(row, countIndex));
  checkValueCount(counts.reduce((sum, count) => sum + count, 0));
  return Float64Array.from(counts.flatMap((count, i) => Array<number>(count).fill(values[i])));
}

function shouldUseFrequencies({ frequencies, table }: DataColumn, options: ReadOptions, isColumnExplicit: boolean) {
  if (!frequencies) return null;
  if (options.frequencies !== undefined) return options.frequencies;
  if (frequencies.certainty === 'certain') return true;
  if (isColumnExplicit || options.gaps) return false;
  if (frequencies.isGrouped) throw new UserError('data:problem.grouped');
  const [values, counts] = [frequencies.valueIndex, frequencies.countIndex].map((i) => table.header[i] || i + 1);
  throw new UserError('data:problem.frequencies-unclear', { values, counts });
}

/** Returns the values in `reading.unit`, and fills in `reading` as it goes. */
export function readValues(
  column: DataColumn,
  options: ReadOptions & { readonly column?: string | number },
  reading: Reading,
): Float64Array {
  const { gaps = false, periods = true } = options;
  const heading = getFullHeading(column);
  reading.usesFrequencies = shouldUseFrequencies(column, options, options.column !== undefined);
  const entries = selectEntries(column, options, reading);
  checkValueCount(entries.length);
  if (entries.length === 0) throw new UserError('data:problem.too-few');
  const cells = entries.map(({ cell }) => cell);
  const notation = (reading.notation = options.notation ?? detectNotation(cells, heading, gaps));
  const hasClock = notation !== 'number';
  const statedUnit = findClockFormat(heading) ? null : detectDataUnit(column);
  reading.dataUnit = hasClock ? null : options.dataUnit === undefined ? statedUnit : options.dataUnit;
  const parsedUnit = hasClock ? 's' : reading.dataUnit;

  const unit = (reading.unit = parsedUnit && (options.unit ?? (hasClock ? 'min' : parsedUnit)));

  let values = hasClock
    ? parseClockSeconds(entries, normalizeClockCells(cells, notation), gaps)
    : parsePlainNumbers(entries, column);
  if (reading.usesFrequencies && column.frequencies) {
    values = repeatValues(values, entries, column.frequencies.countIndex);
  } else if (gaps) {
    const timestamps = { values, rows: entries.map(({ row }) => row), isClock: hasClock };
    ({ values, periodLines: reading.periodLines } = computeIntervals(timestamps, column.indices[0], periods));
  }
  return parsedUnit && unit && parsedUnit !== unit ? values.map((x) => convertTime(x, parsedUnit, unit)) : values;
}
