/** Maximum-likelihood estimates as the arguments of a draw; null if the data lie outside the family's support. */
import digamma from '@stdlib/math-base-special-digamma';
import gammaln from '@stdlib/math-base-special-gammaln';
import { exp, expm1, ln, log1p } from '../../base/numbers/elementary.ts';
import { logBinomialMass } from '../../base/random/mass.ts';
import { bisectBoundary, computeMeanBy, type Sample } from './sample.ts';

export type Estimate = readonly number[] | null;

/** Bisects over a positive quantity on a logarithmic scale. */
const bisectLogScale = (predicate: (x: number) => boolean): number =>
  exp(bisectBoundary(-30, 30, (log) => predicate(exp(log))));

/** A rounded 0 represents [0, `step` / 2), so it is replaced by the midpoint `step` / 4. */
function computeLogs({ sorted, min, step }: Sample): Float64Array | null {
  if (min < 0 || (min === 0 && step === 0)) return null;
  return sorted.map((value) => ln(value || step / 4));
}

const computeAverage = (values: Float64Array): number => computeMeanBy(values, (value) => value);

/** Returns ln(mean) − mean(ln), the sufficient statistic for the gamma shape. */
function computeLogMeanGap(sample: Sample): number | null {
  const logs = computeLogs(sample);
  return logs && ln(computeMeanBy(logs, exp)) - computeAverage(logs);
}

export function estimateGamma(sample: Sample): Estimate {
  const gap = computeLogMeanGap(sample);
  if (!gap) return null;
  const shape = bisectLogScale((shape) => ln(shape) - digamma(shape) > gap);
  return [shape, sample.mean / shape];
}

/** Selects the more likely integer adjacent to the gamma shape. Returns null for k = 1, which is the exponential. */
export function estimateErlang(sample: Sample): Estimate {
  const [gap, shape] = [computeLogMeanGap(sample), estimateGamma(sample)?.[0]];
  if (!gap || !shape) return null;
  const getLogLikelihood = (k: number): number => k * (ln(k) - 1 - gap) - gammaln(k);
  const below = Math.max(1, Math.floor(shape));
  const k = getLogLikelihood(below + 1) > getLogLikelihood(below) ? below + 1 : below;
  return k > 1 ? [k, sample.mean] : null;
}

export function estimateLognormal(sample: Sample): Estimate {
  const logs = computeLogs(sample);
  if (!logs) return null;
  const mu = computeAverage(logs);
  const variance = computeMeanBy(logs, (log) => (log - mu) * (log - mu));
  const mean = exp(mu + variance / 2);
  return [mean, mean * Math.sqrt(expm1(variance))];
}

/** Solves the shape equation by Newton's method. The maximum is subtracted from the logarithms to prevent overflow. */
export function estimateWeibull(sample: Sample): Estimate {
  const all = computeLogs(sample);
  if (!all) return null;
  const maxLog = all[all.length - 1];
  const logs = all.map((log) => log - maxLog);
  const mu = computeAverage(logs);
  let shape = 1.28 / Math.sqrt(computeMeanBy(logs, (log) => (log - mu) * (log - mu)));
  for (let round = 0; round < 100; round++) {
    let [weight, first, second] = [0, 0, 0];
    for (const log of logs) {
      const power = exp(shape * log);
      weight += power;
      first += power * log;
      second += power * log * log;
    }
    const weightedMean = first / weight;
    const change =
      (weightedMean - mu - 1 / shape) / (second / weight - weightedMean * weightedMean + 1 / (shape * shape));
    if (Math.abs(change) < 1e-8 * shape) return [shape, exp(maxLog + ln(weight / logs.length) / shape)];
    shape = Math.max(shape / 2, shape - change);
  }
  return null;
}

export function estimatePareto({ sorted, min }: Sample): Estimate {
  return min > 0 ? [1 / computeMeanBy(sorted, (value) => ln(value / min)), min] : null;
}

/** For a given a + b, each likelihood equation determines one shape; bisection finds the consistent sum. */
export function estimateBeta({ sorted, min, max }: Sample): Estimate {
  if (min <= 0 || max >= 1) return null;
  const meanLogs = [computeMeanBy(sorted, ln), computeMeanBy(sorted, (value) => log1p(-value))];
  const solveShapes = (total: number): number[] =>
    meanLogs.map((meanLog) => bisectLogScale((part) => digamma(part) < meanLog + digamma(total)));
  return solveShapes(bisectLogScale((total) => solveShapes(total).reduce((a, b) => a + b) > total));
}

/** Returns null if `variance` ≥ `mean`: the likelihood then increases with n towards the Poisson limit. */
export function estimateBinomial({ groups, min, max, mean, variance }: Sample): Estimate {
  if (!groups || min < 0 || variance >= mean) return null;
  const getLogLikelihood = (n: number): number =>
    groups.reduce((sum, [value, count]) => sum + count * logBinomialMass(value, n, mean / n), 0);
  const isIncreasing = (n: number): boolean => getLogLikelihood(Math.floor(n) + 1) > getLogLikelihood(Math.floor(n));
  const n = Math.floor(bisectBoundary(max, 100 * max, isIncreasing, 40));
  return [n, mean / n];
}
