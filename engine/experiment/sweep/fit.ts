/** Fits a polynomial to a metric over the single factor of a sweep. */
import { UserError } from '../../base/user-error.ts';
import type { ReplicationValues } from '../../statistics/difference.ts';
import { applyEstimator, computeEstimator, convertToNaturalUnits } from '../../statistics/polynomial.ts';
import { evaluatePolynomial, sumBy, type FactorRange, type Monomial } from '../../statistics/polynomial.ts';
import { computeMoments, summarizeMoments } from '../../statistics/summary.ts';
import type { Factor } from './plan.ts';

/** In order of degree, from 1. */
export const FIT_SHAPES = ['line', 'quadratic', 'cubic'] as const;
export type FitShape = (typeof FIT_SHAPES)[number];

export interface CurveFit {
  readonly metric: string;
  /** In natural units. `halfWidth` is null with one replication of a random model. */
  readonly terms: readonly (Monomial & { readonly halfWidth: number | null })[];
  /** The same polynomial in units that code `range` as −1..1. */
  readonly coded: readonly Monomial[];
  readonly range: FactorRange;
  /** The share of the variation between the scenarios' means that the curve explains. */
  readonly rSquared: number;
}

const countTerms = (shape: FitShape): number => FIT_SHAPES.indexOf(shape) + 2;

export function canFit(shape: FitShape, factors: readonly Factor[]): boolean {
  if (factors.length !== 1) return false;
  const values = factors[0].values.map(Number);
  return values.every(Number.isFinite) && new Set(values).size >= countTerms(shape);
}

export function validateFit(shape: FitShape, factors: readonly Factor[]): FitShape {
  if (!canFit(shape, factors)) throw UserError.usage('design:cannot-fit', { least: countTerms(shape) });
  return shape;
}

/**
 * The scenarios use common random numbers, so each replication is fitted separately, and the intervals come from the
 * variation between those fits. Omits scenarios where `metric` is never defined, and replications where it is undefined
 * in any other. Returns null if too little remains.
 */
export function fitCurve(
  metric: string,
  shape: FitShape,
  allSamples: readonly (ReplicationValues & { readonly x: number })[],
): CurveFit | null {
  const samples = allSamples.filter(({ values }) => values.some(Number.isFinite));
  const xValues = samples.map(({ x }) => x);
  if (new Set(xValues).size < countTerms(shape)) return null;
  const replicationCount = Math.max(...samples.map(({ values }) => values.length));
  const replications = Array.from({ length: replicationCount }, (_, index) =>
    samples.map(({ values, random }) => values[random ? index : 0]),
  ).filter((responses) => responses.every(Number.isFinite));
  if (replications.length === 0) return null;

  const range = { low: Math.min(...xValues), high: Math.max(...xValues) };
  const points = xValues.map((x) => [(2 * x - range.low - range.high) / (range.high - range.low)]);
  const terms = Array.from({ length: countTerms(shape) }, (_, degree) => Array<number>(degree).fill(0));
  const estimator = computeEstimator(terms, points, Array<number>(points.length).fill(1));
  const fitResponses = (responses: readonly number[]): Monomial[] =>
    terms.map((factors, j) => ({ factors, coefficient: applyEstimator(estimator[j], responses) }));

  const naturalFits = replications.map((responses) => convertToNaturalUnits(fitResponses(responses), [range]));
  const isRandom = samples.some(({ random }) => random);
  const estimates = terms.map((factors) => {
    const coefficients = naturalFits.map(
      (fit) => fit.find((term) => term.factors.length === factors.length)?.coefficient ?? 0,
    );
    const { mean, halfWidth } = summarizeMoments(computeMoments(coefficients));
    return { factors, coefficient: mean ?? 0, halfWidth: isRandom ? halfWidth : 0 };
  });
  const means = samples.map((_, i) => computeMoments(replications.map((responses) => responses[i])).mean);
  const coded = fitResponses(means);
  const residuals = means.map((mean, i) => mean - evaluatePolynomial(coded, points[i]));
  const totalSquares = computeMoments(means).variance * (means.length - 1);
  const rSquared = totalSquares === 0 ? 1 : 1 - sumBy(residuals, (residual) => residual * residual) / totalSquares;
  return { metric, terms: estimates, coded, range, rSquared };
}
