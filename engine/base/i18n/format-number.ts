/** Formats numbers to their significant digits, with the language's decimal mark. */
import { POWERS_OF_TEN, roundToSignificantDigits } from '../numbers/significant-digits.ts';
import type { Language } from './message.ts';

/** The placeholder for an undefined value. */
export const UNDEFINED = '—';

const NO_BREAK_SPACE = '\u00a0';
const MIN_GROUPED_DIGIT_COUNT = 5;
/** Outside these magnitudes a number is written with an exponent. */
const MIN_FIXED_MAGNITUDE = 1e-6;
const MAX_FIXED_MAGNITUDE = 1e15;

export const getDecimalMark = (language: Language): string => (language === 'en' ? '.' : ',');

/** A space groups the thousands in every language, since a comma would be read as a decimal mark. */
function localizeDigits(digits: string, language: Language): string {
  if (digits.startsWith('-')) return (Number(digits) === 0 ? '' : '-') + localizeDigits(digits.slice(1), language);
  let integerLength = 0;
  while (digits[integerLength] >= '0' && digits[integerLength] <= '9') integerLength++;
  let suffix = digits.slice(integerLength);
  if (language !== 'en') suffix = suffix.replace('.', getDecimalMark(language));
  if (integerLength >= MIN_GROUPED_DIGIT_COUNT) {
    for (; integerLength > 3; integerLength -= 3)
      suffix = NO_BREAK_SPACE + digits.slice(integerLength - 3, integerLength) + suffix;
  }
  return digits.slice(0, integerLength) + suffix;
}

const usesFixedNotation = (value: number): boolean =>
  Math.abs(value) >= MIN_FIXED_MAGNITUDE && Math.abs(value) < MAX_FIXED_MAGNITUDE;

/** The power of ten of the first digit, once the value is rounded to `digits`. */
const getExponent = (value: number, digits: number): number => Number(value.toExponential(digits - 1).split('e')[1]);

/** Returns the decimal count that gives `digits` significant digits; the integer part is never rounded. */
function getDecimalCount(value: number, digits: number): number {
  return Math.max(0, digits - 1 - getExponent(value, digits));
}

/** Rounds to `digits` significant digits, without trailing zeros. The default is 4, or 3 below 1: 12.35, 0.774. */
export function formatNumber(value: number | null, language: Language, digits?: number): string {
  if (value === null || Number.isNaN(value)) return UNDEFINED;
  digits ??= Math.abs(value) < 1 ? 3 : 4;
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '-∞';
  if (!usesFixedNotation(value))
    return localizeDigits(value === 0 ? '0' : Number(value.toPrecision(digits)).toExponential(), language);
  const rounded =
    Math.abs(value) < POWERS_OF_TEN[digits]
      ? roundToSignificantDigits(value, digits)
      : Number(value.toFixed(getDecimalCount(value, digits)));
  return localizeDigits(String(rounded), language);
}

/** Plain numbers, such as model times and parameters, are not estimates and keep the digits that `print` shows. */
export const formatExactNumber = (value: number | null, language: Language): string =>
  formatNumber(value, language, 10);

/** The half-width to two significant digits and the mean to the same place. With no interval the second is null. */
export function formatEstimateParts(
  mean: number | null,
  halfWidth: number | null,
  language: Language,
): [mean: string, halfWidth: string | null] {
  // An interval this narrow is the rounding error of summing equal values.
  if (mean === null || !halfWidth || halfWidth < Math.abs(mean) * 1e-12) return [formatNumber(mean, language), null];
  if (!usesFixedNotation(halfWidth) || Math.abs(mean) >= MAX_FIXED_MAGNITUDE) {
    const digits = Math.max(1, 2 + getExponent(mean, 2) - getExponent(halfWidth, 2));
    return [formatNumber(mean, language, digits), formatNumber(halfWidth, language, 2)];
  }
  const decimalCount = getDecimalCount(halfWidth, 2);
  return [
    localizeDigits(mean.toFixed(decimalCount), language),
    localizeDigits(halfWidth.toFixed(decimalCount), language),
  ];
}

/** `0.812 ± 0.023` */
export function formatEstimate(mean: number | null, halfWidth: number | null, language: Language): string {
  const [centre, spread] = formatEstimateParts(mean, halfWidth, language);
  return spread === null ? centre : `${centre} ± ${spread}`;
}
