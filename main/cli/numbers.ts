/** Parsers of numeric option values for commander. */
import { UserError } from '../../engine/base/user-error.ts';
import { readTypedNumber } from '../../engine/base/i18n/typed-number.ts';

export function parseNumberOption(text: string): number {
  const value = readTypedNumber(text);
  if (!Number.isFinite(value)) throw UserError.usage('cli:usage.not-a-number', { value: text });
  return value;
}

export function createIntegerParser(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = parseNumberOption(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw UserError.usage('cli:usage.out-of-range', { value: text, min, max });
  };
}
