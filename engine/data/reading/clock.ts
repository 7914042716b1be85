/** Parses clock times, with or without dates, to timestamps in seconds. */
import { UserError } from '../../base/user-error.ts';

const DATE = String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}`;
const TIME = String.raw`(\d+):([0-5]\d(?:[.,]\d+(?!:))?)(?::([0-5]\d(?:[.,]\d+)?))?(?:Z| ?([ap])m)?`;
const CLOCK = new RegExp(`^(?:(${DATE})(?:,? |T))?${TIME}$`, 'i');

/** `8:15`, `08:15:30` or `8:15 PM`, perhaps after a date. */
export const isClock = (text: string): boolean => CLOCK.test(text);

const DATE_ONLY = new RegExp(`^(?:${DATE})$`);
const STARTS_WITH_DATE = new RegExp(`^(?:${DATE})[, T]`);

export const isDate = (text: string): boolean => DATE_ONLY.test(text);

export const hasDatePrefix = (text: string): boolean => STARTS_WITH_DATE.test(text);

export interface ClockCell {
  readonly line: number;
  readonly value: string;
}

type DateOrder = 'day-first' | 'month-first';

/** Returns seconds since 1970, or NaN for an invalid `date`. A dot-separated date is always day-first. */
function parseDateSeconds(date: string, order: DateOrder): number {
  const [a, b, c] = date.split(/\D/).map(Number);
  const isMonthFirst = order === 'month-first' && !date.includes('.');
  const [year, month, day] = /^\d{4}/.test(date) ? [a, b, c] : isMonthFirst ? [c, a, b] : [c, b, a];
  const midnight = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  return midnight.getUTCMonth() === month - 1 && midnight.getUTCDate() === day ? midnight.getTime() / 1000 : NaN;
}

/**
 * Returns seconds since the first day's midnight; NaN for an invalid cell. A time without a date inherits the previous
 * date.
 */
function parseSecondsInOrder(cells: readonly ClockCell[], order: DateOrder): Float64Array {
  let [midnight, firstMidnight] = [0, Infinity];
  const parts = cells.map(({ value }) => {
    const [, date, hours, minutes = '', seconds = '0', meridiem] = CLOCK.exec(value) ?? [];
    if (date) midnight = parseDateSeconds(date, order);
    if (date && midnight < firstMidnight) firstMidnight = midnight;
    const hour = meridiem ? (Number(hours) % 12) + (/p/i.test(meridiem) ? 12 : 0) : Number(hours);
    return { midnight, time: 3600 * hour + 60 * Number(minutes.replace(',', '.')) + Number(seconds.replace(',', '.')) };
  });
  return Float64Array.from(parts, ({ midnight, time }) => (midnight === 0 ? 0 : midnight - firstMidnight) + time);
}

/**
 * Dates such as 03/04/2024 are parsed in the order that is valid for all `cells`. Throws if both orders are valid and
 * give different timestamps.
 */
export function parseTimestamps(cells: readonly ClockCell[]): Float64Array {
  const dayFirst = parseSecondsInOrder(cells, 'day-first');
  const mayBeMonthFirst = cells.some(({ value }) => /^\d\d?[-/]/.test(value));
  const readings = mayBeMonthFirst ? [dayFirst, parseSecondsInOrder(cells, 'month-first')] : [dayFirst];
  const [first, second = first] = readings.filter((seconds) => !seconds.some(Number.isNaN));
  if (!first) {
    const invalidIndex = Math.max(...readings.map((seconds) => seconds.findIndex(Number.isNaN)));
    throw new UserError('data:problem.not-a-time', { ...cells[invalidIndex] });
  }
  const mismatchIndex = first.findIndex((seconds, i) => seconds !== second[i]);
  if (mismatchIndex >= 0) throw new UserError('data:problem.date-unclear', { ...cells[mismatchIndex] });
  return first;
}
