import type { Language } from '../../engine/base/i18n/message.ts';
import { formatCellText, type Table } from '../../engine/report/table.ts';

const GAP = '  ';
const MAX_TABLE_WIDTH = 100;
const NUMERIC_CELL_PATTERN = /^([-−+±<>≈]?\s?\d|[—–-]?$)/;

/** Replaces control characters with spaces, so that user text cannot inject terminal escape sequences. */
export function stripControlCharacters(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/** Formats aligned columns under a header rule. Numeric columns are right-aligned. */
export function formatTextTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const columns = header.map((title, i) => ({
    width: rows.reduce((width, row) => Math.max(width, row[i]?.length ?? 0), title.length),
    figures: rows.every((row) => NUMERIC_CELL_PATTERN.test(row[i] ?? '')),
  }));
  const formatRow = (cells: readonly string[]): string =>
    columns
      .map(({ width, figures: isNumeric }, i) =>
        stripControlCharacters(cells[i] ?? '')[isNumeric ? 'padStart' : 'padEnd'](width),
      )
      .join(GAP)
      .trimEnd();
  return [header, columns.map(({ width }) => '─'.repeat(width)), ...rows].map(formatRow).join('\n');
}

/**
 * Formats a table under its title. One wider than `MAX_TABLE_WIDTH` is split into parts that each repeat the first
 * column.
 */
export function formatReportTable({ title, columns, rows }: Table, language: Language): string {
  const cells = rows.map((row) => row.map((cell) => formatCellText(cell, language)));
  const getColumnWidth = (i: number): number =>
    cells.reduce((width, row) => Math.max(width, row[i].length), columns[i].length);
  const parts = [[0]];
  let width = getColumnWidth(0);
  for (let i = 1; i < columns.length; i++) {
    const requiredWidth = GAP.length + getColumnWidth(i);
    // The first three columns are never split.
    if (width + requiredWidth > MAX_TABLE_WIDTH && i > 2) {
      parts.push([0]);
      width = getColumnWidth(0);
    }
    parts[parts.length - 1].push(i);
    width += requiredWidth;
  }
  const texts = parts.map((part) =>
    formatTextTable(
      part.map((i) => columns[i]),
      cells.map((row) => part.map((i) => row[i])),
    ),
  );
  return `${stripControlCharacters(title)}\n${texts.join('\n\n')}`;
}
