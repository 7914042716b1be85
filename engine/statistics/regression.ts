/** Regression and ANOVA on independent replications at the points of a design. All tests are at the 5 % level. */
import fQuantile from '@stdlib/stats-base-dists-f-quantile';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import { applyEstimator, computeEstimator, evaluatePolynomial, evaluateTerm, sumBy } from './polynomial.ts';
import type { Monomial, Term } from './polynomial.ts';
import { getCriticalT, type Moments } from './summary.ts';

const SIGNIFICANCE_LEVEL = 0.05;

/** An exact response has `variance` 0. */
export interface PointSample extends Moments {
  readonly coded: readonly number[];
}

export interface HypothesisTest {
  readonly statistic: number;
  readonly critical: number;
  /** The degrees of freedom. */
  readonly degrees: readonly number[];
  readonly rejected: boolean;
}

export interface TermEstimate extends Monomial {
  readonly halfWidth: number;
  readonly significant: boolean;
  /** The increase of the residual sum of squares if this term alone is dropped. */
  readonly sumOfSquares: number;
  /** Null for an exact response. */
  readonly student: (HypothesisTest & { readonly p: number }) | null;
}

export interface Variation {
  readonly sumOfSquares: number;
  readonly degrees: number;
}

export interface Regression {
  /** No point's response varies between replications, so no test applies. */
  readonly exact: boolean;
  readonly terms: readonly TermEstimate[];
  /** The constant and the significant terms, refitted. */
  readonly equation: readonly Monomial[];
  /** The share of the variation between the points' means that `equation` explains. */
  readonly rSquared: number;
  /** Equal variances. If it is rejected, the other tests use each point's own variance. */
  readonly cochran: HypothesisTest | null;
  /** The adequacy of `equation`; null if it has as many terms as there are points. */
  readonly fisher: HypothesisTest | null;
  /** `lackOfFit` is that of all `terms`. */
  readonly anova: Readonly<Record<'lackOfFit' | 'error' | 'total', Variation>>;
}

const square = (value: number): number => value * value;

function createTest(statistic: number, critical: number, degrees: readonly number[]): HypothesisTest {
  return { statistic, critical, degrees, rejected: statistic > critical };
}

function runCochranTest(samples: readonly PointSample[], errorDegrees: number): HypothesisTest {
  const count = samples.length;
  const degrees = errorDegrees / count;
  const variances = samples.map(({ variance }) => variance);
  const quantile = fQuantile(1 - SIGNIFICANCE_LEVEL / count, degrees, (count - 1) * degrees);
  const critical = 1 / (1 + (count - 1) / quantile);
  return createTest(Math.max(...variances) / sumBy(variances, Number), critical, [degrees, count]);
}

/** Estimates Σ weights[i] · σᵢ², with its degrees of freedom. */
type VarianceEstimator = (weights: readonly number[]) => { variance: number; degrees: number };

/** The Welch–Satterthwaite approximation. */
function createUnpooledEstimator(samples: readonly PointSample[]): VarianceEstimator {
  return (weights) => {
    const parts = samples.map(({ variance }, i) => weights[i] * variance);
    const variance = sumBy(parts, Number);
    return { variance, degrees: 1 / sumBy(parts, (part, i) => square(part / variance) / (samples[i].n - 1)) };
  };
}

function fitTerms(
  terms: readonly Term[],
  samples: readonly PointSample[],
): { estimator: number[][]; polynomial: Monomial[]; lackOfFit: Variation } {
  const estimator = computeEstimator(
    terms,
    samples.map(({ coded }) => coded),
    samples.map(({ n }) => n),
  );
  const means = samples.map(({ mean }) => mean);
  const polynomial = terms.map((factors, j) => ({ factors, coefficient: applyEstimator(estimator[j], means) }));
  const degrees = samples.length - terms.length;
  const sumOfSquares =
    degrees && sumBy(samples, ({ n, mean, coded }) => n * square(mean - evaluatePolynomial(polynomial, coded)));
  return { estimator, polynomial, lackOfFit: { sumOfSquares, degrees } };
}

/** Box's approximation of the lack-of-fit F test for unequal variances. */
function runUnpooledFisherTest(
  { estimator, polynomial, lackOfFit }: ReturnType<typeof fitTerms>,
  samples: readonly PointSample[],
): HypothesisTest {
  // I − H, where H maps the means to the fitted values.
  const residualMatrix = samples.map(({ coded }, i) => {
    const regressors = polynomial.map(({ factors }) => evaluateTerm(factors, coded));
    return samples.map((_, k) => Number(i === k) - sumBy(regressors, (value, j) => value * estimator[j][k]));
  });
  const { variance, degrees } = createUnpooledEstimator(samples)(residualMatrix.map((row, i) => row[i]));
  const traceOfSquare = sumBy(residualMatrix, (row, i) =>
    sumBy(row, (value, k) => value * residualMatrix[k][i] * samples[i].variance * samples[k].variance),
  );
  return runFTest(lackOfFit.sumOfSquares / variance, square(variance) / traceOfSquare, degrees);
}

function runFTest(statistic: number, numeratorDegrees: number, denominatorDegrees: number): HypothesisTest {
  const critical = fQuantile(1 - SIGNIFICANCE_LEVEL, numeratorDegrees, denominatorDegrees);
  return createTest(statistic, critical, [numeratorDegrees, denominatorDegrees]);
}

/** `terms` starts with the constant. Each sample has `n` ≥ 2, or `variance` 0. */
export function fitRegression(terms: readonly Term[], samples: readonly PointSample[]): Regression {
  const error = {
    sumOfSquares: sumBy(samples, ({ n, variance }) => (n - 1) * variance),
    degrees: sumBy(samples, ({ n }) => n - 1),
  };
  const exact = error.sumOfSquares === 0;
  const errorVariance = exact ? 0 : error.sumOfSquares / error.degrees;
  const cochran = exact ? null : runCochranTest(samples, error.degrees);
  const estimateVariance: VarianceEstimator = cochran?.rejected
    ? createUnpooledEstimator(samples)
    : (weights) => ({ variance: errorVariance * sumBy(weights, Number), degrees: error.degrees });

  const full = fitTerms(terms, samples);
  const estimates = full.polynomial.map(({ factors, coefficient }, j): TermEstimate => {
    const weights = full.estimator[j].map((weight, i) => square(weight) / samples[i].n);
    const estimate = { factors, coefficient, sumOfSquares: square(coefficient) / sumBy(weights, Number) };
    const { variance, degrees } = estimateVariance(weights);
    if (variance === 0) return { ...estimate, halfWidth: 0, significant: coefficient !== 0, student: null };
    const standardError = Math.sqrt(variance);
    const test = createTest(Math.abs(coefficient) / standardError, getCriticalT(degrees), [degrees]);
    const student = { ...test, p: 2 * tCdf(-test.statistic, degrees) };
    return { ...estimate, halfWidth: test.critical * standardError, significant: test.rejected, student };
  });

  const reduced = fitTerms(
    terms.filter((_, j) => j === 0 || estimates[j].significant),
    samples,
  );
  const { sumOfSquares, degrees } = reduced.lackOfFit;
  let fisher: HypothesisTest | null = null;
  if (cochran && degrees > 0) {
    fisher = cochran.rejected
      ? runUnpooledFisherTest(reduced, samples)
      : runFTest(sumOfSquares / degrees / errorVariance, degrees, error.degrees);
  }
  const between = fitTerms([[]], samples).lackOfFit;
  const total = { sumOfSquares: between.sumOfSquares + error.sumOfSquares, degrees: between.degrees + error.degrees };
  const isConstant = samples.every(({ mean }) => mean === samples[0].mean);
  return {
    exact,
    terms: estimates,
    equation: reduced.polynomial,
    rSquared: isConstant ? 1 : 1 - sumOfSquares / between.sumOfSquares,
    cochran,
    fisher,
    anova: { lackOfFit: full.lackOfFit, error, total },
  };
}
