import { describe, expect, test } from 'vitest';
import { analyseData } from '../../../engine/data/analyse.ts';
import { formatEmpiricalDistribution } from '../../../engine/data/empirical.ts';
import { runChiSquareTest } from '../../../engine/data/fitting/chi-square.ts';
import { FAMILIES } from '../../../engine/data/fitting/families.ts';
import { fitFamilies } from '../../../engine/data/fitting/fit.ts';
import { buildSampleHistogram } from '../../../engine/data/fitting/plots.ts';
import { createSample } from '../../../engine/data/fitting/sample.ts';
import { createDensity } from '../../../engine/base/random/density.ts';
import * as draws from '../../../engine/base/random/distributions.ts';
import { createStream } from '../base/random/theory.js';

function drawSample(family, args, n, { seed = 1, step = 0 } = {}) {
  const state = createStream(family, seed);
  const values = new Float64Array(n).map(() => draws[family](state, 0, ...args));
  return createSample(step ? values.map((value) => Number((Math.round(value / step) * step).toFixed(6))) : values);
}

const fitSample = (sample) => fitFamilies(sample, buildSampleHistogram(sample));

const TRUE_DISTRIBUTIONS = [
  ['exponential', 2.5],
  ['erlang', 3, 6],
  ['gamma', 0.6, 2],
  ['gamma', 2.5, 4],
  ['weibull', 1.8, 30],
  ['lognormal', 4, 3],
  ['normal', -20, 3],
  ['uniform', 2, 9],
  ['triangular', 1, 3, 10],
  ['pareto', 2.5, 4],
  ['beta', 0.8, 2.5],
  ['poisson', 3.5],
  ['binomial', 12, 0.7],
  ['geometric', 0.25],
  ['randint', 3, 14],
].map(([family, ...args]) => ({ family, args }));

test('the test distributions cover every family', () => {
  expect(new Set(TRUE_DISTRIBUTIONS.map(({ family }) => family))).toEqual(new Set(Object.keys(FAMILIES)));
});

describe.each(TRUE_DISTRIBUTIONS)('$family($args)', ({ family, args }) => {
  test('is ranked first on its own sample, with its parameters', () => {
    const [best] = fitSample(drawSample(family, args, 5000));
    expect(best.family).toBe(family);
    args.forEach((value, i) => expect(Math.abs(best.args[i] / value - 1)).toBeLessThan(0.07));
    expect(best.test.p).toBeGreaterThan(0.001);
  });

  test('has an estimate at a local maximum of the likelihood', () => {
    const sample = drawSample(family, args, 300);
    const estimate = FAMILIES[family].estimate(sample);
    const getLogLikelihood = (at) => {
      const density = createDensity(family, at);
      return density ? sample.sorted.reduce((sum, value) => sum + density.logAt(value), 0) : -Infinity;
    };
    for (const [i, value] of estimate.entries()) {
      for (const changed of [value * 0.998, value * 1.002, value - 1, value + 1]) {
        expect(getLogLikelihood(estimate.with(i, changed))).toBeLessThanOrEqual(getLogLikelihood(estimate) + 1e-6);
      }
    }
  });
});

test.each([
  ['exponential', [2], 0],
  ['normal', [10, 2], 0],
  ['gamma', [2.5, 4], 1],
  ['exponential', [2], 0.1],
  ['poisson', [4], 1],
])('the χ² test rejects a true %s(%j), rounded to %d, about one time in twenty', (family, args, step) => {
  const isRejected = (seed) => {
    const sample = drawSample(family, args, 200, { seed, step });
    const estimate = FAMILIES[family].estimate(sample);
    return runChiSquareTest(sample, FAMILIES[family].cdf(...estimate), estimate.length, sample.step).p < 0.05;
  };
  const rejectionRate = Array.from({ length: 600 }, (_, seed) => seed).filter(isRejected).length / 600;
  expect(rejectionRate).toBeGreaterThan(0.025);
  expect(rejectionRate).toBeLessThan(0.085);
});

test.each([
  ['exponential', [2]],
  ['erlang', [2, 3]],
  ['weibull', [1.4, 4]],
  ['lognormal', [3, 2.5]],
])('5 + %s(%j) is ranked first with its offset', (family, args) => {
  const [best] = fitSample(createSample(drawSample(family, args, 3000).sorted.map((value) => value + 5)));
  expect(best).toMatchObject({ family, offset: expect.closeTo(5, 0.7) });
  args.forEach((value, i) => expect(Math.abs(best.args[i] / value - 1)).toBeLessThan(0.08));
  expect(best.expression).toMatch(new RegExp(`^[45][.\\d]* \\+ ${family}\\(`));
  expect(best.test.p).toBeGreaterThan(0.001);
});

test('an exponential that starts at 0 seldom gets an offset', () => {
  const seeds = Array.from({ length: 100 }, (_, seed) => seed);
  expect(
    seeds.filter((seed) => fitSample(drawSample('exponential', [2], 100, { seed }))[0].offset > 0).length,
  ).toBeLessThan(4);
});

test('the χ² test matches a manual calculation', () => {
  // Sixty throws of a die: (4 + 4 + 1 + 1 + 25 + 25) / 10 = 6, with 6 − 1 − 2 degrees of freedom.
  const throws = [8, 12, 9, 11, 5, 15].flatMap((count, face) => Array(count).fill(face + 1));
  const { test: result } = fitSample(createSample(Float64Array.from(throws))).find(
    ({ family }) => family === 'randint',
  );
  expect(result).toMatchObject({ statistic: expect.closeTo(6, 9), degrees: 3, p: expect.closeTo(0.1116, 4) });
});

test('times rounded to whole minutes, zeros among them, still show their family', () => {
  const fits = fitSample(drawSample('exponential', [6], 1000, { step: 1 }));
  expect(fits[0].family).toBe('exponential');
  expect(fits.find(({ family }) => family === 'normal').test.p).toBeLessThan(1e-6);
});

test('data far from zero keep their digits in the expression', () => {
  const normal = fitSample(drawSample('normal', [12345.678, 0.01], 500)).find(({ family }) => family === 'normal');
  expect(normal.expression).toMatch(/^normal\(12345\.67\d+, 0\.0[01]\d+\)$/);
});

test.each([
  ['lognormal', [4, 8], 20_000],
  ['exponential', [3], 400],
  ['poisson', [3], 400],
])('the empirical distribution of a %s sample has its mean', (family, args, n) => {
  const sample = drawSample(family, args, n);
  const [distributionName, pairs] = formatEmpiricalDistribution(sample).split(/[()]/);
  const table = pairs.split(/[:,]/).map((text) =>
    text
      .split('/')
      .map(Number)
      .reduce((a, b) => a / b),
  );
  expect(createDensity(distributionName, table).mean / sample.mean).toBeCloseTo(1, 1.4);
});

test.each([
  ['equal values', '3\n3\n3\n3\n3\n3', 'not-fitted'],
  ['three values', '3\n1\n4', 'not-fitted'],
  ['arrival times', '1\n4\n4.5\n9\n11\n12', 'ascending'],
  ['two humps', Array.from({ length: 400 }, (_, i) => (i % 2) * 50 + ((i * 37) % 101) / 10).join('\n'), 'all-rejected'],
  ['a slow drift', Array.from({ length: 200 }, (_, i) => 5 + Math.sin(i / 9)).join('\n'), 'correlated'],
])('%s get a note', async (_, text, code) => {
  const { analysis } = await analyseData(text);
  expect(analysis.value.notes.map((note) => note.code)).toContain(code);
});
