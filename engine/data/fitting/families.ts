/** The families that are fitted, each with its estimator and its distribution function. */
import betainc from '@stdlib/math-base-special-betainc';
import gammainc from '@stdlib/math-base-special-gammainc';
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { cbrt, exp, expm1, ln, log1p } from '../../base/numbers/elementary.ts';
import {
  estimateBeta,
  estimateBinomial,
  estimateErlang,
  estimateGamma,
  estimateLognormal,
  estimatePareto,
  estimateWeibull,
  type Estimate,
} from './estimators.ts';
import type { Sample } from './sample.ts';
import { estimateTriangular } from './triangular.ts';

export type Cdf = (x: number) => number;

export interface Family {
  readonly estimate: (sample: Sample) => Estimate;
  readonly cdf: (...args: number[]) => Cdf;
  /** An integer-valued family, fitted only to integer data. */
  readonly isDiscrete?: true;
}

const clampProbability = (probability: number): number => Math.min(1, Math.max(0, probability));

/**
 * `gammainc` has an error of up to 0.01 for `shape` ≥ 1000, where the Wilson–Hilferty approximation is accurate to
 * 10⁻⁵.
 */
function computeGammaCdf(x: number, shape: number): number {
  if (x <= 0) return 0;
  return shape < 700 ? gammainc(x, shape) : normalCdf(cbrt(x / shape), 1 - 1 / (9 * shape), 1 / Math.sqrt(9 * shape));
}

function createLognormalCdf(mean: number, sd: number): Cdf {
  const variance = log1p((sd / mean) * (sd / mean));
  return (x) => (x > 0 ? normalCdf(ln(x / mean), -variance / 2, Math.sqrt(variance)) : 0);
}

function createTriangularCdf(min: number, mode: number, max: number): Cdf {
  const getCornerArea = (leg: number, side: number): number => (leg > 0 ? (leg * leg) / (side * (max - min)) : 0);
  return (x) => (x < mode ? getCornerArea(x - min, mode - min) : 1 - getCornerArea(max - x, max - mode));
}

export const FAMILIES = {
  exponential: {
    estimate: ({ min, mean }) => (min >= 0 ? [mean] : null),
    cdf: (mean) => (x) => clampProbability(-expm1(-x / mean)),
  },
  erlang: { estimate: estimateErlang, cdf: (k, mean) => (x) => computeGammaCdf((k * x) / mean, k) },
  gamma: { estimate: estimateGamma, cdf: (shape, scale) => (x) => computeGammaCdf(x / scale, shape) },
  weibull: {
    estimate: estimateWeibull,
    cdf: (shape, scale) => (x) => (x > 0 ? -expm1(-exp(shape * ln(x / scale))) : 0),
  },
  lognormal: { estimate: estimateLognormal, cdf: createLognormalCdf },
  normal: {
    estimate: ({ mean, variance }) => [mean, Math.sqrt(variance)],
    cdf: (mean, sd) => (x) => normalCdf(x, mean, sd),
  },
  uniform: {
    estimate: ({ min, max }) => [min, max],
    cdf: (min, max) => (x) => clampProbability((x - min) / (max - min)),
  },
  triangular: { estimate: estimateTriangular, cdf: createTriangularCdf },
  pareto: {
    estimate: estimatePareto,
    cdf: (shape, scale) => (x) => (x > scale ? -expm1(shape * ln(scale / x)) : 0),
  },
  beta: { estimate: estimateBeta, cdf: (a, b) => (x) => betainc(clampProbability(x), a, b) },
  poisson: {
    isDiscrete: true,
    estimate: ({ min, mean }) => (min >= 0 ? [mean] : null),
    cdf: (mean) => (x) => (x < 0 ? 0 : 1 - computeGammaCdf(mean, Math.floor(x) + 1)),
  },
  binomial: {
    isDiscrete: true,
    estimate: estimateBinomial,
    cdf: (n, p) => (x) => (x < 0 ? 0 : x >= n ? 1 : betainc(1 - p, n - Math.floor(x), Math.floor(x) + 1)),
  },
  geometric: {
    isDiscrete: true,
    estimate: ({ min, mean }) => (min >= 1 ? [1 / mean] : null),
    cdf: (p) => (x) => clampProbability(-expm1(Math.floor(x) * log1p(-p))),
  },
  randint: {
    isDiscrete: true,
    estimate: ({ min, max }) => [min, max],
    cdf: (min, max) => (x) => clampProbability((Math.floor(x) - min + 1) / (max - min + 1)),
  },
} satisfies Record<string, Family>;

export type FamilyName = keyof typeof FAMILIES;
