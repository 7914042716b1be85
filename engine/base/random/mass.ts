/**
 * Logarithms of the Poisson and binomial probabilities in Loader's saddle-point form. The textbook form suffers
 * catastrophic cancellation of log-factorials for large parameters.
 */
import { ln, log1p } from '../numbers/elementary.ts';

const LOG_TWO_PI = 1.8378770664093456;

/** ln n! minus Stirling's approximation of it, for an integer `n` ≥ 1. */
function computeStirlingError(n: number): number {
  if (n > 15) return (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * n * n)) / (n * n)) / (n * n)) / n;
  let factorial = 1;
  for (let i = 2; i <= n; i++) factorial *= i;
  return ln(factorial) - (n + 0.5) * ln(n) + n - LOG_TWO_PI / 2;
}

function computeDeviance(count: number, mean: number): number {
  const difference = count - mean;
  return count * (Math.abs(difference) < mean / 2 ? log1p(difference / mean) : ln(count / mean)) - difference;
}

/** Requires an integer `k` ≥ 0. */
export function logPoissonMass(k: number, mean: number): number {
  if (k === 0) return -mean;
  return -computeStirlingError(k) - computeDeviance(k, mean) - (LOG_TWO_PI + ln(k)) / 2;
}

/** Requires an integer `k` in [0, `n`]. */
export function logBinomialMass(k: number, n: number, p: number): number {
  if (n === 0) return 0;
  if (k === 0) return n * log1p(-p);
  if (k === n) return n * ln(p);
  const errors = computeStirlingError(n) - computeStirlingError(k) - computeStirlingError(n - k);
  return (
    errors - computeDeviance(k, n * p) - computeDeviance(n - k, n * (1 - p)) - (LOG_TWO_PI + ln((k * (n - k)) / n)) / 2
  );
}
