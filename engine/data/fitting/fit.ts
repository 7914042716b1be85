/** Fits every family whose support contains the data, and ranks the fits by BIC. */
import { ln, log10 } from '../../base/numbers/elementary.ts';
import { createDensity, type Density } from '../../base/random/density.ts';
import { runChiSquareTest, type ChiSquare } from './chi-square.ts';
import { formatDistribution, type FittedDistribution } from './expression.ts';
import { FAMILIES, type Cdf, type Family, type FamilyName } from './families.ts';
import { OFFSET_FAMILIES, estimateWithOffset, type OffsetEstimate } from './offset.ts';
import { computeExpectedCounts, computeQuantilePairs, type Histogram } from './plots.ts';
import { computeMeanBy, type Sample } from './sample.ts';

/** An offset estimate converges as 1/n, not 1/√n, so the BIC counts it as two parameters. */
const OFFSET_PARAMETER_PENALTY = 2;

export interface Fit extends FittedDistribution {
  /** As a model would draw it: `gamma(2.513, 0.7982)`. */
  readonly expression: string;
  readonly logLikelihood: number;
  /** The Bayesian information criterion; lower is better. */
  readonly bic: number;
  readonly test: ChiSquare | null;
  /** The probability of a negative draw; 0 if some measurement is negative. */
  readonly negativeShare: number;
  /** The expected count in each histogram bin. */
  readonly expected: readonly number[];
  readonly quantiles: readonly { x: number; y: number }[];
}

/**
 * The likelihood of a rounded value is the probability of its rounding interval, which makes discrete and continuous
 * families comparable. If that probability is negligible, density × `step` approximates it.
 */
function computeLogLikelihood({ sorted, n, groups, step }: Sample, density: Density, cdf: Cdf): number {
  const getLogProbability = (value: number): number =>
    density.logAt(density.discrete ? value : value || step / 4) + ln(step || 1);
  if (!groups || !step) return n * computeMeanBy(sorted, getLogProbability);
  return groups.reduce((sum, [value, count]) => {
    const probability = cdf(value + step / 2) - cdf(value - step / 2);
    return sum + count * (probability > 1e-10 ? ln(probability) : getLogProbability(value));
  }, 0);
}

/** Four digits, and more for data that lie far from 0 compared with their spread. */
function getDigitCount({ mean, variance }: Sample): number {
  return Math.min(15, 4 + Math.max(0, Math.floor(log10(Math.abs(mean) / Math.sqrt(variance)))));
}

function createFit(
  name: FamilyName,
  estimate: OffsetEstimate | null,
  sample: Sample,
  histogram: Histogram,
): Fit | null {
  const family: Family = FAMILIES[name];
  const baseDensity = estimate && createDensity(name, estimate.args);
  if (!estimate || !baseDensity) return null;
  const { args, offset } = estimate;
  const baseCdf = family.cdf(...args);
  const cdf: Cdf = (x) => baseCdf(x - offset);
  const density = { ...baseDensity, logAt: (x: number) => baseDensity.logAt(x - offset) };
  const step = family.isDiscrete ? 1 : sample.step;
  const logLikelihood = computeLogLikelihood({ ...sample, step }, density, cdf);
  if (!Number.isFinite(logLikelihood)) return null;
  // Erlang's integer k counts as half a parameter; otherwise the gamma, which includes it, would always rank higher.
  const penalizedParameterCount = (name === 'erlang' ? 1.5 : args.length) + (offset ? OFFSET_PARAMETER_PENALTY : 0);
  const distribution = { family: name, args, offset, digitCount: getDigitCount(sample) };
  return {
    ...distribution,
    expression: formatDistribution(distribution),
    logLikelihood,
    bic: penalizedParameterCount * ln(sample.n) - 2 * logLikelihood,
    test: runChiSquareTest(sample, cdf, args.length + (offset ? 1 : 0), step),
    negativeShare: sample.min >= 0 ? cdf(-Number.MIN_VALUE) : 0,
    expected: computeExpectedCounts(histogram, cdf, sample.n),
    quantiles: computeQuantilePairs(sample, cdf),
  };
}

/** Returns the family's fit, and its fit with an offset if that ranks higher. */
function fitFamily(name: FamilyName, sample: Sample, histogram: Histogram): Fit[] {
  const family: Family = FAMILIES[name];
  const args = family.isDiscrete && !sample.isInteger ? null : family.estimate(sample);
  const unshifted = createFit(name, args && { args, offset: 0 }, sample, histogram);
  if (!unshifted) return [];
  const shifted =
    OFFSET_FAMILIES.includes(name) && createFit(name, estimateWithOffset(name, sample), sample, histogram);
  return shifted && shifted.bic < unshifted.bic ? [unshifted, shifted] : [unshifted];
}

/** Returns the fits in ascending order of BIC. */
export function fitFamilies(sample: Sample, histogram: Histogram): Fit[] {
  const names = Object.keys(FAMILIES) as FamilyName[];
  return names.flatMap((name) => fitFamily(name, sample, histogram)).sort((a, b) => a.bic - b.bic);
}
