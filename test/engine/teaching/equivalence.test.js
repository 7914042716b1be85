import { expect, test } from 'vitest';
import { RunningMoments } from '../../../engine/statistics/summary.ts';
import { DEFAULT_TOLERANCE_PERCENT } from '../../../engine/teaching/defaults.ts';
import { compareWithEstimate, compareWithKey, decideMark } from '../../../engine/teaching/equivalence.ts';

const TRIAL_COUNT = 200;
const TOLERANCE = DEFAULT_TOLERANCE_PERCENT / 100;

/** Exponential values of mean 1 from a 32-bit xorshift generator: as skewed as a short run's mean wait. */
function createExponentialGenerator(seed) {
  let state = seed;
  const { log } = Math;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return -log((state >>> 0) / 4_294_967_296);
  };
}

/** Looks after every 25 % more values, from 100 on, as grading does. */
function runSequentialTest(drawValue, ratio, hasKey) {
  const [actual, key] = [new RunningMoments(), new RunningMoments()];
  for (let count = 100; ; count *= 1.25) {
    while (actual.n < count) {
      actual.add(ratio * drawValue());
      if (hasKey) key.add(drawValue());
    }
    const difference = hasKey
      ? compareWithKey(actual, key, null, TOLERANCE)
      : compareWithEstimate(actual, { mean: 1, halfWidth: null }, TOLERANCE);
    const mark = decideMark(difference, actual, actual.n);
    if (mark !== 'imprecise') return mark;
  }
}

test.each([
  [1, true, 'right'],
  [1.05, true, 'wrong'],
  [1 / 1.05, true, 'wrong'],
  [1, false, 'right'],
  [1.05, false, 'wrong'],
  [1 / 1.05, false, 'wrong'],
])('a mean of %d times the answer (key model: %s) is %s in over 99 of 100 trials', (ratio, hasKey, expected) => {
  const drawValue = createExponentialGenerator(12_345);
  const marks = Array.from({ length: TRIAL_COUNT }, () => runSequentialTest(drawValue, ratio, hasKey));
  const errorCount = marks.filter((mark) => mark !== expected).length;
  if (process.env.GRADING_TRIALS) console.info({ ratio, hasKey, errorCount });
  expect(errorCount / TRIAL_COUNT).toBeLessThan(0.01);
});

test.each([
  [10.19, 0, 'right'],
  [10.21, 0, 'wrong'],
  [9.79, 0, 'wrong'],
  [10.49, 0.2, 'right'],
  [10.51, 0.2, 'wrong'],
  [NaN, 0, 'wrong'],
])('the exact figure %d against 10 ± %d is %s', (value, halfWidth, expected) => {
  const actual = new RunningMoments();
  actual.add(value);
  expect(decideMark(compareWithEstimate(actual, { mean: 10, halfWidth }, TOLERANCE), actual, Infinity)).toBe(expected);
});
