/** How a column writes its values: as plain numbers, or as clock times with or without a colon. */
import { UserError } from '../../base/user-error.ts';
import type { RawCell } from './cells.ts';
import { isClock } from './clock.ts';
import { findClockFormat, findTimeUnit, type ClockFormat } from './headings.ts';
import { parseLooseNumber } from './numbers.ts';
import { isMostlyAscending } from './sequences.ts';

export const NOTATIONS = ['number', 'h:mm', 'm:ss'] as const;
export type Notation = 'number' | ClockFormat;

const TWO_PARTS = /^(\d+):([0-5]\d(?:[.,]\d+)?)$/;
/** Earlier times of day are rare, and look like ordinary numbers. */
const MIN_START_HOUR = 5;
/** Of this many distinct numbers, all end in 00 to 59 by chance less than once in 1000 columns. */
const MIN_DISTINCT_COUNT = 14;

/** Inserts the colons into `0805`, `805`, `080530`, `8.05` or `8,1` (8.10). Returns null for other cells. */
function insertColons(cell: RawCell, hasPoints: boolean): string | null {
  const text = String(cell);
  const match = hasPoints
    ? /^(\d\d?)(?:[.,]([0-5]\d?))?$/.exec(text)
    : /^(\d\d?)([0-5]\d)([0-5]\d)?$/.exec(text.padStart(3, '0'));
  if (!match) return null;
  const [, major, minor = '', seconds] = match as (string | undefined)[];
  return `${major}:${minor.padEnd(2, '0')}${seconds ? `:${seconds}` : ''}`;
}

const hasDecimalMark = (cell: RawCell): boolean => /^\d+[.,]\d+$/.test(String(cell));

function detectColonFormat(texts: readonly string[], heading: string, areTimestamps: boolean): ClockFormat {
  const pairs = texts.map((text) => TWO_PARTS.exec(text)).filter((match) => match !== null);
  if (pairs.length === 0 || texts.some((text) => /[-/ T]|m$/i.test(text))) return 'h:mm';
  if (pairs.some(([, , minor]) => minor.length > 2)) return 'm:ss';
  const majors = pairs.map(([, major]) => Number(major));
  // Counted from `MIN_START_HOUR`, times that pass midnight still ascend.
  const isAscending = isMostlyAscending(
    pairs.map(([, , minor], i) => 60 * ((majors[i] + 24 - MIN_START_HOUR) % 24) + Number(minor)),
  );
  const isTimeOfDay = majors.every((major) => major <= 24) && majors[0] >= MIN_START_HOUR;
  const unit = findTimeUnit(heading);
  if (unit && !(areTimestamps && isTimeOfDay)) return unit === 'min' || unit === 's' ? 'm:ss' : 'h:mm';
  if (isTimeOfDay && (areTimestamps || isAscending || pairs.length < texts.length)) return 'h:mm';

  // A stopwatch shows hours only once it has passed 59:59.
  if (pairs.length < texts.length && majors.some((major) => major > 24)) return 'm:ss';

  throw new UserError('data:problem.clock-unclear', { value: pairs[0][0] });
}

/** Numbers are times of day if they ascend through the hours and their last two digits never pass 59. */
function detectColonlessClock(cells: readonly RawCell[], heading: string, areTimestamps: boolean): boolean {
  const hasPoints = cells.some(hasDecimalMark);
  const times: number[][] = [];
  for (const cell of cells) {
    const parts = insertColons(cell, hasPoints)?.split(':').map(Number);
    if (!parts || parts[0] > 24) return false;
    times.push(parts);
  }
  const values = cells.map(parseLooseNumber);
  if (cells.length < 3 || !isMostlyAscending(values) || findTimeUnit(heading)) return false;
  if (!hasPoints && cells.some((cell) => /^0\d{3}/.test(String(cell)))) return true;
  if (times[0][0] < MIN_START_HOUR) return false;
  const spansHours = times.some(([hour]) => hour !== times[0][0]);
  if (spansHours && new Set(values).size >= MIN_DISTINCT_COUNT) return true;
  if (!areTimestamps || cells.length < 5 || !(spansHours || hasPoints)) return false;
  throw new UserError('data:problem.colon-unclear', { value: String(cells.find(hasDecimalMark) ?? cells[0]) });
}

/** `cells` are the column's numeric cells; `areTimestamps` is true if the intervals between them were requested. */
export function detectNotation(cells: readonly RawCell[], heading: string, areTimestamps: boolean): Notation {
  const statedFormat = findClockFormat(heading);
  if (statedFormat) return statedFormat;
  const clockTexts = cells.filter((cell) => typeof cell === 'string').filter(isClock);
  const isClockColumn = clockTexts.length > cells.length / 2 || clockTexts[0] === cells[0];
  if (clockTexts.length > 0 && isClockColumn) return detectColonFormat(clockTexts, heading, areTimestamps);
  return detectColonlessClock(cells, heading, areTimestamps) ? 'h:mm' : 'number';
}

/** Rewrites the cells as hours:minutes[:seconds]. A cell that is not a time in `format` is returned unchanged. */
export function normalizeClockCells(cells: readonly RawCell[], format: ClockFormat): string[] {
  const isColonless = cells.filter((cell) => isClock(String(cell))).length < cells.length / 3;
  const hasPoints = cells.some(hasDecimalMark);
  const texts = cells.map((cell) => (isColonless && insertColons(cell, hasPoints)) || String(cell));
  if (format === 'h:mm') return texts;
  // A spreadsheet takes a typed 2:30 for hours and minutes, and exports it as 2:30:00.
  const isShifted =
    texts.every((text) => !/:\d\d:(?!00$)/.test(text)) && texts.some((text) => /:(?!00)\d\d:/.test(text));
  const keepsHours = !isShifted || texts.filter(isClock).every((text) => /^0+:\d\d:00$/.test(text));
  return texts.map((text) => {
    const match = TWO_PARTS.exec(keepsHours ? text : text.replace(/(?<=:\d\d):00$/, ''));
    if (!match) return text;
    const minutes = Number(match[1]);
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:${match[2]}`;
  });
}
