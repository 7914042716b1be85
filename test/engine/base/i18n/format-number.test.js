import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTypedNumber } from '../../../../engine/base/i18n/typed-number.ts';
import { formatEstimate, formatEstimateParts, formatNumber } from '../../../../engine/base/i18n/format-number.ts';

test.each([
  [41 / 53, '0.774'],
  [12.3456, '12.35'],
  [123456.7, '123\u00a0457'],
  [2500, '2500'],
  [-0, '0'],
  [0.99996, '1'],
  [0.000012345, '0.0000123'],
  [1.5e-9, '1.5e-9'],
  [2e21, '2e+21'],
  [null, '—'],
  [NaN, '—'],
])('%s is shown as %s', (value, text) => {
  expect(formatNumber(value, 'en')).toBe(text);
});

test.each([
  [0.81234, 0.0234, '0.812 ± 0.023'],
  [16.04, 1.26, '16.0 ± 1.3'],
  [1234.56, 123.4, '1235 ± 123'],
  [5, 0.0996, '5.00 ± 0.10'],
  [-0.0001, 0.5, '0.00 ± 0.50'],
  [7, 0, '7'],
  [0.3, 1e-17, '0.3'],
  [null, null, '—'],
])('%s ± %s is rounded to what the interval supports', (mean, halfWidth, text) => {
  expect(formatEstimate(mean, halfWidth, 'en')).toBe(text);
});

test('Ukrainian and Russian have a decimal comma', () => {
  expect(formatEstimate(12345.678, 0.12, 'uk')).toBe('12\u00a0345,68 ± 0,12');
  expect(formatNumber(0.5, 'ru')).toBe('0,5');
});

test('rounding moves a mean by a small part of its interval, whatever the scale', async () => {
  const estimates = fc.tuple(
    fc.integer({ min: -1e6, max: 1e6 }),
    fc.integer({ min: 1, max: 1e4 }),
    fc.integer({ min: -14, max: 14 }),
  );
  const property = fc.property(estimates, fc.constantFrom('en', 'uk'), ([centre, spread, power], language) => {
    const [mean, halfWidth] = [centre * 10 ** power, spread * 10 ** power];
    const [shownMean, shownHalfWidth] = formatEstimateParts(mean, halfWidth, language).map((shown) =>
      readTypedNumber(shown.replace(',', '.')),
    );
    expect(Math.abs(shownMean - mean)).toBeLessThanOrEqual(halfWidth * 0.06);
    expect(Math.abs(shownHalfWidth - halfWidth)).toBeLessThanOrEqual(halfWidth * 0.06);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
