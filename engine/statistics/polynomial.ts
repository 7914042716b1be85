/** Polynomials in several factors, and their least-squares estimators. */
import { inverse, Matrix } from 'ml-matrix';

/** The factor indices of a product, ascending: `[]` is the constant, `[0, 1]` is a*b and `[0, 0]` is a^2. */
export type Term = readonly number[];

export interface Monomial {
  readonly factors: Term;
  readonly coefficient: number;
}

/** The natural values that are coded as −1 and +1. */
export interface FactorRange {
  readonly low: number;
  readonly high: number;
}

/** A sum this much smaller than its operands is rounding error. */
const ROUNDING_TOLERANCE = 1e-12;

const dropRoundingError = (value: number, scale: number): number =>
  Math.abs(value) <= ROUNDING_TOLERANCE * scale ? 0 : value;

export const sumBy = <Item>(items: readonly Item[], getValue: (item: Item, index: number) => number): number =>
  items.reduce((sum, item, index) => sum + getValue(item, index), 0);

export const evaluateTerm = (term: Term, point: readonly number[]): number =>
  term.reduce((product, factor) => product * point[factor], 1);

export const evaluatePolynomial = (polynomial: readonly Monomial[], point: readonly number[]): number =>
  sumBy(polynomial, ({ factors, coefficient }) => coefficient * evaluateTerm(factors, point));

/** Orders by degree, then by factor indices. */
export const compareTerms = (a: Term, b: Term): number =>
  a.length - b.length || (a.map((factor, i) => factor - b[i]).find(Boolean) ?? 0);

/** `1`, `a`, `a*b` or `a^2`. */
export function formatTerm(term: Term, names: readonly string[]): string {
  const powers = [...Map.groupBy(term, (factor) => factor)];
  return powers.map(([factor, { length }]) => names[factor] + (length > 1 ? `^${length}` : '')).join('*') || '1';
}

/** Returns (XᵀWX)⁻¹XᵀW: row j, multiplied by the responses at `points`, estimates the coefficient of `terms[j]`. */
export function computeEstimator(
  terms: readonly Term[],
  points: readonly (readonly number[])[],
  weights: readonly number[],
): number[][] {
  const regressors = new Matrix(points.map((point) => terms.map((term) => evaluateTerm(term, point))));
  const weighted = regressors.transpose().mulRowVector([...weights]);
  return inverse(weighted.mmul(regressors)).mmul(weighted).to2DArray();
}

/** Returns the dot product of an estimator's `row` and `responses`. */
export function applyEstimator(row: readonly number[], responses: readonly number[]): number {
  return dropRoundingError(
    sumBy(row, (weight, i) => weight * responses[i]),
    sumBy(row, (weight, i) => Math.abs(weight * responses[i])),
  );
}

/** Substitutes (x − centre) / half-range for each coded factor of `polynomial`, and expands. */
export function convertToNaturalUnits(polynomial: readonly Monomial[], ranges: readonly FactorRange[]): Monomial[] {
  const products = polynomial.flatMap(({ factors, coefficient }) =>
    factors.reduce<Monomial[]>(
      (partials, factor) => {
        const { low, high } = ranges[factor];
        return partials.flatMap((partial) => [
          { factors: partial.factors, coefficient: (partial.coefficient * (low + high)) / (low - high) },
          { factors: [...partial.factors, factor], coefficient: (partial.coefficient * 2) / (high - low) },
        ]);
      },
      [{ factors: [], coefficient }],
    ),
  );
  return [...Map.groupBy(products, ({ factors }) => factors.join()).values()]
    .map((group) => ({
      factors: group[0].factors,
      coefficient: dropRoundingError(
        sumBy(group, ({ coefficient }) => coefficient),
        sumBy(group, ({ coefficient }) => Math.abs(coefficient)),
      ),
    }))
    .filter(({ coefficient }) => coefficient !== 0)
    .sort((a, b) => compareTerms(a.factors, b.factors));
}
