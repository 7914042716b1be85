/** Reads an answer sheet, as ProcLab wrote it or as a teacher typed it. */
import { isBlank, isNumericCell, type RawCell } from '../data/reading/cells.ts';
import { type Row, type UserTable, readCellNumber } from '../data/reading/table.ts';
import { UserError } from '../base/user-error.ts';
import type { EstimateCell } from '../report/table.ts';
import type { Answer } from './answers.ts';
import { isNumberingTitle, isVariantTitle, formatVariantLabel } from './labels.ts';

const PLUS_MINUS = /\s*(?:±|\+\/?-)\s*/;

const listColumnCells = ({ rows }: UserTable, column: number): RawCell[] =>
  rows.map(({ cells }) => cells[column] ?? '').filter((cell) => !isBlank(cell));

/** Also true for `2.5 min`, so that such a cell is rejected instead of ignored. */
const isAnswerCell = (cell: RawCell): boolean => /^[-+≈~<>.,\s]*\d/.test(String(cell));

/**
 * Returns the index of the column with a variant heading, or else of the first non-empty one; -1 for a one-row sheet
 * without labels.
 */
function findLabelColumn(table: UserTable): number {
  const filled = [...table.header.keys()].filter((column) => listColumnCells(table, column).length > 0);
  const titled = filled.filter(
    (column, i) => isNumberingTitle(table.header[column]) && (table.header[column] || i === 0),
  );
  const column = titled.find((one) => isVariantTitle(table.header[one])) ?? titled[0] ?? filled[0];
  const isAnswer = table.rows.length === 1 && titled.length === 0;
  return isAnswer && isNumericCell(String(listColumnCells(table, column)[0]).split(PLUS_MINUS)[0]) ? -1 : column;
}

/** Reads `2.5 ± 0.1` from one cell, or the half-width from the column `interval`. */
function readEstimate(table: UserTable, row: Row, column: number, interval: number): EstimateCell {
  const cell = row.cells[column] ?? '';
  const [value, halfWidthCell = row.cells[interval] ?? '', ...more] =
    typeof cell === 'string' ? cell.split(PLUS_MINUS) : [cell];
  const [mean, halfWidth] = [value, halfWidthCell].map((part) => {
    const number = isBlank(part) ? null : readCellNumber(table, { ...row, cells: [part] }, 0);
    if (!Number.isNaN(number) && more.length === 0) return number;
    throw new UserError('teacher:problem.not-a-number', { line: row.line, value: more.length > 0 ? cell : part });
  });
  return { mean, halfWidth };
}

/** The row's cells of text outside `excludedColumns`, as one name. The generated column of parameters has `=`. */
function readStudentNames({ cells }: Row, excludedColumns: readonly number[]): string[] {
  const words = cells.filter(
    (cell, column) => !excludedColumns.includes(column) && /^[^=]*\p{L}[^=]*$/u.test(String(cell)),
  );
  return words.length > 0 ? [words.join(' ')] : [];
}

/** A class list has a column headed like `variant`, and the students' names in the others. */
export function readClassList(table: UserTable): { label: string; students: string[] }[] {
  const column = table.header.findIndex(isVariantTitle);
  if (column < 0) throw new UserError('teacher:problem.no-variant-column');
  return table.rows.map((row) => ({
    label: formatVariantLabel(row.cells[column] ?? ''),
    students: readStudentNames(row, [column]),
  }));
}

/** One column has the variant label. Every other numeric column is a metric or, with `±`, its half-width. */
export function readAnswers(table: UserTable): Answer[] {
  const titles = table.header.map((title) => title.replace(PLUS_MINUS, ' ±'));
  const labels = findLabelColumn(table);
  const columns = titles.flatMap((metric, column) => {
    const isMetric =
      column !== labels &&
      !isNumberingTitle(metric) &&
      !metric.includes('±') &&
      listColumnCells(table, column).some(isAnswerCell);
    // A bare `±` heads the half-widths of the column before it.
    const isItsInterval = (title: string, i: number): boolean =>
      title.toLowerCase() === `${metric} ±`.toLowerCase() || (i === column + 1 && title === ' ±');
    return isMetric ? [{ metric, column, interval: titles.findIndex(isItsInterval) }] : [];
  });
  if (columns.length === 0) throw new UserError('teacher:problem.no-metrics');
  return table.rows.map((row) => ({
    label: formatVariantLabel(row.cells[labels] ?? ''),
    students: readStudentNames(row, [labels, ...columns.map(({ column }) => column)]),
    figures: columns
      .map(({ metric, column, interval }) => ({ metric, ...readEstimate(table, row, column, interval) }))
      .filter(({ mean }) => mean !== null),
  }));
}
