/** Locates a table's header row and first data row. Titles may precede the header, and units may follow it. */
import { isBlank, isNumericCell, isText, isUnit, type RawCell } from './cells.ts';

type Cells = readonly RawCell[];
type CellTest = (cell: RawCell) => boolean;

/** Matches `1o`, `about 2.5` or `#DIV/0!`: below a header such a cell is an invalid value, not a second header. */
const MISTYPED = /^\p{Nd}\S*[^\d\s]\S*$|^\D*\d+[.,]\d+$|^#\S+[!?]$|^-?inf(inity)?$/iu;

const isMistyped = (cell: RawCell): boolean => isText(cell) && MISTYPED.test(cell);
const countCells = (cells: Cells, test: CellTest): number => cells.filter(test).length;
const countNonBlank = (row: Cells): number => countCells(row, (cell) => !isBlank(cell));

/**
 * Returns the columns in which more cells satisfy `more` than `fewer`. Only the lower half of `rows` is examined, to
 * skip titles.
 */
function findColumnsByMajority(rows: readonly Cells[], more: CellTest, fewer: CellTest): number[] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = rows.slice(rows.length >> 1).map((row) => row[column] ?? '');
    return countCells(cells, more) > countCells(cells, fewer);
  });
}

/**
 * Returns the index of the first row with numbers in the mostly numeric columns; without such columns, the index after
 * the widest row.
 */
function findFirstNumericRow(rows: readonly Cells[]): number {
  const numericColumns = findColumnsByMajority(rows, isNumericCell, isText);
  const rowCounts = rows.map((row) => {
    const cells = numericColumns.map((column) => row[column] ?? '');
    const [numericCount, texts, mistyped] = [isNumericCell, isText, isMistyped].map((test) => countCells(cells, test));
    return { figures: numericCount, texts, mistyped, width: countNonBlank(row) };
  });
  const hasAbove = (i: number, width: number): boolean => rowCounts.slice(0, i).some((above) => above.width >= width);
  /** As "Variant;5" above the header. */
  const isTitle = (i: number): boolean => {
    const { figures: numericCount, texts, width } = rowCounts[i];
    const headerCandidate = rowCounts
      .slice(i + 1, i + 4)
      .find((next) => next.figures === 0 && next.texts > 1 && next.width >= width);
    if (!headerCandidate) return false;
    const isValidData = texts === 0 && (numericCount === headerCandidate.width || hasAbove(i, headerCandidate.width));
    return !isValidData;
  };
  const first = rowCounts.findIndex(({ figures: numericCount, texts, mistyped, width }, i) => {
    if (mistyped > 0 && mistyped === texts && hasAbove(i, width)) return true;
    return numericCount > 0 && (i > 0 || numericCount >= texts) && !isTitle(i);
  });
  return first >= 0 ? first : rows.map(countNonBlank).indexOf(Math.max(...rows.map(countNonBlank))) + 1;
}

/**
 * Returns the row with the most non-blank cells. Ties go to the last one that is not a unit row, since titles precede
 * the header.
 */
function selectHeaderRow(rows: readonly Cells[]): Cells | undefined {
  const maxCellCount = Math.max(...rows.map(countNonBlank));
  const fullest = rows.filter((row) => countNonBlank(row) === maxCellCount);
  const isUnitRow = (row: Cells): boolean => row.every((cell) => isBlank(cell) || isUnit(cell));
  return fullest.findLast((row) => !isUnitRow(row)) ?? fullest.at(-1);
}

/** `rows` must have no empty rows. A labelled row before the first numeric row is a data row with missing values. */
export function findHeader(rows: readonly Cells[]): { names: Cells; headerIndex: number; start: number } {
  const above = rows.slice(0, findFirstNumericRow(rows));
  const names = selectHeaderRow(above) ?? [];
  const headerIndex = above.indexOf(names);
  const labelColumns = findColumnsByMajority(rows, isText, isNumericCell);
  const hasLabel = (row: Cells): boolean =>
    labelColumns.some((column) => isText(row[column] ?? '') && !isUnit(row[column]));
  const labelled = above.findIndex((row, i) => i > headerIndex && hasLabel(row));
  return { names, headerIndex, start: labelled < 0 ? above.length : labelled };
}
