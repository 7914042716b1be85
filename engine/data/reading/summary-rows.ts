/**
 * Finds the rows of totals, statistics and notes among a column's values. Two kinds of evidence decide: the row breaks
 * the pattern of the other columns, and its value is a statistic of the values above it.
 */
import { isBlank, isText, type RawCell } from './cells.ts';
import { parseLooseNumber } from './numbers.ts';
import { isNumbering } from './sequences.ts';
import { createStatisticMatcher, type StatisticMatcher } from './statistic-match.ts';
import { getCell, hasTotalLabel, type Row } from './table.ts';

const MAX_FOOTER_ROW_COUNT = 25;
const MAX_PATTERN_ROW_COUNT = 50;
/** The coincidence probabilities below which matching values are taken for statistics. */
const MAX_CHANCE_WITHOUT_BREAK = 2e-4;
const MAX_CHANCE_WITH_BREAK = 0.05;
/** Distinct values at the end that all match statistics raise a question, even with no break. */
const MAX_CHANCE_OF_LIST = 2e-3;
const MIN_UNLABELLED_LIST_LENGTH = 4;
/** Never decisive alone: it supports a break in the pattern or a matching value. */
const STATISTIC_LABEL =
  /^(м[иі]н|макс|min|max)(\P{L}|$|[иіi]м[уа]|im[ua])|^(се?редн|сер\.|avg|дисп|варіа|вариа|var|ск[во]|станд|st\.?d|sd$|меді?ан|median|мода$|mode$|розмах|размах|range|кільк|кол[и-]|count|сум|[σΣ∑]|n ?=?$|най[бм]|наи[бм])/iu;

/** `unclear` is a row that may be either a measurement or a statistic. */
export type RowVerdict = 'summary' | 'note' | 'unclear';

/** `label`: text stands in a key column. `weak`: a key is missing, or a label stands in a column that is otherwise empty. */
type PatternBreak = 'label' | 'weak' | null;

/** `number` starts with a digit, as a row number or a date does; `name` ends with one, as `Клієнт 7` does. */
type CellKind = 'blank' | 'number' | 'name' | 'text';

function getCellKind(cell: RawCell): CellKind {
  if (cell === '') return 'blank';
  if (typeof cell === 'number' || /^\W?\d/.test(cell) || isBlank(cell)) return 'number';
  return /\d$/.test(cell) ? 'name' : 'text';
}

interface RowPattern {
  /** The first column numbers the rows. */
  readonly isNumbered: boolean;
  readonly findBreak: (row: Row) => PatternBreak;
  /** The row has the table's key, so words elsewhere in it are only remarks. */
  readonly hasKey: (row: Row) => boolean;
}

/** Takes the pattern from the first rows, which lie above any footer. The key is the first column that identifies rows. */
function detectRowPattern(rows: readonly Row[], valueIndex: number, width: number): RowPattern {
  const head = rows.slice(0, Math.min(MAX_PATTERN_ROW_COUNT, Math.max(3, rows.length / 3)));
  const kinds = Array.from({ length: width }, (_, index) => {
    const groups = Map.groupBy(head, (row) => getCellKind(getCell(row, index)));
    return [...groups].find(([, group]) => group.length >= 0.66 * head.length)?.[0];
  });
  const keyIndex = kinds.findIndex((kind, index) => index < valueIndex && (kind === 'number' || kind === 'name'));
  const keys = head.map((row) => parseLooseNumber(String(getCell(row, keyIndex)).replace(/^\D+|\D+$/g, '')));
  const hasKey = (row: Row): boolean => keyIndex >= 0 && getCellKind(getCell(row, keyIndex)) === kinds[keyIndex];
  const isColumnMismatch = (row: Row, index: number): boolean => {
    const kind = getCellKind(getCell(row, index));
    if (kinds[index] === 'blank') return kind === 'text';
    return kinds[index] !== undefined && kind === 'blank' && index !== valueIndex;
  };
  const findBreak = (row: Row): PatternBreak => {
    if (hasKey(row)) return null;
    if (keyIndex >= 0 && row.cells.some((cell, i) => i <= keyIndex && isText(cell) && getCellKind(cell) !== kinds[i]))
      return 'label';
    return keyIndex >= 0 || kinds.some((_, index) => isColumnMismatch(row, index)) ? 'weak' : null;
  };
  return { isNumbered: isNumbering(keys.filter(Number.isFinite)), findBreak, hasKey };
}

const hasStatisticLabel = (row: Row): boolean =>
  hasTotalLabel(row) || row.cells.some((cell) => typeof cell === 'string' && STATISTIC_LABEL.test(cell));

class SummaryRowFinder {
  readonly verdicts = new Map<number, RowVerdict>();
  readonly #rows: readonly Row[];
  readonly #values: Float64Array;
  readonly #valueIndex: number;
  readonly #pattern: RowPattern;

  constructor(rows: readonly Row[], values: Float64Array, valueIndex: number, width: number) {
    [this.#rows, this.#values, this.#valueIndex] = [rows, values, valueIndex];
    this.#pattern = detectRowPattern(rows, valueIndex, width);
  }

  /** Returns the matcher for the measurements in rows `from` to `to`, exclusive. */
  #createMatcher(from: number, to: number): StatisticMatcher {
    const values = this.#values.subarray(from, to).filter((x, i) => !Number.isNaN(x) && !this.verdicts.has(from + i));
    return values.length < 2 ? () => null : createStatisticMatcher(values.sort());
  }

  /** Rows of statistics between the header and the first numbered row, and subtotals between blocks of measurements. */
  markInnerRows(): void {
    const { findBreak, hasKey, isNumbered } = this.#pattern;
    const firstKeyIndex = this.#rows.findIndex(hasKey);
    let [blockStart, blockEnd] = [0, 0];
    let matcher: StatisticMatcher | null = null;
    this.#rows.forEach((row, i) => {
      const patternBreak = findBreak(row);
      if (!patternBreak && (hasKey(row) || !hasTotalLabel(row))) {
        if (this.verdicts.has(i - 1)) blockStart = i;
        [blockEnd, matcher] = [i + 1, null];
        return;
      }
      // Sorting a long block for each of many irregular rows would take quadratic time.
      const isAffordable = blockEnd - blockStart <= 2000 || hasStatisticLabel(row);
      const chance = isAffordable ? (matcher ??= this.#createMatcher(blockStart, blockEnd))(this.#values[i]) : null;
      const isLabelled = hasStatisticLabel(row) && (patternBreak !== null || chance !== null);
      const isOutsideNumbering = patternBreak === 'label' && isNumbered && i < firstKeyIndex;
      const maxChance = patternBreak === 'label' ? MAX_CHANCE_WITH_BREAK : MAX_CHANCE_WITHOUT_BREAK;
      const continuesSummary = this.verdicts.has(i - 1) && chance !== null;
      if (isLabelled || isOutsideNumbering || continuesSummary || (chance ?? 1) < maxChance) {
        this.verdicts.set(i, 'summary');
      }
    });
  }

  /** Whether the row stands apart from the measurements above it. */
  #startsBreak(index: number): boolean {
    const [rows, row] = [this.#rows, this.#rows[index]];
    const isAfterEmptyLine = (i: number): boolean => i > 0 && rows[i].line > rows[i - 1].line + 1;
    if (this.#pattern.hasKey(row) && !hasTotalLabel(row)) return false;
    if (this.#pattern.findBreak(row) || Number.isNaN(this.#values[index]) || hasStatisticLabel(row)) return true;
    return isAfterEmptyLine(index) && !isAfterEmptyLine(index - 1);
  }

  /** Judges the rows from `start` to the end as one footer. Returns null if they continue the measurements. */
  #judgeFooter(start: number, matchValue: StatisticMatcher): RowVerdict | null {
    const { findBreak, hasKey, isNumbered } = this.#pattern;
    const rows = this.#rows.slice(start);
    const chances = rows.map((row, i) => {
      const value = this.#values[start + i];
      if (!Number.isNaN(value)) return matchValue(value);
      // Text that starts with a digit is a mistyped value, not a note.
      return /^[-+.,]?\d/.test(String(getCell(row, this.#valueIndex))) ? null : 1;
    });
    const isLabelled = (row: Row): boolean =>
      !hasKey(row) && (findBreak(row) === 'label' || hasStatisticLabel(row) || row.cells.some(isText));
    const startsBreak = this.#startsBreak(start);
    const [first] = rows;
    // A value that matches no known statistic needs a label, or to follow one that does.
    const isOrdinary = (row: Row, i: number): boolean => chances[i] === null && !findBreak(row) && !isLabelled(row);
    if (rows.some((row, i) => hasKey(row) && chances[i] === null)) return null;
    const isFullyExplained = !rows.some(isOrdinary);
    const chance = chances.reduce((product: number, one) => product * (one ?? 1), 1);
    const hasLabels = rows.every((row) => findBreak(row) === 'label');
    if (hasLabels && (isNumbered || chances.some((one) => one !== null))) return 'summary';
    if (!hasKey(first) && hasTotalLabel(first) && isFullyExplained && rows.every(hasStatisticLabel)) return 'summary';
    if (chances[0] === null) return hasLabels || (startsBreak && rows.every(hasStatisticLabel)) ? 'unclear' : null;

    if (chances[0] < MAX_CHANCE_WITHOUT_BREAK && (isFullyExplained || startsBreak)) return 'summary';
    if (!isFullyExplained) return null;
    const allMatch = !chances.includes(null);
    if (!startsBreak) {
      const isList =
        !hasKey(first) &&
        rows.length >= MIN_UNLABELLED_LIST_LENGTH &&
        new Set(this.#values.subarray(start)).size === rows.length;
      return isList && allMatch && chance < MAX_CHANCE_OF_LIST ? 'unclear' : null;
    }

    const isTextOnly = this.#values.subarray(start).every(Number.isNaN);
    if (isTextOnly || hasStatisticLabel(first) || (allMatch && chance < MAX_CHANCE_WITH_BREAK)) return 'summary';
    if (Number.isNaN(this.#values[start])) return null;
    return allMatch ? 'unclear' : null;
  }

  markFooter(): void {
    const rowCount = this.#rows.length;
    const firstStart = Math.max(2, rowCount - MAX_FOOTER_ROW_COUNT);
    const isMeasurement = (value: number, i: number): boolean => !Number.isNaN(value) && !this.verdicts.has(i);
    // One sort serves every start: each candidate row is inserted when it proves to be a measurement.
    const sorted = new Float64Array(rowCount);
    const initial = this.#values.subarray(0, firstStart).filter(isMeasurement).sort();
    sorted.set(initial);
    let count = initial.length;
    for (let start = firstStart; start < rowCount; start++) {
      const matchValue = count < 2 ? () => null : createStatisticMatcher(sorted.subarray(0, count));
      const verdict = this.#judgeFooter(start, matchValue);
      if (verdict) {
        for (let i = start; i < rowCount; i++) {
          if (Number.isNaN(this.#values[i])) this.verdicts.set(i, 'note');
          else if (!this.verdicts.has(i)) this.verdicts.set(i, verdict);
        }
        return;
      }
      const value = this.#values[start];
      if (!isMeasurement(value, start)) continue;
      const position = sorted.subarray(0, count).findLastIndex((other) => other <= value) + 1;
      sorted.copyWithin(position + 1, position, count++)[position] = value;
    }
  }
}

/**
 * Returns the verdicts by index in `rows`; a measurement has none. `values[i]` is the cell of `rows[i]` in column
 * `valueIndex`, NaN for text; `width` is the table's column count.
 */
export function findSummaryRows(
  rows: readonly Row[],
  values: Float64Array,
  valueIndex: number,
  width: number,
): Map<number, RowVerdict> {
  const finder = new SummaryRowFinder(rows, values, valueIndex, width);
  finder.markInnerRows();
  finder.markFooter();
  return finder.verdicts;
}
