import { expect, test } from 'vitest';
import { readTypedNumber, findAmbiguousComma } from '../../../../engine/base/i18n/typed-number.ts';

test.each([
  ['2,5', 2.5],
  [' 2.5 ', 2.5],
  [',5', 0.5],
  ['−3', -3],
  ['10 000,5', 10000.5],
  ['1e-3', 0.001],
  ['0,125', 0.125],
  ['1234,567', 1234.567],
  ['1,500', NaN],
  ['-1,125', NaN],
  ['', NaN],
  ['1 2', NaN],
  ['1,000.5', NaN],
  ['0x10', NaN],
])('parses %j as %s', (typed, value) => {
  expect(readTypedNumber(typed)).toBe(value);
});

test('a comma that could separate thousands is ambiguous unless another number disambiguates it', () => {
  expect(findAmbiguousComma('3', '10,000', '1,125')).toEqual({ written: '10,000', fraction: '10', whole: '10000' });
  expect(findAmbiguousComma('1,125', '2,25')).toBeUndefined();
});
