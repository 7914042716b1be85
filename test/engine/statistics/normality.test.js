import { expect, test } from 'vitest';
import { exponential, normal } from '../../../engine/base/random/distributions.ts';
import { analyzeReplications } from '../../../engine/experiment/replication-analysis.ts';
import { testNormality } from '../../../engine/statistics/normality.ts';
import { createStream } from '../base/random/theory.js';

test('the statistic equals that of scipy.stats.anderson, and undefined values are ignored', () => {
  const values = Float64Array.of(148, 154, 158, 160, NaN, 161, 162, 166, 170, 182, 195, 236);
  expect(testNormality(values)).toMatchObject({ statistic: expect.closeTo(0.946772, 5), isRejected: true });
});

test('too few values, or equal ones, are not tested', () => {
  expect(testNormality(Float64Array.of(1, 2, 3, 4, 5, 6, 7))).toBeNull();
  expect(testNormality(new Float64Array(20).fill(0.1))).toBeNull();
});

test('about 5 % of normal samples are rejected, and most exponential ones', () => {
  const state = createStream('normality', 1);
  const measureRejectionRate = (draw) =>
    Array.from({ length: 2000 }, () => testNormality(Float64Array.from({ length: 30 }, draw))).filter(
      ({ isRejected }) => isRejected,
    ).length / 2000;
  expect(Math.abs(measureRejectionRate(() => normal(state, 0, 10, 2)) - 0.05)).toBeLessThan(0.015);
  expect(measureRejectionRate(() => exponential(state, 0, 1))).toBeGreaterThan(0.9);
});

test('the precision curve has the t interval of each prefix, and the histogram has every value', () => {
  const { precision, bins } = analyzeReplications(Float64Array.of(1, 3, NaN, 5));
  // t(0.975; 1) = 12.7062 and t(0.975; 2) = 4.3027.
  expect(precision).toMatchObject([
    { replicationCount: 2, mean: 2, halfWidth: expect.closeTo(12.7062, 3) },
    { replicationCount: 3, mean: 2 },
    { replicationCount: 4, mean: 3, halfWidth: expect.closeTo((4.3027 * 2) / Math.sqrt(3), 3) },
  ]);
  expect(bins).toEqual({ from: 0, step: 2, counts: [0, 1, 1, 1, 0] });
});
