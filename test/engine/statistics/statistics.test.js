import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { computeBatchMeansHalfWidth } from '../../../engine/statistics/batch-means.ts';
import { estimateDifference } from '../../../engine/statistics/difference.ts';
import { isGrowingWithoutBound } from '../../../engine/statistics/growth.ts';
import { computeCommonBins } from '../../../engine/statistics/histogram.ts';
import { solveGeneralQueue, solveLimitedQueue, solveUnlimitedQueue } from '../../../engine/statistics/queues.ts';
import { computeMoments, summarizeMoments } from '../../../engine/statistics/summary.ts';
import { classifyDifferences } from '../../../engine/statistics/verdicts.ts';
import { findMserTruncation, computeWelchAverage } from '../../../engine/statistics/warm-up.ts';
import { mergeReplicationWindows } from '../../../engine/statistics/windows.ts';
import { createExponentialSampler, createGenerator, simulateSingleServer } from './single-server.js';

const createArray = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const sumValues = (values) => values.reduce((sum, value) => sum + value, 0);

describe('a summary', () => {
  test('has the interval of the t table, and leaves out what is undefined', () => {
    const { mean, halfWidth, n } = summarizeMoments(computeMoments([1, 2, NaN, 3, 4, 5]));
    expect([mean, n]).toEqual([3, 5]);
    expect(halfWidth).toBeCloseTo(2.776445 * Math.sqrt(2.5 / 5), 5);
  });

  test('has no interval for one value and no mean for none', () => {
    expect(summarizeMoments(computeMoments([7]))).toEqual({ mean: 7, halfWidth: null, n: 1 });
    expect(summarizeMoments(computeMoments([NaN]))).toEqual({ mean: null, halfWidth: null, n: 0 });
  });

  test('of equal values is exact', async () => {
    const property = fc.property(
      fc.double({ min: 1e-9, max: 1e12, noNaN: true }),
      fc.integer({ min: 2, max: 50 }),
      (value, n) => {
        expect(summarizeMoments(computeMoments(createArray(n, () => value)))).toEqual({ mean: value, halfWidth: 0, n });
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});

describe('a difference', () => {
  const random = (values, seed = 1) => ({ values: Float64Array.from(values), random: true, seed });
  const createExactSample = (value) => ({ values: Float64Array.of(value), random: false, seed: 1 });
  // Student's data on two sleeping drugs.
  const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
  const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];

  test('on one seed is the paired t test', () => {
    const { difference, halfWidth, p } = estimateDifference(random(first), random(second));
    expect(difference).toBeCloseTo(1.58, 12);
    expect(halfWidth).toBeCloseTo(0.879886, 5);
    expect(p).toBeCloseTo(0.002833, 6);
  });

  test("on two seeds is Welch's", () => {
    const { halfWidth, p } = estimateDifference(random(first), random(second, 2));
    expect(halfWidth).toBeCloseTo(1.785483, 5);
    expect(p).toBeCloseTo(0.07939, 5);
  });

  test('from an exact value has the interval of the random side', () => {
    expect(estimateDifference(createExactSample(1), random([1, 2, 3, 4, 5])).halfWidth).toBeCloseTo(
      2.776445 * Math.sqrt(0.5),
      5,
    );
  });

  test.each([
    ['two exact values', createExactSample(1), createExactSample(2), 'higher'],
    ['exact values that differ by rounding', createExactSample(0.1 + 0.2), createExactSample(0.3), 'same'],
    ['single random replications', random([1]), random([100]), 'unclear'],
    ['equal single random replications', random([1]), random([1]), 'unclear'],
    ['equal replications', random(first), random(first), 'same'],
    ['equal means of unequal replications', random([1, 2, 3]), random([3, 2, 1]), 'unclear'],
    ['two counts that may agree by luck', random([2, 2]), random([3, 3], 2), 'unclear'],
    ['many counts that agree', random([3, 3, 3, 3, 3]), random([2, 2, 2, 2, 2], 2), 'lower'],
    ['an undefined metric', random([NaN, NaN]), random([1, 2]), 'unclear'],
  ])('of %s', (_, a, b, verdict) => {
    expect(classifyDifferences([estimateDifference(a, b)])[0].verdict).toBe(verdict);
  });
});

test("Holm's rule steps down, and stops at the first p that is too large", () => {
  const getVerdicts = (...ps) =>
    classifyDifferences(ps.map((p) => ({ difference: 1, halfWidth: 1, p }))).map(({ verdict }) => verdict);
  // The bounds are 0.0125, 0.0167, 0.025 and 0.05.
  expect(getVerdicts(0.04, 0.016, 0.03, 0.01)).toEqual(['unclear', 'higher', 'unclear', 'higher']);
  expect(getVerdicts(0.04, 0.016, 0.02, 0.01)).toEqual(['higher', 'higher', 'higher', 'higher']);
});

describe('the formulas', () => {
  /** From the balance equations of the birth and death process. */
  function solveBalanceEquations(offered, servers, queueLimit) {
    const weights = [1];
    for (let n = 1; n <= servers + queueLimit; n++) weights.push((weights[n - 1] * offered) / Math.min(n, servers));
    const computeExpectation = (f) => sumValues(weights.map((weight, n) => weight * f(n))) / sumValues(weights);
    return {
      busy: computeExpectation((n) => Math.min(n, servers)),
      queue: computeExpectation((n) => Math.max(0, n - servers)),
      loss: weights.at(-1) / sumValues(weights),
    };
  }
  const expectCloseState = ({ busy, queue, loss }) => ({
    busy: expect.closeTo(busy, 9),
    queue: expect.closeTo(queue, 9),
    loss: expect.closeTo(loss, 9),
  });

  test.each([
    [2.5, 3, 4],
    [1, 1, 0],
    [3, 3, 10],
    [9, 2, 30],
  ])('M/M/c/K with offered load %d, %d servers and %d places', (...queue) => {
    expect(solveLimitedQueue(...queue)).toEqual(expectCloseState(solveBalanceEquations(...queue)));
  });

  test('M/M/c is the limit of a large queue capacity, and the M/D/1 queue is half that of M/M/1', () => {
    expect(solveUnlimitedQueue(2.5, 3)).toEqual(expectCloseState(solveBalanceEquations(2.5, 3, 500)));
    expect(solveGeneralQueue(0.7, 0).queue).toBeCloseTo(solveUnlimitedQueue(0.7, 1).queue / 2, 12);
  });
});

test('MSER truncates an initial transient and keeps a stationary series', () => {
  const settled = createArray(40, (i) => 10 + (i % 2));
  expect(findMserTruncation([0, 3, 6, ...settled]).dropped).toBe(3);
  expect(findMserTruncation(settled).dropped).toBe(0);
});

test("Welch's average narrows its window near the start", () => {
  expect(computeWelchAverage([1, 2, 6, 4, 12, 6], 2)).toEqual([1, 3, 5, 6]);
});

test('replications of different lengths are pooled in the wider windows', () => {
  const narrow = { width: 1, sums: [1, 2, 3], weights: [1, 1, 1] };
  const wide = { width: 2, sums: [10, 20, 30], weights: [2, 2, 1] };
  expect(mergeReplicationWindows([narrow, wide])).toEqual({
    width: 2,
    sums: Float64Array.of(13, 23, 30),
    weights: Float64Array.of(4, 3, 1),
  });
});

test('integers get one bin each, and two samples get the same bins', () => {
  const bins = computeCommonBins([
    { values: [1, 2], counts: [5, 6] },
    { values: [2, 4], counts: [7, 8] },
  ]);
  expect(bins).toEqual([
    { from: 1, step: 1, counts: [0, 5, 6, 0, 0, 0] },
    { from: 1, step: 1, counts: [0, 0, 7, 0, 8, 0] },
  ]);
});

describe('on an independent M/M/1', () => {
  const simulateQueue = (random, load, until) =>
    simulateSingleServer(createExponentialSampler(random, 1 / load), createExponentialSampler(random, 1), until);

  function countGrowthVerdicts(load, until, replications, trials) {
    const random = createGenerator(until);
    return sumValues(
      createArray(trials, () =>
        Number(isGrowingWithoutBound(createArray(replications, () => simulateQueue(random, load, until).queue))),
      ),
    );
  }

  test.each([
    [20, 1, 300],
    [100, 1, 300],
    [500, 1, 300],
    [3000, 1, 50],
    [20, 20, 30],
    [200, 20, 20],
    [500, 5, 30],
  ])('load 0.95 until %d in %d replications never counts as growth', (until, replications, trials) =>
    expect(countGrowthVerdicts(0.95, until, replications, trials)).toBe(0),
  );

  test.each([
    [3, 100, 1],
    [1.5, 1000, 1],
    [1.2, 5000, 1],
    [1.2, 500, 20],
  ])('load %d until %d in %d replications always counts as growth', (load, until, replications) => {
    expect(countGrowthVerdicts(load, until, replications, 10)).toBe(10);
  });

  // From lengths at which an interval is seldom given to those at which it nearly always is.
  test.each([
    [0.5, 5000, 0.95],
    [0.8, 4000, 0],
    [0.8, 8000, 0.75],
    [0.8, 16000, 0.93],
  ])(
    'at load %d until %d, the batch means interval misses the mean in at most 5 runs in 100',
    (load, until, minCoverage) => {
      const random = createGenerator(1);
      const covered = createArray(400, () => simulateQueue(random, load, until).wait).flatMap((wait) => {
        const halfWidth = computeBatchMeansHalfWidth(wait, 0);
        return halfWidth
          ? Math.abs(sumValues(wait.sums) / sumValues(wait.weights) - load / (1 - load)) <= halfWidth
          : [];
      });
      expect(covered.filter((holds) => !holds).length).toBeLessThanOrEqual(20);
      expect(sumValues(covered)).toBeGreaterThan(minCoverage * covered.length);
    },
  );

  test('batch means give no interval for a run that is too short', () => {
    const random = createGenerator(2);
    expect(
      createArray(50, () => computeBatchMeansHalfWidth(simulateQueue(random, 0.9, 500).wait, 0)).filter(Boolean),
    ).toEqual([]);
  });
});
