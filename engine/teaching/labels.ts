/** Recognises the columns that contain variant labels. */
import type { RawCell } from '../data/reading/cells.ts';

export const isVariantTitle = (title: string): boolean =>
  /(?<![\p{L}_.])(variant|вар[іи]ант[ау]?)(?![\p{L}_.])/iu.test(title);

/** Whether a column's heading says that it numbers the rows. */
export function isNumberingTitle(title: string): boolean {
  return isVariantTitle(title) || /^$|^[№#]|^(no|nr|id|var|номер|вар|[зп]\/п)\.?$/i.test(title);
}

/** A number that a spreadsheet saved as `7.00` is 7. */
export const formatVariantLabel = (cell: RawCell): string => String(cell).replace(/^(\d+)[.,]0+$/, '$1');
