/** The table as it was read, small enough to send to the window. */
import { isBlank } from './reading/cells.ts';
import type { DataColumn } from './reading/columns.ts';
import { getAllRows } from './reading/layout.ts';
import { getCell } from './reading/table.ts';
import type { OmissionReason, Reading } from './reading/values.ts';

const MAX_FULL_ROW_COUNT = 5000;
/** Of a longer table: this many rows at each end, and as many of those that need attention. */
const PARTIAL_ROW_COUNT = 200;
const MAX_COLUMN_COUNT = 30;
const MAX_CELL_LENGTH = 100;

export interface PreviewRow {
  readonly line: number;
  readonly cells: readonly string[];
  /** `period` is a value that starts an observation period; `missing` has no cell in the selected column. */
  readonly status: OmissionReason | 'value' | 'period' | 'missing';
}

export interface Preview {
  readonly columns: readonly { readonly name: string; readonly index: number; readonly isSelected: boolean }[];
  readonly rows: readonly PreviewRow[];
  /** The table's non-empty rows without the header, of which `rows` may be a part. */
  readonly rowCount: number;
}

/** `problemLine` is included even in a partial preview. */
export function createPreview(
  { table, indices }: DataColumn,
  reading: Reading,
  keptLines: readonly number[],
  problemLine?: number,
): Preview {
  const periodLines = new Set(reading.periodLines);
  const headingLines = new Set(table.otherRows.map(({ line }) => line)).difference(new Set(keptLines));
  const notableLines = new Set([
    problemLine,
    ...keptLines,
    ...reading.omissions.keys().take(PARTIAL_ROW_COUNT),
    ...reading.periodLines.slice(0, PARTIAL_ROW_COUNT),
  ]);
  const allRows = getAllRows(table).filter(
    ({ line }) => line !== table.headerLine || reading.omissions.has(line) || notableLines.has(line),
  );
  const isNearEnd = (i: number): boolean => Math.min(i, allRows.length - 1 - i) < PARTIAL_ROW_COUNT;
  const rows = allRows.filter(
    ({ line }, i) => allRows.length <= MAX_FULL_ROW_COUNT || isNearEnd(i) || notableLines.has(line),
  );
  const columns = table.header
    .map((name, index) => ({ name, index, isSelected: indices.includes(index) }))
    .filter(({ index }) => index < MAX_COLUMN_COUNT || index === indices[0])
    .filter(({ name, index }) => name || rows.some((row) => getCell(row, index) !== ''));
  const previewRows = rows.map((row): PreviewRow => {
    const { line } = row;
    const hasCell = indices.some((index) => !isBlank(getCell(row, index)));
    const status = headingLines.has(line)
      ? 'heading'
      : !hasCell
        ? 'missing'
        : periodLines.has(line)
          ? 'period'
          : 'value';
    const cells = columns.map(({ index }) => {
      const cell = getCell(row, index);
      return typeof cell === 'number' ? String(Number(cell.toPrecision(12))) : cell.slice(0, MAX_CELL_LENGTH);
    });
    return { line, cells, status: reading.omissions.get(line) ?? status };
  });
  return { columns, rows: previewRows, rowCount: allRows.length };
}
