import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDensity, plotDensity } from '../../../../engine/base/random/density.ts';
import * as draws from '../../../../engine/base/random/distributions.ts';
import { accepts, findParameterError } from '../../../../engine/base/random/parameters.ts';
import { CDFS, computeChiSquarePValue, createStream } from './theory.js';

const CASES = [
  ['random'],
  ['uniform', -2, 5],
  ['spread', 10, 3],
  ['randint', -2, 9],
  ['exponential', 2.5],
  ['normal', 3, 2],
  ['lognormal', 4, 3],
  ['triangular', 1, 2, 6],
  ['triangular', 1, 1, 6],
  ['erlang', 1, 3],
  ['erlang', 4, 8],
  ['erlang', 500, 2],
  ['gamma', 0.3, 2],
  ['gamma', 2.5, 0.5],
  ['weibull', 0.7, 2],
  ['weibull', 3, 2],
  ['beta', 0.5, 0.8],
  ['beta', 2, 5],
  ['pareto', 1.5, 2],
  ['poisson', 0.4],
  ['poisson', 20],
  ['poisson', 20.5],
  ['poisson', 700],
  ['poisson', 1e12],
  ['binomial', 10, 0.3],
  ['binomial', 41, 0.5],
  ['binomial', 500, 0.93],
  ['binomial', 1e6, 1e-5],
  ['binomial', 1e12, 0.4],
  ['geometric', 0.2],
].map(([name, ...args]) => ({ name, args }));

function generateSample(name, args, length) {
  const state = createStream(`${name}(${args})`);
  const draw = draws[name];
  return new Float64Array(length).map(() => draw(state, 0, ...args));
}

const TAIL = [2e-5, 1e-4, 3e-4, 1e-3, 3e-3];
const PROBABILITIES = [
  ...TAIL,
  ...Array.from({ length: 49 }, (_, i) => (i + 1) / 50),
  ...TAIL.map((p) => 1 - p).reverse(),
];

describe.each(CASES)('$name($args)', ({ name, args }) => {
  const cdf = CDFS[name](...args);

  test('matches its distribution function, up to a tail probability of 1 in 50 000', () => {
    // The edges come from an independent sample, so that the counts between them are multinomial.
    const pilot = generateSample(name, [...args, 'pilot'], 200_000).sort();
    const edges = [...new Set(PROBABILITIES.map((share) => pilot[Math.floor(share * pilot.length)]))].filter(
      (x) => cdf(x) < 1,
    );
    const sample = generateSample(name, args, 500_000).sort();
    let below = 0;
    const ranks = edges.map((edge) => {
      while (sample[below] <= edge) below++;
      return below;
    });
    const computeIncrements = (totals) => totals.map((total, i) => total - (totals[i - 1] ?? 0));
    const expected = computeIncrements([...edges.map(cdf), 1]).map((p) => p * sample.length);
    expect(computeChiSquarePValue(computeIncrements([...ranks, sample.length]), expected)).toBeGreaterThan(1e-4);
  });

  test('has a density consistent with its distribution function, and a plot range that covers 97 % of it', () => {
    const density = createDensity(name, args);
    const [from, to] = density.range;
    expect(cdf(to) - cdf(from - (density.discrete ? 1 : 0))).toBeGreaterThan(0.97);
    const step = (to - from) * 1e-6;
    for (const { x, y } of plotDensity(density, 40)) {
      const slope = density.discrete ? cdf(x) - cdf(x - 1) : (cdf(x + step) - cdf(x - step)) / (2 * step);
      expect(Math.abs(y - slope)).toBeLessThan(1e-4 * slope + 1e-9);
    }
  });
});

test.each([
  ['exponential', [1], [7.7, 9, 11], (x) => Math.exp(-x)],
  ['normal', [0, 1], [3.66, 4, 4.5], (x) => 2 * CDFS.normal(0, 1)(-x)],
])('%s has the correct tail beyond the ziggurat', (name, args, edges, getTailProbability) => {
  const tailValues = generateSample(name, args, 8e6).filter((x) => Math.abs(x) > edges[0]);
  for (const edge of edges) {
    const expected = 8e6 * getTailProbability(edge);
    expect(Math.abs(tailValues.filter((x) => Math.abs(x) > edge).length - expected)).toBeLessThan(
      4 * Math.sqrt(expected),
    );
  }
});

test.each([
  ['discrete', [1, 0.5, 7, 0, 4, 0.3, 9, 0.2], [1, 4, 9], [0.5, 0.3, 0.2]],
  ['continuous', [0, 0.1, 2, 0.5, 3, 0.5, 11, 1], [0, 1, 2, 7, 11], [0.1, 0.2, 0.2, 0.25, 0.25]],
])('%s follows its table', (name, table, edges, shares) => {
  const counts = edges.map(() => 0);
  for (const x of generateSample(name, [table], 1e5)) counts[edges.findIndex((edge) => x <= edge)]++;
  const expected = shares.map((share) => share * 1e5);
  expect(computeChiSquarePValue(counts, expected)).toBeGreaterThan(1e-4);
});

test('chance is true with the given probability', () => {
  expect(generateSample('chance', [0.3], 1e5).reduce((sum, x) => sum + x) / 1e5).toBeCloseTo(0.3, 2);
});

test.each([['random'], ['exponential', 1], ['normal', 0, 1]])(
  'half a million draws of %s never repeat',
  (name, ...args) => {
    expect(
      generateSample(name, args, 5e5)
        .sort()
        .some((x, i, all) => x === all[i + 1]),
    ).toBe(false);
  },
);

test.each([
  ['exponential', [1], [0]],
  ['normal', [0, 1], [7, 0]],
  ['lognormal', [1, 1], [9, 2]],
  ['erlang', [3, 1], [3, 5]],
  ['gamma', [0.5, 1], [0.5, 9]],
  ['triangular', [0, 1, 2], [3, 3, 3]],
  ['randint', [1, 6], [1, 1000]],
])('location and scale do not change how far %s advances its stream', (name, ...scenarios) => {
  const [first, second] = scenarios.map((args) => {
    const state = createStream('paired');
    for (let i = 0; i < 5000; i++) draws[name](state, 0, ...args);
    return state;
  });
  expect(first).toEqual(second);
});

test('arguments are accepted exactly when they have no parameter error, and then give a number', async () => {
  const value = fc.constantFrom(-Infinity, -2, 0, 1e-9, 0.25, 0.5, 1, 2, 2.5, 40, 1e9, 1e17, Infinity, NaN);
  const state = createStream('edges');
  const names = fc.constantFrom(...Object.keys(accepts));
  const property = fc.property(names, fc.tuple(value, value, value, value), (name, values) => {
    const isTable = ['discrete', 'continuous', 'pick'].includes(name);
    const flat = isTable ? values : values.slice(0, accepts[name].length);
    const args = isTable ? [flat] : flat;
    expect(accepts[name](...args)).toBe(findParameterError(name, flat) === null);
    if (accepts[name](...args)) expect(draws[name](state, 0, ...args)).not.toBeNaN();
  });
  await fc.assert(property, { seed: 1, numRuns: 20_000 });
});

test('a parameter error names the parameter, its value and the bound', () => {
  expect(findParameterError('triangular', [1, 7, 5])).toEqual({
    code: 'parameter-order',
    params: { draw: 'triangular(min, mode, max)', parameter: 'mode', value: '7', other: 'max', bound: '5' },
  });
  expect(findParameterError('discrete', [1, 0.5, 2, 0.4])).toEqual({ code: 'discrete-sum', params: { value: '0.9' } });
  expect(findParameterError('continuous', [0, 0, 2, 0.6, 3, 0.4])?.code).toBe('cumulative-descends');
});
