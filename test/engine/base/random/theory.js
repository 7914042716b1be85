/** Distribution functions from the textbooks, and the χ² test against them. */
import betainc from '@stdlib/math-base-special-betainc';
import gammainc from '@stdlib/math-base-special-gammainc';
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { STREAM_WORDS, hashKey, seedStream } from '../../../../engine/base/random/stream.ts';

export function createStream(key, seed = 1, replication = 1) {
  const state = new Int32Array(STREAM_WORDS);
  seedStream(state, 0, seed, replication, hashKey(key));
  return state;
}

const clampToUnit = (x) => Math.min(1, Math.max(0, x));
const limitToPositive = (cdf) => (x) => (x > 0 ? cdf(x) : 0);
/** The special functions lose precision for huge parameters, where the normal approximation is accurate enough. */
const createNormalApproximation = (mean, variance) => (x) => normalCdf(Math.floor(x) + 0.5, mean, Math.sqrt(variance));

export const CDFS = {
  random: () => clampToUnit,
  uniform: (a, b) => (x) => clampToUnit((x - a) / (b - a)),
  spread: (a, b) => (x) => clampToUnit((x - a + b) / (2 * b)),
  randint: (a, b) => (x) => clampToUnit((Math.floor(x) - a + 1) / (b - a + 1)),
  exponential: (mean) => limitToPositive((x) => -Math.expm1(-x / mean)),
  normal: (mean, sd) => (x) => normalCdf(x, mean, sd),
  lognormal(mean, sd) {
    const variance = Math.log(1 + sd ** 2 / mean ** 2);
    return limitToPositive((x) => normalCdf(Math.log(x), Math.log(mean) - variance / 2, Math.sqrt(variance)));
  },
  triangular: (a, c, b) => (x) => {
    if (x <= a || x >= b) return x <= a ? 0 : 1;
    return x < c ? (x - a) ** 2 / ((b - a) * (c - a)) : 1 - (b - x) ** 2 / ((b - a) * (b - c));
  },
  erlang: (k, mean) => CDFS.gamma(k, mean / k),
  gamma: (shape, scale) => limitToPositive((x) => gammainc(x / scale, shape)),
  weibull: (shape, scale) => limitToPositive((x) => -Math.expm1(-((x / scale) ** shape))),
  beta: (a, b) => (x) => betainc(clampToUnit(x), a, b),
  pareto: (shape, scale) => (x) => (x > scale ? 1 - (scale / x) ** shape : 0),
  poisson: (mean) =>
    mean > 1e8
      ? createNormalApproximation(mean, mean)
      : (x) => (x < 0 ? 0 : gammainc(mean, Math.floor(x) + 1, true, true)),
  binomial: (n, p) =>
    n * p > 1e8
      ? createNormalApproximation(n * p, n * p * (1 - p))
      : (x) => (x < 0 ? 0 : x >= n ? 1 : 1 - betainc(p, Math.floor(x) + 1, n - Math.floor(x))),
  geometric: (p) => (x) => (x < 1 ? 0 : 1 - (1 - p) ** Math.floor(x)),
};

/** The p-value of Pearson's χ² test of `observed` against `expected`. */
export function computeChiSquarePValue(observed, expected) {
  const statistic = observed.reduce((sum, count, i) => sum + (count - expected[i]) ** 2 / expected[i], 0);
  return 1 - chiSquareCdf(statistic, observed.length - 1);
}
