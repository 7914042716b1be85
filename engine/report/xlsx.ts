// The other builds compress a large sheet in a blob: worker, which the page's Content Security Policy blocks.
import writeXlsxFile, { type Cell } from 'write-excel-file/universal-single-thread';
import { toPlainRows, type PlainCell } from './csv.ts';
import { truncateText } from '../base/truncate.ts';
import type { Table } from './table.ts';

/** Of a column, in characters. */
const MIN_COLUMN_WIDTH = 12;
const MAX_COLUMN_WIDTH = 50;

/** Excel reports a workbook as corrupt if a cell is longer. */
const MAX_CELL_LENGTH = 32_767;
/** Without an explicit font, headings get a different font from the cells. */
const FONT = { fontFamily: 'Calibri', fontSize: 11 };

/** In points. LibreOffice does not fit a row to its lines when it opens a file, and Excel has no taller row. */
const HEIGHT = { line: 15, max: 409 };

function getWrapStyle(text: string): { wrap: true; height: number } | null {
  const lines = text.split('\n').reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / MAX_COLUMN_WIDTH)), 0);
  return lines > 1 ? { wrap: true, height: Math.min(lines * HEIGHT.line, HEIGHT.max) } : null;
}

/** Text is typed as text, so nothing in it is ever a formula. */
function createSheetCell(value: PlainCell, isHeading: boolean): Cell {
  if (value === null) return null;
  if (typeof value === 'number') return { value, type: Number, alignVertical: 'top' };
  const text = {
    value: truncateText(value, MAX_CELL_LENGTH),
    type: String,
    format: '@',
    alignVertical: 'top',
  } as const;
  return { ...text, ...getWrapStyle(value), ...(isHeading && { fontWeight: 'bold' }) };
}

export function exportTableXlsx(table: Table): Promise<Blob> {
  const rows = toPlainRows(table);
  const columns = rows[0].map((_, column) => {
    const longest = rows.reduce(
      (maxLength, { [column]: cell }) => Math.max(maxLength, typeof cell === 'string' ? cell.length : 0),
      0,
    );
    return { width: Math.min(Math.max(longest + 2, MIN_COLUMN_WIDTH), MAX_COLUMN_WIDTH) };
  });
  const cells = rows.map((row, index) => row.map((value) => createSheetCell(value, index === 0)));
  return writeXlsxFile(cells, { columns, stickyRowsCount: 1 }, FONT).toBlob();
}
