/** Candidate interpretations of the text entered in a field. */
import { findAmbiguousComma } from '../../../base/i18n/typed-number.ts';

/** A field of `values` takes one value or an array. A `list` is always an array, and `items` wraps a single name too. */
export type Notation = 'values' | 'list' | 'items';

/** Matches `10 000`. Where a list is allowed, `100 200 300` is read as a list. */
const SPACE_GROUPED_NUMBER = /^\d{1,3}([ \u00a0\u202f]\d{3})+$/;
const UNAMBIGUOUS_GROUPED_NUMBER = /^\d{1,3}[ \u00a0\u202f]\d{3}([ \u00a0\u202f]000)*$/;

const hasAmbiguousComma = (input: string): boolean =>
  (input.match(/(?<![\d.])\d+,\d+/g) ?? []).some((number) => findAmbiguousComma(number));

function withDecimalPoints(input: string): string {
  return hasAmbiguousComma(input) ? input : input.replace(/(?<![\p{L}\d._]|\d,)(\d+),(\d+)(?![\d.]|,\d)/gu, '$1.$2');
}

/** Only a comma outside all brackets cannot be a separator. */
function withOuterDecimalPoints(input: string): string {
  let depth = 0;
  return input.replace(/[([]|[)\]]|[^()[\]]+/g, (chunk) => {
    if ('(['.includes(chunk)) depth++;
    else if (')]'.includes(chunk)) depth--;
    return depth === 0 ? withDecimalPoints(chunk) : chunk;
  });
}

/** `3, 11, 13`, `0,4; 1,2`, or a row or column from a spreadsheet. */
function asArray(input: string, notation: Notation): string[] {
  const inner = input.replace(/^\[(.*)\]$/s, '$1').trim();
  const onlyNumbers = /^[\d\s.,;]+$/.test(inner);
  const separator = onlyNumbers ? /,?[\s;]+/ : /\s*(?:,\s|[;\t\r\n])\s*/;
  const parts = inner
    .split(separator)
    .flatMap((item) => (/^[\d.]+(,(?!0\d)[\d.]+){2,}$/.test(item) ? item.split(',') : item))
    .filter(Boolean);
  if (findAmbiguousComma(...parts)) return [];
  const items = parts.map((item) => item.replace(/^(-?\d+),(\d+)$/, '$1.$2'));
  if (items.some(hasAmbiguousComma)) return [];
  const array = `[${items.map(withOuterDecimalPoints).join(', ')}]`;
  return notation === 'list' && !onlyNumbers && items.length === 1 ? [] : [array];
}

/** Returns model source for `input`, most likely candidate first. */
export function listInputCandidates(input: string, notation?: Notation): string[] {
  const isSpacedNumber =
    notation !== 'list' && (notation ? UNAMBIGUOUS_GROUPED_NUMBER : SPACE_GROUPED_NUMBER).test(input);
  const plain = isSpacedNumber ? input.replace(/\s/g, '') : input.replace(/\+\/?-/g, '±');
  const single = withOuterDecimalPoints(plain);
  const array = notation ? asArray(plain, notation) : [];
  const isBareList =
    (notation === 'list' && /^[\d\s.,;]+$/.test(plain)) || (notation === 'items' && !/^[[(]/.test(plain));
  // Parentheses preserve the precedence of `1 + 2` next to `±`, and keep a name such as `until` from parsing as a
  // keyword.
  const candidates = [single, ...array, withDecimalPoints(plain), `(${single})`];
  return [...new Set(isBareList ? array : candidates)];
}
