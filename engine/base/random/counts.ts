/**
 * Poisson and binomial counts: by inversion while the mean is small, and otherwise by Hörmann's transformed rejection
 * (PTRS and BTRS), whose cost does not depend on the parameters.
 */
import { exp, ln, log1p } from '../numbers/elementary.ts';
import { logBinomialMass, logPoissonMass } from './mass.ts';
import { memoizeLast } from './memoize-last.ts';
import { random } from './stream.ts';

const MAX_INVERSION_MEAN = 20;

const memoizedExp = memoizeLast(exp);
const memoizedLog1p = memoizeLast(log1p);

export function poisson(state: Int32Array, offset: number, mean: number): number {
  if (mean > MAX_INVERSION_MEAN) return samplePoissonByRejection(state, offset, mean);
  let rest = random(state, offset);
  let mass = memoizedExp(-mean);
  let k = 0;
  // Rounding may leave the masses just short of 1, so the search also ends where they become negligible.
  while (rest > mass && mass > 1e-18) {
    rest -= mass;
    mass *= mean / ++k;
  }
  return k;
}

function samplePoissonByRejection(state: Int32Array, offset: number, mean: number): number {
  const b = 0.931 + 2.53 * Math.sqrt(mean);
  const a = -0.059 + 0.02483 * b;
  for (;;) {
    const u = random(state, offset) - 0.5;
    const v = random(state, offset);
    const margin = 0.5 - Math.abs(u);
    const k = Math.floor(((2 * a) / margin + b) * u + mean + 0.43);
    if (margin >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2)) return k;
    const hat = (1.1239 + 1.1328 / (b - 3.4)) / (a / (margin * margin) + b);
    if (k >= 0 && ln(v * hat) <= logPoissonMass(k, mean)) return k;
  }
}

export function binomial(state: Int32Array, offset: number, n: number, p: number): number {
  if (p > 0.5) return n - binomial(state, offset, n, 1 - p);
  if (n * p > MAX_INVERSION_MEAN) return sampleBinomialByRejection(state, offset, n, p);
  const odds = p / (1 - p);
  let rest = random(state, offset);
  let mass = memoizedExp(n * memoizedLog1p(-p));
  let k = 0;
  while (rest > mass && mass > 1e-18 && k < n) {
    rest -= mass;
    mass *= (odds * (n - k)) / ++k;
  }
  return k;
}

function sampleBinomialByRejection(state: Int32Array, offset: number, n: number, p: number): number {
  const sd = Math.sqrt(n * p * (1 - p));
  const b = 1.15 + 2.53 * sd;
  const a = -0.0873 + 0.0248 * b + 0.01 * p;
  for (;;) {
    const u = random(state, offset) - 0.5;
    const v = random(state, offset);
    const margin = 0.5 - Math.abs(u);
    const k = Math.floor(((2 * a) / margin + b) * u + n * p + 0.5);
    if (k < 0 || k > n) continue;
    if (margin >= 0.07 && v <= 0.92 - 4.2 / b) return k;
    const hat = ((2.83 + 5.1 / b) * sd) / (a / (margin * margin) + b);
    const mode = Math.floor((n + 1) * p);
    if (ln(v * hat) <= logBinomialMass(k, n, p) - logBinomialMass(mode, n, p)) return k;
  }
}
