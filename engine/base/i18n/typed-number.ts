/** Parses numbers typed in a field or on the command line, in the conventions of all supported languages. */
import { createNumberParser } from '../numbers/parse.ts';

const PARSER = createNumberParser({ decimalMark: '.' });
const THOUSANDS_PATTERN = /^[+\-−–]?[1-9]\d{0,2},\d{3}$/;

/**
 * `1,500` is 1.5 or 1500 depending on the locale, so it is ambiguous unless another of `texts`, such as `2,25`, shows
 * that the comma is a decimal separator. Returns the first ambiguous number with both interpretations.
 */
export function findAmbiguousComma(
  ...texts: string[]
): { written: string; fraction: string; whole: string } | undefined {
  const withComma = texts.map((text) => text.trim()).filter((text) => /^[+\-−–]?\d+,\d+$/.test(text));
  if (withComma.length === 0 || !withComma.every((text) => THOUSANDS_PATTERN.test(text))) return undefined;
  const [written] = withComma;
  return { written, fraction: written.replace(',', '.').replace(/\.?0+$/, ''), whole: written.replace(',', '') };
}

/**
 * Accepts a decimal point or an unambiguous decimal comma, spaces between thousands and a typographic minus. Returns
 * NaN for any other `text`.
 */
export function readTypedNumber(text: string): number {
  if (findAmbiguousComma(text)) return NaN;
  const normalized = text
    .trim()
    .replace(/(?<=\d)\s(?=\d{3}(\D|$))/g, '')
    .replace(/[−–]/g, '-')
    .replace(',', '.');
  return PARSER.parse(normalized);
}
