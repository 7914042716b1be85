/** Classifies and parses the text of a table cell. */
import { createNumberParser } from '../../base/numbers/parse.ts';
import { parseTimeUnit } from '../../base/numbers/time-units.ts';
import { isClock } from './clock.ts';
import { findClockFormat } from './headings.ts';

/** A number for a numeric workbook cell; otherwise trimmed text. */
export type RawCell = string | number;

export type DecimalMark = '.' | ',';

const PARSERS = {
  '.': createNumberParser({ decimalMark: '.', groupSeparators: ", '’", allowsPercent: true }),
  ',': createNumberParser({ decimalMark: ',', groupSeparators: ". '’", allowsPercent: true }),
};

/** Spreadsheets and word processors add no-break and zero-width spaces, typographic minuses and a leading apostrophe. */
export function normalizeCellText(text: string): string {
  if (/^[\d.,]*$/.test(text)) return text;
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^'(?=[-−\d])/, '')
    .replace(/^[−–](?=\d)/, '-');
}

/** NaN where the text is not a number with this decimal mark. The other mark may group thousands. `30%` is 0.3, as in a workbook. */
export function parseCellNumber(text: string, mark: DecimalMark): number {
  const value = PARSERS[mark].parse(text);
  return Number.isFinite(value) ? value : NaN;
}

/** Whether `cell` is a number with either decimal mark, or a clock time. */
export function isNumericCell(cell: RawCell): boolean {
  return typeof cell === 'number' || PARSERS['.'].matches(cell) || PARSERS[','].matches(cell) || isClock(cell);
}

/** Empty, or one of the usual ways to write "not measured". */
export function isBlank(cell: RawCell): boolean {
  return typeof cell === 'string' && /^([-–—?]*|#?n\/?a|#?н\/д|null|nan|none|нет|немає)$/i.test(cell);
}

const OTHER_UNIT = /^\(.*\)$|^\[.*\]$|^(pcs|%|шт|од|ед)\.?$/iu;

/** As `min`, `хв`, `мм:сс` or anything in brackets. A bare `Час` is the Ukrainian heading "time", not the Russian hour. */
export function isUnit(cell: RawCell): boolean {
  const text = String(cell);
  if (OTHER_UNIT.test(text) || (findClockFormat(text) !== null && !text.includes(' '))) return true;
  return parseTimeUnit(text) !== null && !/^(час|день|доба|сутки|тиждень|неделя)$/iu.test(text);
}

/** A non-blank cell that is neither a number nor a clock time. */
export const isText = (cell: RawCell): cell is string => !isBlank(cell) && !isNumericCell(cell);
