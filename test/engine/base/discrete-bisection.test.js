import { expect, test, vi } from 'vitest';
import { accumulateProbabilities, discrete } from '../../../engine/base/random/distributions.ts';

// The sampler's `state` argument is the uniform variate itself, so that the test can put it on a boundary.
vi.mock(import('../../../engine/base/random/stream.ts'), async (importOriginal) => ({
  ...(await importOriginal()),
  random: (u) => u,
}));

test.each([1, 2, 3, 7, 64, 500])('bisection over %i weights selects the same value as the scan', (length) => {
  const weights = Array.from({ length }, (_, i) => (length > 1 ? (i * 7919) % 5 : 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  const table = weights.flatMap((weight, i) => [i + 1, weight / total]);
  const sums = accumulateProbabilities(table);
  const variates = [...sums]
    .flatMap((sum) => [0, 1e-16, 1e-15, 1e-12, 1e-4].flatMap((distance) => [sum - distance, sum + distance]))
    .filter((u) => u > 0 && u < 1);
  const values = variates.map((u) => discrete(u, 0, table, sums));
  expect(values).toEqual(variates.map((u) => discrete(u, 0, table)));
  expect(new Set(values)).toEqual(new Set(weights.flatMap((weight, i) => (weight > 0 ? i + 1 : []))));
});
