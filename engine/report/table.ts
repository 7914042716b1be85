/** A table as plain data, for the screen, the text report, documents and spreadsheets alike. */
import type { Language } from '../base/i18n/message.ts';
import { formatEstimate, formatExactNumber, formatNumber } from '../base/i18n/format-number.ts';

/** A number that qualifies an estimate, such as its overall maximum. */
export interface EstimateNote {
  readonly label: string;
  readonly value: number;
  /** The denominator, if `value` is a count out of a total. */
  readonly total?: number;
}

/** A mean with the half-width of its 95 % interval. */
export interface EstimateCell {
  readonly mean: number | null;
  readonly halfWidth: number | null;
  readonly notes?: readonly EstimateNote[];
}

/** A string is always text, whatever it looks like; null is an undefined number. */
export type Cell = string | number | EstimateCell | null;

export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export const isEstimateCell = (cell: Cell): cell is EstimateCell => typeof cell === 'object' && cell !== null;

/** `overall max: 78; n = 17/20`, or an empty string for a cell without notes. */
export function formatNotes(cell: Cell, language: Language): string {
  const notes = (isEstimateCell(cell) && cell.notes) || [];
  return notes
    .map(({ label, value, total }) =>
      total ? `${label} = ${value}/${total}` : `${label}: ${formatNumber(value, language)}`,
    )
    .join('; ');
}

export function formatCellText(cell: Cell, language: Language): string {
  if (typeof cell === 'string') return cell;
  if (!isEstimateCell(cell)) return formatExactNumber(cell, language);
  const estimate = formatEstimate(cell.mean, cell.halfWidth, language);
  return cell.notes ? `${estimate} (${formatNotes(cell, language)})` : estimate;
}

/** Such a column is aligned to the right. */
export function isNumericColumn(table: Table, column: number): boolean {
  return table.rows.some((row) => typeof row[column] !== 'string');
}
