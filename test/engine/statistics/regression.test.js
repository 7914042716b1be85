// regression-expected.py made the seeded samples and the expected values, with statsmodels.
import { describe, expect, test } from 'vitest';
import {
  chooseGenerators,
  listCornerPoints,
  listEstimableTerms,
  parseGenerators,
} from '../../../engine/experiment/design/fraction.ts';
import { fitCurve } from '../../../engine/experiment/sweep/fit.ts';
import { fitRegression } from '../../../engine/statistics/regression.ts';
import { computeMoments } from '../../../engine/statistics/summary.ts';
import expected from './regression-expected.json';

const TRIAL_COUNT = 1000;
const CUBE = listCornerPoints(3, []);
const LINEAR_TERMS = [[], [0], [1], [2]];

function createSample(coded, values) {
  const { n, mean, variance } = computeMoments(values);
  return { coded, n, mean, variance };
}

function createNormalGenerator(seed) {
  const drawUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return () => Math.sqrt(-2 * Math.log(drawUniform())) * Math.cos(2 * Math.PI * drawUniform());
}

function runTrials(getMean, getDeviation) {
  const drawNormal = createNormalGenerator(12345);
  const drawSample = (point) =>
    createSample(
      point,
      Array.from({ length: 10 }, () => getMean(point) + getDeviation(point) * drawNormal()),
    );
  return Array.from({ length: TRIAL_COUNT }, () => fitRegression(LINEAR_TERMS, CUBE.map(drawSample)));
}

const computeRate = (trials, predicate) => trials.filter(predicate).length / trials.length;
/** Allows three standard errors of the rate. */
const expectFivePercent = (rate) =>
  expect(Math.abs(rate - 0.05)).toBeLessThan(3 * Math.sqrt((0.05 * 0.95) / TRIAL_COUNT));
const expectClose = (actual, values) => expect(actual).toEqual(values.map((value) => expect.closeTo(value, 7)));

test.each(expected.cases)('$name agrees with statsmodels', (example) => {
  const samples = example.points.map((point, i) => createSample(point, example.values[i]));
  const { terms, anova, equation, fisher, cochran } = fitRegression(example.terms, samples);
  expect(cochran.rejected).toBe(false);
  expectClose(
    terms.map(({ coefficient }) => coefficient),
    example.coefficients,
  );
  expectClose(
    terms.map(({ halfWidth }) => halfWidth),
    example.halfWidths,
  );
  expectClose(
    terms.map(({ student }) => student.p),
    example.pValues,
  );
  expectClose(
    terms.map(({ sumOfSquares }) => sumOfSquares),
    example.sumsOfSquares,
  );
  expectClose(
    Object.values(anova).map(({ sumOfSquares }) => sumOfSquares),
    example.anova,
  );
  expectClose(
    equation.map(({ coefficient }) => coefficient),
    example.equation,
  );
  expectClose([fisher.statistic, fisher.critical], example.fisher);
});

test('Cochran’s critical value for 8 variances of 2 degrees of freedom is the tabulated 0.5157', () => {
  const samples = CUBE.map((point) => createSample(point, [1, 2, 3]));
  expect(fitRegression(LINEAR_TERMS, samples).cochran.critical).toBeCloseTo(0.5157, 3);
});

describe.each([
  ['equal', () => 1],
  ['unequal', ([a, b, c]) => (a + b + c === 3 ? 6 : 1)],
])('with %s variances', (name, getDeviation) => {
  const getLinearMean = ([a, b, c]) => 4 * (a + b + c);

  test('intervals and tests err 5 % of the time', () => {
    const trials = runTrials(getLinearMean, getDeviation);
    expectFivePercent(computeRate(trials, ({ terms }) => Math.abs(terms[1].coefficient - 4) > terms[1].halfWidth));
    expectFivePercent(computeRate(trials, ({ fisher }) => fisher.rejected));
    const cochranRate = computeRate(trials, ({ cochran }) => cochran.rejected);
    if (name === 'equal') expectFivePercent(cochranRate);
    else expect(cochranRate).toBeGreaterThan(0.99);
  });

  test('an omitted interaction is inadequate, and an inert factor is rarely significant', () => {
    const trials = runTrials(([a, b]) => 4 * (a + b) + 2.5 * a * b, getDeviation);
    expect(computeRate(trials, ({ fisher }) => fisher.rejected)).toBeGreaterThan(0.95);
    expectFivePercent(computeRate(trials, ({ terms }) => terms[3].significant));
  });
});

test('the interval of a fitted slope holds under common random numbers', () => {
  const drawNormal = createNormalGenerator(777);
  const fits = Array.from({ length: TRIAL_COUNT }, () => {
    const commonNoise = Float64Array.from({ length: 6 }, drawNormal);
    const drawValues = (x) => commonNoise.map((noise) => 1 + 2 * x + x * noise + 0.1 * drawNormal());
    return fitCurve(
      'y',
      'line',
      [1, 2, 4, 7].map((x) => ({ x, values: drawValues(x), random: true, seed: 1 })),
    );
  });
  expectFivePercent(computeRate(fits, ({ terms: [, slope] }) => Math.abs(slope.coefficient - 2) > slope.halfWidth));
});

test.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'the default fraction of %i factors has its stated resolution',
  (count) => {
    const [constant] = listEstimableTerms(count, chooseGenerators(count));
    expect(constant.aliases[0].factors).toHaveLength(count <= 5 ? count : 4);
  },
);

test.each([['c=a'], ['c=a*a'], ['c=a*e'], ['c=a*c'], ['c'], ['c=a*b', 'd=-a*b'], ['c=a*b', 'd=a*c']])(
  'generators %s are refused',
  (...texts) => {
    expect(() => parseGenerators(texts, ['a', 'b', 'c', 'd'])).toThrow('bad-generator');
  },
);
