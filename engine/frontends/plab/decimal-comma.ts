import { findAmbiguousComma } from '../../base/i18n/typed-number.ts';
import { createReplacementFix, type Reporter } from './reporter.ts';
import type { Range } from './syntax/tree.ts';

/** Returns the diagnostic for a number written with a comma, such as `2,5` or `1,500`. */
export function createDecimalCommaError(range: Range, written: string): Parameters<Reporter['error']> {
  const unclear = findAmbiguousComma(written);
  if (unclear) {
    return [
      'unclear-comma',
      range,
      unclear,
      [createReplacementFix(range, unclear.fraction), createReplacementFix(range, unclear.whole)],
    ];
  }
  const number = written.replace(',', '.');
  return ['decimal-comma', range, { written, number }, [createReplacementFix(range, number)]];
}
