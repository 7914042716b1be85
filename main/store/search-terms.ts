/** Splits a search into words and conditions on parameters, such as `tellers = 5` or `rate >= 0,5`. */
import { readTypedNumber } from '../../engine/base/i18n/typed-number.ts';
import { foldSearchText } from './fold.ts';

const COMPARISONS = {
  '<': (a: number, b: number): boolean => a < b,
  '<=': (a: number, b: number): boolean => a <= b,
  '>': (a: number, b: number): boolean => a > b,
  '>=': (a: number, b: number): boolean => a >= b,
  '=': (a: number, b: number): boolean => a === b,
};

export interface Condition {
  readonly name: string;
  readonly operator: keyof typeof COMPARISONS;
  /** Empty while it is still to be typed; any value then matches. */
  readonly value: string;
}

/** A name, an operator, an array or a scalar, and the separator before the next condition. */
const CONDITION =
  /(?<![^\s,;(])([\p{L}_][\p{L}\p{M}\p{N}_.']*)[ \t]*(==?|[<>]=?)[ \t]*(\[[^=\n]*\]|[^\s,;]*(?:,\d+)?)[,;]?/gu;

export function parseSearch(search: string): { words: string[]; conditions: Condition[] } {
  const conditions: Condition[] = [];
  const remainder = foldSearchText(search).replace(CONDITION, (term, name: string, sign: string, value: string) => {
    const operator = (sign === '==' ? '=' : sign) as Condition['operator'];
    if (operator !== '=' && value !== '' && Number.isNaN(readTypedNumber(value))) return term;
    conditions.push({ name, operator, value });
    return ' ';
  });
  return { words: remainder.match(/\S+/g) ?? [], conditions };
}

function matchesValue({ operator, value }: Condition, actual: string): boolean {
  const removeSpaces = (text: string): string => text.replace(/\s/g, '');
  if (value === '' || (operator === '=' && removeSpaces(value) === removeSpaces(actual))) return true;
  return COMPARISONS[operator](readTypedNumber(actual), readTypedNumber(value));
}

/**
 * A parameter of the run decides each condition. If the run has no parameter of that name, an assignment such as
 * `variant = 5` in `labelText` does.
 */
export function meetsConditions(
  conditions: readonly Condition[],
  parameters: readonly (readonly [name: string, value: string])[],
  labelText: string,
): boolean {
  return conditions.every((condition) => {
    const parameter = parameters.findLast(([name]) => foldSearchText(name).trim() === condition.name);
    if (parameter) return matchesValue(condition, foldSearchText(parameter[1]));
    return (
      labelText.includes(condition.name) &&
      parseSearch(labelText).conditions.some(
        ({ name, operator, value }) => name === condition.name && operator === '=' && matchesValue(condition, value),
      )
    );
  });
}
