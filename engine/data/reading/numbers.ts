/** The numbers of one column, where a cell such as `1.375` has two readings. */
import { UserError } from '../../base/user-error.ts';
import { parseCellNumber, type RawCell } from './cells.ts';
import type { UserTable } from './table.ts';

/** A non-blank cell of the selected column. */
export interface Entry {
  readonly line: number;
  readonly cell: RawCell;
}

/** A reading is plausible within this factor of the column's unambiguous values. */
const PLAUSIBLE_RATIO = 10;

/** Returns NaN for text, and the decimal reading of an ambiguous cell: enough to judge a column's structure. */
export function parseLooseNumber(cell: RawCell): number {
  if (typeof cell === 'number') return cell;
  const point = parseCellNumber(cell, '.');
  if (!cell.includes(',') && !Number.isNaN(point)) return point;
  const comma = parseCellNumber(cell, ',');
  return Number.isNaN(comma) ? point : comma;
}

const isAmbiguous = (cell: RawCell): cell is string =>
  typeof cell === 'string' && /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(cell);

/**
 * Returns a value for each entry, NaN for text. An ambiguous cell follows the table's decimal mark if the magnitude of
 * the column's other values allows it; a mark that is used the other way round is resolved by that magnitude alone.
 */
export function parseNumbers(entries: readonly Entry[], { decimal, isDecimalExplicit }: UserTable): Float64Array {
  const values = new Float64Array(entries.length);
  const ambiguousIndices: number[] = [];
  let [min, max] = [Infinity, 0];
  entries.forEach(({ cell }, i) => {
    const magnitude = Math.abs((values[i] = parseLooseNumber(cell)));
    if (isAmbiguous(cell)) ambiguousIndices.push(i);
    else if (magnitude > 0) [min, max] = [Math.min(min, magnitude), Math.max(max, magnitude)];
  });
  const isPlausible = (value: number): boolean => value >= min / PLAUSIBLE_RATIO && value <= max * PLAUSIBLE_RATIO;
  const hasUnambiguousMark = ({ cell }: Entry): boolean =>
    decimal !== null && typeof cell === 'string' && cell.includes(decimal) && !isAmbiguous(cell);
  const isMarkProven = ambiguousIndices.length > 0 && entries.some(hasUnambiguousMark);
  for (const i of ambiguousIndices) {
    const text = String(entries[i].cell);
    const hasTableMark = decimal !== null && text.includes(decimal);
    const magnitude = Math.abs(values[i]);
    const [fitsFraction, fitsThousands] = [isPlausible(magnitude), isPlausible(magnitude * 1000)];
    let isFraction: boolean;
    if (isDecimalExplicit) isFraction = hasTableMark;
    else if (hasTableMark && (isMarkProven || fitsFraction || !fitsThousands)) isFraction = true;
    else if (decimal && !hasTableMark && fitsFraction !== fitsThousands) isFraction = fitsFraction;
    else throw new UserError('data:problem.mark-unclear', { line: entries[i].line, value: text });
    if (!isFraction) values[i] = Number(text.replace(/[.,]/, ''));
  }
  return values;
}
