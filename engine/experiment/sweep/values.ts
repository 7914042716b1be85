/** Reads the values that a sweep gives to one parameter. */
import { UserError } from '../../base/user-error.ts';
import { readTypedNumber, findAmbiguousComma } from '../../base/i18n/typed-number.ts';

export const MAX_SCENARIO_COUNT = 10_000;

const RANGE = /^(.+?)(?:\.\.\.?|…)(.+?)(?:(?::|step|by)(.+))?$/i;

/**
 * Returns NaN unless `text` is one number. A comma is read as a decimal mark, so call `rejectAmbiguousCommas` first.
 */
const readNumber = (text: string): number => readTypedNumber(text.replace(/(?<=\d),(?=\d)/, '.'));
const normalizeDashes = (text: string): string => text.trim().replace(/[−–]/g, '-');
const isNumber = (text: string): boolean => !Number.isNaN(readNumber(text));

export function rejectAmbiguousCommas(numbers: readonly string[]): void {
  const unclear = findAmbiguousComma(...numbers);
  if (unclear) throw UserError.usage('diagnostics:unclear-comma', unclear);
}

/** Drops the rounding error of a sum, so that 0.1 + 0.2 reads as 0.3. */
const roundRangeValue = (value: number, scale: number): number =>
  Math.abs(value) < scale * 1e-12 ? 0 : Number(value.toPrecision(14));

function expandRange(text: string, from: number, to: number, givenStep: number): string[] {
  const step = Number.isNaN(givenStep) ? 1 : Math.abs(givenStep);
  const steps = Number((Math.abs(to - from) / step).toPrecision(10));
  if (step === 0 || (Number.isNaN(givenStep) && !Number.isInteger(steps)))
    throw UserError.usage('sweep:needs-step', { text });
  if (!(steps < MAX_SCENARIO_COUNT)) throw UserError.usage('sweep:too-many', { most: MAX_SCENARIO_COUNT });
  const signed = to < from ? -step : step;
  return Array.from({ length: Math.floor(steps) + 1 }, (_, i) => String(roundRangeValue(from + i * signed, step)));
}

/** Splits at the separators that stand outside brackets. */
function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const items = [''];
  let depth = 0;
  for (let i = 0; i < text.length; i++) {
    depth += Number('(['.includes(text[i])) - Number(')]'.includes(text[i]));
    if (depth === 0 && separator.test(text.slice(i, i + 2))) items.push('');
    else items[items.length - 1] += text[i];
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/**
 * Whether `items` look like fragments of numbers, as when `0,05,0,1` or `1 000 2 000` is split at each comma or space.
 */
function hasSplitNumbers(items: readonly string[]): boolean {
  return items.every(isNumber) && (items.some((item) => /^0\d/.test(item)) || new Set(items).size < items.length);
}

/** With semicolons between the values, a comma is a decimal mark. Bare numbers may be parted by spaces alone. */
function listValues(text: string): string[] {
  if (text.includes(';')) return splitOutsideBrackets(text, /^;/);
  const spaced = text.split(/\s+/);
  const bySpaces = spaced.length > 1 && spaced.every(isNumber);
  const items = bySpaces ? spaced : splitOutsideBrackets(text, /^,/);
  const loose = splitOutsideBrackets(text, /^,\s/).length;
  if (loose < items.length && (loose > 1 || hasSplitNumbers(items)))
    throw UserError.usage('sweep:unclear-list', { text });
  return items;
}

/** Reads `1..4` or `0.5..2.0`; null for any other form. `hasFraction` is true if an end has a decimal mark. */
export function readRangeWithoutStep(typed: string): { low: number; high: number; hasFraction: boolean } | null {
  const ends = RANGE.exec(normalizeDashes(typed))?.slice(1).filter(Boolean) ?? [];
  rejectAmbiguousCommas(ends);
  if (ends.length !== 2 || !ends.every(isNumber)) return null;
  const [low, high] = ends.map(readNumber).sort((a, b) => a - b);
  return { low, high, hasFraction: ends.some((end) => /[.,]/.test(end)) };
}

/** `1..4`, `0.5..2 step 0.25` or `1, 2, 5`, as model text for each value. */
export function readValues(typed: string): string[] {
  const text = normalizeDashes(typed);
  const range = RANGE.exec(text);
  const items = range ? range.slice(1).filter(Boolean) : listValues(text);
  rejectAmbiguousCommas(items);
  if (range && items.every(isNumber)) {
    const [from, to, step = NaN] = items.map(readNumber);
    return [...new Set(expandRange(text, from, to, step))];
  }
  if (items.length === 0 || /\.\.|…/.test(text)) throw UserError.usage('sweep:bad-values', { text });
  return [...new Set(items.map((item) => (isNumber(item) ? String(readNumber(item)) : item)))];
}
