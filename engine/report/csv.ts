import type { Language } from '../base/i18n/message.ts';
import { getDecimalMark } from '../base/i18n/format-number.ts';
import { isEstimateCell, type Cell, type EstimateNote, type Table } from './table.ts';

export type PlainCell = string | number | null;

const toFiniteOrNull = (value: number | null): number | null => (Number.isFinite(value) ? value : null);

const getNotes = (cell: Cell): readonly EstimateNote[] => (isEstimateCell(cell) && cell.notes) || [];

/**
 * The heading and the rows for a spreadsheet: unrounded, with each interval in a column of its own. The figures' notes
 * follow in further columns, so that the index of the others does not depend on them.
 */
export function toPlainRows({ columns, rows }: Table): PlainCell[][] {
  const hasInterval = columns.map((_, column) =>
    rows.map((row) => row[column]).some((cell) => isEstimateCell(cell) && cell.halfWidth !== null),
  );
  const heading = columns.flatMap((label, column) => (hasInterval[column] ? [label, `${label} ±`] : [label]));
  const body = rows.map((row) =>
    row.flatMap((cell, column) => {
      const [value, halfWidth] = isEstimateCell(cell) ? [cell.mean, cell.halfWidth] : [cell, null];
      const plain = typeof value === 'string' ? value : toFiniteOrNull(value);
      return hasInterval[column] ? [plain, toFiniteOrNull(halfWidth)] : [plain];
    }),
  );
  const noteColumns = columns.flatMap((_, column) => {
    const labels = new Set(rows.flatMap((row) => getNotes(row[column]).map(({ label }) => label)));
    return [...labels].map((label) => ({ column, label }));
  });
  const getNoteValues = (row: readonly Cell[]): PlainCell[] =>
    noteColumns.map(({ column, label }) => getNotes(row[column]).find((note) => note.label === label)?.value ?? null);
  return [
    [...heading, ...noteColumns.map(({ column, label }) => `${columns[column]}: ${label}`)],
    ...body.map((cells, i) => [...cells, ...getNoteValues(rows[i])]),
  ];
}

/** A spreadsheet evaluates matching text as a formula; a leading apostrophe prevents that. */
const FORMULA = /^(?:\s*[=+\-@]|[\t\r])/;

/** Text that needs quotes (RFC 4180), by delimiter. Readers may trim unquoted spaces. */
const QUOTED_TEXT = { ',': /[,"\r\n\ufeff]|^ | $/, ';': /[;"\r\n\ufeff]|^ | $/, '\t': /[\t"\r\n\ufeff]|^ | $/ };

function formatCell(cell: PlainCell, decimalMark: string, quotedText: RegExp): string {
  if (cell === null) return '';
  if (typeof cell === 'number')
    return decimalMark === '.' || Number.isSafeInteger(cell) ? `${cell}` : `${cell}`.replace('.', decimalMark);
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return quotedText.test(text) ? `"${text.includes('"') ? text.replaceAll('"', '""') : text}"` : text;
}

/** Papa Parse's `unparse` gives the same text, but would take a third of a long trace's time. */
function formatDelimited(
  rows: readonly (readonly PlainCell[])[],
  language: Language,
  delimiter: keyof typeof QUOTED_TEXT,
): string {
  const decimalMark = getDecimalMark(language);
  const quotedText = QUOTED_TEXT[delimiter];
  let text = '';
  for (let i = 0; i < rows.length; i++) {
    if (i > 0) text += '\r\n';
    for (let column = 0; column < rows[i].length; column++)
      text += (column > 0 ? delimiter : '') + formatCell(rows[i][column], decimalMark, quotedText);
  }
  return text;
}

/** Returns CRLF-terminated lines. The delimiter is a semicolon if `language` has a decimal comma. */
export function formatCsvLines(rows: readonly (readonly PlainCell[])[], language: Language): string {
  return `${formatDelimited(rows, language, getDecimalMark(language) === ',' ? ';' : ',')}\r\n`;
}

/** A whole file. Excel needs the byte-order mark to read it as UTF-8. */
export function formatTableCsv(table: Table, language: Language): string {
  return `\ufeff${formatCsvLines(toPlainRows(table), language)}`;
}

export function formatTableTsv(table: Table, language: Language): string {
  return formatDelimited(toPlainRows(table), language, '\t');
}
