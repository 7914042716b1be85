import { expect, test } from 'vitest';
import { log10, log2, pow } from '../../../../engine/base/numbers/elementary.ts';
import { addExact, computeRemainder, roundHalfAway, subtractExact } from '../../../../engine/base/numbers/exact.ts';
import { printNumber } from '../../../../engine/base/numbers/print.ts';

test('decimal sums and differences are exact', () => {
  expect(addExact(0.1, 0.2)).toBe(0.3);
  expect(subtractExact(subtractExact(subtractExact(0.9, 0.3), 0.3), 0.3)).toBe(0);
  expect(addExact(addExact(1 / 7, 2 / 7), 4 / 7)).toBe(1);
  expect(addExact(1e-12, 1e-12)).toBe(2e-12);
});

test('a remainder has the sign of its divisor, and halves round away from zero', () => {
  expect([computeRemainder(-1, 3), computeRemainder(1, -3), computeRemainder(7, 3), computeRemainder(6, -3)]).toEqual([
    2, -2, 1, 0,
  ]);
  expect([roundHalfAway(2.5), roundHalfAway(-2.5), roundHalfAway(2.4)]).toEqual([3, -3, 2]);
});

test('the logarithm of an integer power of its base is exact, as the rounding of axes and bins assumes', () => {
  for (let exponent = -20; exponent <= 20; exponent++) {
    expect([log10(Number(`1e${exponent}`)), log2(pow(2, exponent))]).toEqual([exponent, exponent]);
  }
});

// The expected texts are those of printf '%.10g'.
test.each([
  [-0, '0'],
  [1 / 3, '0.3333333333'],
  [1e10, '1e+10'],
  [0.0001, '0.0001'],
  [0.00001234, '1.234e-05'],
  [12345678905, '1.23456789e+10'],
  [12345678915, '1.234567892e+10'],
  [9999999999.7, '1e+10'],
])('%d prints as %s', (value, text) => {
  expect(printNumber(value)).toBe(text);
});
