import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getSketchQuantile } from '../../../engine/statistics/sketch.ts';
import { simulateModelText } from '../../support/simulate.js';
import { getWindowMeans } from '../../../engine/statistics/windows.ts';
import { SERIES_WINDOWS } from '../../../engine/kernel/limits.ts';

const simulateRecording = (values, tally = 'tally T') =>
  simulateModelText(
    `${tally}\nparam xs = [${values.join(', ')}]\nprocess P { for i in 1..xs.size { record xs[i] in T } }\nstart P`,
  );

test('every quantile is within 1 % of the true one', async () => {
  const value = fc
    .tuple(fc.integer({ min: -999, max: 9999 }), fc.integer({ min: -9, max: 9 }))
    .map(([m, e]) => Number(`${m}e${e}`));
  const property = fc.property(fc.array(value, { minLength: 1, maxLength: 200 }), (values) => {
    const { sketch } = simulateRecording(values).observed.T;
    const sorted = values.toSorted((a, b) => a - b);
    for (const share of [0.01, 0.25, 0.5, 0.9, 1]) {
      const expected = sorted[Math.ceil(share * sorted.length) - 1];
      expect(Math.abs(getSketchQuantile(sketch, share) - expected)).toBeLessThanOrEqual(0.01 * Math.abs(expected));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a value on the edge of a bin belongs to the bin above', () => {
  const { bins } = simulateRecording([-0.01, 0, 0.1, 0.3, 0.35, 0.4, 7], 'tally T from 0 to 0.4 step 0.1').observed.T;
  expect(bins.counts).toEqual([1, 1, 1, 0, 2, 2]);
});

test('the standard deviation is accurate for a small variance and a large mean', () => {
  expect(simulateRecording([1e9 + 1, 1e9 + 2, 1e9 + 3]).metrics['T.sd']).toBe(1);
});

const simulateStaircase = (endSettings) =>
  simulateModelText(`${endSettings}\nvar x = 0\nsource S every 1 limit 5000 { x += 1 }`);
const findWindows = ({ series }) => series.find(({ name }) => name === 'x');
const getLevelMeans = (run) => getWindowMeans(findWindows(run));

test('a series has the mean of each window, warm-up included', () => {
  const run = simulateStaircase(`run until ${2 * SERIES_WINDOWS} warmup 101`);
  expect(findWindows(run).width).toBe(2);
  expect(getLevelMeans(run)).toEqual(Array.from({ length: SERIES_WINDOWS }, (_, i) => 2 * i + 0.5));
});

test.each(['', 'stop when x >= 37', 'run until 1e9\nstop when x >= 4000', 'run until 0.7', 'run until 1234.5'])(
  'with "%s" the windows are at least half filled, and add up to the mean',
  (endSettings) => {
    const run = simulateStaircase(endSettings);
    const { width } = findWindows(run);
    const area = getLevelMeans(run).reduce((sum, mean, i) => sum + mean * Math.min(width, run.end.time - i * width), 0);
    expect(getLevelMeans(run).length).toBeGreaterThanOrEqual(SERIES_WINDOWS / 2);
    expect(getLevelMeans(run).length).toBeLessThanOrEqual(SERIES_WINDOWS);
    expect(area / run.end.time).toBeCloseTo(run.metrics['x.mean'], 8);
  },
);
