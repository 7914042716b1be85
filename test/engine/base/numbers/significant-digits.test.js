import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundToSignificantDigits } from '../../../../engine/base/numbers/significant-digits.ts';

test('rounds exactly as toPrecision does, at ties and powers of ten too', () => {
  const decimals = fc
    .tuple(fc.oneof(fc.nat(1e7), fc.constantFrom(1, 9999995, 1000005, 99999999999)), fc.integer({ min: -30, max: 5 }))
    .map(([digits, exponent]) => Number(`${digits}e${exponent}`));
  const values = fc.oneof(fc.double(), decimals);
  fc.assert(
    fc.property(values, fc.integer({ min: 1, max: 15 }), (value, digitCount) => {
      expect(roundToSignificantDigits(value, digitCount)).toBe(Number(value.toPrecision(digitCount)));
    }),
    { seed: 1, numRuns: 10_000 },
  );
});
