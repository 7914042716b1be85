import type { Snippet } from 'svelte';
import { isNumericColumn, type Cell, type Table } from '../../engine/report/table.ts';

export interface Column<Row> {
  readonly label: string;
  /** The displayed and exported value. A column without it, such as a button column, is omitted from exports. */
  readonly value?: (row: Row) => Cell;
  /** Rendered instead of `value`. */
  readonly cell?: Snippet<[row: Row, columnIndex: number]>;
  /** Aligned to the right. */
  readonly numeric?: boolean;
  /** In CSS units. In a virtualized table, columns without a width share the remaining space. */
  readonly width?: string;
  readonly hideLabel?: boolean;
  /** Makes the heading a button. */
  readonly onsort?: () => void;
  readonly sorted?: 'ascending' | 'descending';
}

/** Creates the columns of `table`, for rows identified by index. `overrides` is keyed by column index. */
export function createTableColumns(
  table: Table,
  overrides: Partial<Record<number, Partial<Column<number>>>> = {},
): Column<number>[] {
  return table.columns.map((label, columnIndex) => ({
    label,
    value: (row) => table.rows[row][columnIndex],
    numeric: isNumericColumn(table, columnIndex),
    ...overrides[columnIndex],
  }));
}
