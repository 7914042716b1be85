/** The density or mass function of each distribution and its plot range, for previews in the forms and for fitting. */
import gammaln from '@stdlib/math-base-special-gammaln';
import { exp, ln, log1p } from '../numbers/elementary.ts';
import { logBinomialMass, logPoissonMass } from './mass.ts';
import { findParameterError } from './parameters.ts';
import type { Distribution } from './signatures.ts';

export interface Density {
  /** Whether `logAt` gives the probabilities of single values. */
  readonly discrete: boolean;
  /** Contains about 99 % of the probability. */
  readonly range: readonly [from: number, to: number];
  readonly mean: number;
  /** The logarithm of the density or mass; −∞ outside the support. */
  logAt(x: number): number;
  /** The support, if it is not a range of integers. */
  readonly values?: readonly number[];
}

const LOG_ROOT_TWO_PI = 0.9189385332046728;

/** a·ln x, taking 0·ln 0 as 0. */
const computeXLogY = (a: number, x: number): number => (a === 0 ? 0 : a * ln(x));

function createContinuousDensity(
  [low, high]: Density['range'],
  range: Density['range'],
  mean: number,
  logAt: Density['logAt'],
): Density {
  if (range[0] === range[1]) return createDiscreteDensity([mean, 1]);
  return { discrete: false, range, mean, logAt: (x) => (x < low || x > high ? -Infinity : logAt(x)) };
}

function createIntegerDensity(
  [low, high]: Density['range'],
  mean: number,
  halfRange: number,
  logAt: Density['logAt'],
): Density {
  const range = [Math.max(low, Math.floor(mean - halfRange)), Math.min(high, Math.ceil(mean + halfRange))] as const;
  return {
    discrete: true,
    range,
    mean,
    logAt: (k) => (Number.isInteger(k) && k >= low && k <= high ? logAt(k) : -Infinity),
  };
}

function toPairs(table: readonly number[]): [value: number, probability: number][] {
  return Array.from({ length: table.length / 2 }, (_, i) => [table[2 * i], table[2 * i + 1]]);
}

function createDiscreteDensity(table: readonly number[]): Density {
  const masses = new Map<number, number>();
  for (const [value, p] of toPairs(table)) masses.set(value, p + (masses.get(value) ?? 0));
  const values = [...masses.keys()].sort((a, b) => a - b);
  const mean = toPairs(table).reduce((sum, [value, p]) => sum + value * p, 0);
  const range = [values[0], values[values.length - 1]] as const;
  return { discrete: true, range, mean, values, logAt: (x) => ln(masses.get(x) ?? 0) };
}

function createPiecewiseDensity(table: readonly number[]): Density {
  const points = toPairs(table);
  const pieces = points.slice(1).map(([to, p], i) => ({ from: points[i][0], to, mass: p - points[i][1] }));
  const mean = pieces.reduce((sum, { from, to, mass }) => sum + (mass * (from + to)) / 2, table[0] * table[1]);
  const range = [table[0], table[table.length - 2]] as const;
  return createContinuousDensity(range, range, mean, (x) => {
    const piece = pieces.find(({ from, to }) => from < to && x <= to);
    return piece ? ln(piece.mass / (piece.to - piece.from)) : -Infinity;
  });
}

function createUniformDensity([a, b]: readonly number[]): Density {
  return createContinuousDensity([a, b], [a, b], (a + b) / 2, () => -ln(b - a));
}

function createGammaDensity([shape, scale]: readonly number[]): Density {
  const halfRange = 3.5 * Math.sqrt(shape);
  const range = [Math.max(0, shape - halfRange) * scale, (shape + halfRange + 0.5) * scale] as const;
  const constant = gammaln(shape) + ln(scale);
  return createContinuousDensity(
    [0, Infinity],
    range,
    shape * scale,
    (x) => computeXLogY(shape - 1, x / scale) - x / scale - constant,
  );
}

function computeNormalLogDensity(x: number, mean: number, sd: number): number {
  const z = (x - mean) / sd;
  return (-z * z) / 2 - ln(sd) - LOG_ROOT_TWO_PI;
}

function createLognormalDensity([mean, sd]: readonly number[]): Density {
  const sigma = Math.sqrt(log1p((sd / mean) * (sd / mean)));
  const mu = ln(mean) - (sigma * sigma) / 2;
  const range = [exp(mu - 4 * sigma), exp(mu + 2.6 * sigma)] as const;
  return createContinuousDensity(
    [Number.MIN_VALUE, Infinity],
    range,
    mean,
    (x) => computeNormalLogDensity(ln(x), mu, sigma) - ln(x),
  );
}

function createTriangularDensity([min, mode, max]: readonly number[]): Density {
  return createContinuousDensity([min, max], [min, max], (min + mode + max) / 3, (x) => {
    const share = x < mode ? (x - min) / (mode - min) : x > mode ? (max - x) / (max - mode) : 1;
    return ln((2 * share) / (max - min));
  });
}

function createWeibullDensity([shape, scale]: readonly number[]): Density {
  const range = [scale * exp(-8 / shape), scale * exp(1.7 / shape)] as const;
  const mean = scale * exp(gammaln(1 + 1 / shape));
  return createContinuousDensity([0, Infinity], range, mean, (x) => {
    return ln(shape / scale) + computeXLogY(shape - 1, x / scale) - exp(shape * ln(x / scale));
  });
}

function createBetaDensity([a, b]: readonly number[]): Density {
  const constant = gammaln(a + b) - gammaln(a) - gammaln(b);
  return createContinuousDensity(
    [0, 1],
    [0, 1],
    a / (a + b),
    (x) => computeXLogY(a - 1, x) + computeXLogY(b - 1, 1 - x) + constant,
  );
}

function createParetoDensity([shape, scale]: readonly number[]): Density {
  const range = [scale, scale * exp(4.6 / shape)] as const;
  const mean = shape > 1 ? (shape * scale) / (shape - 1) : Infinity;
  return createContinuousDensity([scale, Infinity], range, mean, (x) => ln(shape / x) + shape * ln(scale / x));
}

const DENSITIES: Record<Distribution, (args: readonly number[]) => Density> = {
  random: () => createUniformDensity([0, 1]),
  chance: ([p]) => createDiscreteDensity([0, 1 - p, 1, p]),
  uniform: createUniformDensity,
  spread: ([middle, half]) => createUniformDensity([middle - half, middle + half]),
  randint: ([a, b]) => createIntegerDensity([a, b], (a + b) / 2, Infinity, () => -ln(b - a + 1)),
  exponential: ([mean]) => createGammaDensity([1, mean]),
  normal: ([mean, sd]) =>
    createContinuousDensity([-Infinity, Infinity], [mean - 3.5 * sd, mean + 3.5 * sd], mean, (x) =>
      computeNormalLogDensity(x, mean, sd),
    ),
  lognormal: createLognormalDensity,
  triangular: createTriangularDensity,
  erlang: ([k, mean]) => createGammaDensity([k, mean / k]),
  gamma: createGammaDensity,
  weibull: createWeibullDensity,
  beta: createBetaDensity,
  pareto: createParetoDensity,
  poisson: ([mean]) => createIntegerDensity([0, Infinity], mean, 4 * Math.sqrt(mean), (k) => logPoissonMass(k, mean)),
  binomial: ([n, p]) =>
    createIntegerDensity([0, n], n * p, 4 * Math.sqrt(n * p * (1 - p)), (k) => logBinomialMass(k, n, p)),
  geometric: ([p]) => createIntegerDensity([1, Infinity], 1 / p, 4 / p, (k) => ln(p) + computeXLogY(k - 1, 1 - p)),
  pick: (weights) => {
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return createDiscreteDensity(weights.flatMap((weight, i) => [i + 1, weight / total]));
  },
  discrete: createDiscreteDensity,
  continuous: createPiecewiseDensity,
};

/** Returns null if `args` are invalid for `distribution`. */
export function createDensity(distribution: Distribution, args: readonly number[]): Density | null {
  return findParameterError(distribution, args) ? null : DENSITIES[distribution](args);
}

/**
 * Returns about `count` points across the range: bars for a discrete distribution, otherwise a curve sampled at
 * interval midpoints, which avoids an endpoint with infinite density.
 */
export function plotDensity(density: Density, count: number): { x: number; y: number }[] {
  const [from, to] = density.range;
  const step = density.discrete ? Math.ceil((to - from + 1) / count) : (to - from) / count;
  const length = density.discrete ? Math.floor((to - from) / step) + 1 : count;
  const xs = density.values ?? Array.from({ length }, (_, i) => from + (density.discrete ? i : i + 0.5) * step);
  return xs.map((x) => ({ x, y: exp(density.logAt(x)) }));
}
