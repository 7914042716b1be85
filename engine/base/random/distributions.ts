/**
 * Samplers, exported under the distributions' names in the model language. They do not validate (see parameters.ts) or
 * allocate. Location and scale never change how far a sampler advances its stream, so scenarios that differ in them
 * keep common random numbers.
 */
import { exp, ln, log1p } from '../numbers/elementary.ts';
import { memoizeLast } from './memoize-last.ts';
import { random } from './stream.ts';
import { sampleStandardExponential, sampleStandardNormal } from './ziggurat.ts';

export { binomial, poisson } from './counts.ts';
export { random };

const memoizedLog1p = memoizeLast(log1p);

export function chance(state: Int32Array, offset: number, p: number): boolean {
  return random(state, offset) < p;
}

export function uniform(state: Int32Array, offset: number, min: number, max: number): number {
  return min + (max - min) * random(state, offset);
}

/** `middle ± half` */
export function spread(state: Int32Array, offset: number, middle: number, half: number): number {
  return middle + half * (2 * random(state, offset) - 1);
}

export function randint(state: Int32Array, offset: number, min: number, max: number): number {
  return min + Math.floor((max - min + 1) * random(state, offset));
}

export function exponential(state: Int32Array, offset: number, mean: number): number {
  return mean * sampleStandardExponential(state, offset);
}

export function normal(state: Int32Array, offset: number, mean: number, sd: number): number {
  return mean + sd * sampleStandardNormal(state, offset);
}

/** `mean` and `sd` are those of the value, not of its logarithm. */
export function lognormal(state: Int32Array, offset: number, mean: number, sd: number): number {
  const logVariance = memoizedLog1p((sd / mean) * (sd / mean));
  return mean * exp(Math.sqrt(logVariance) * sampleStandardNormal(state, offset) - logVariance / 2);
}

export function triangular(state: Int32Array, offset: number, min: number, mode: number, max: number): number {
  const width = max - min;
  const point = width * random(state, offset);
  return point < mode - min ? min + Math.sqrt(point * (mode - min)) : max - Math.sqrt((width - point) * (max - mode));
}

/** Marsaglia and Tsang's method, for a shape of at least 1. */
function sampleStandardGamma(state: Int32Array, offset: number, shape: number): number {
  const d = shape - 1 / 3;
  const c = 1 / Math.sqrt(9 * d);
  for (;;) {
    const z = sampleStandardNormal(state, offset);
    const root = 1 + c * z;
    if (root <= 0) continue;
    const cube = root * root * root;
    const u = random(state, offset);
    if (u < 1 - 0.0331 * z * z * z * z || ln(u) < (z * z) / 2 + d * (1 - cube + ln(cube))) return d * cube;
  }
}

/** The logarithm of a gamma draw of any shape; with a small shape the draw itself would underflow. */
function sampleLogGamma(state: Int32Array, offset: number, shape: number): number {
  return ln(sampleStandardGamma(state, offset, shape + 1)) - sampleStandardExponential(state, offset) / shape;
}

export function gamma(state: Int32Array, offset: number, shape: number, scale: number): number {
  return scale * (shape < 1 ? exp(sampleLogGamma(state, offset, shape)) : sampleStandardGamma(state, offset, shape));
}

/** `mean` is that of all `k` phases together. */
export function erlang(state: Int32Array, offset: number, k: number, mean: number): number {
  return (mean / k) * sampleStandardGamma(state, offset, k);
}

export function weibull(state: Int32Array, offset: number, shape: number, scale: number): number {
  return scale * exp(ln(sampleStandardExponential(state, offset)) / shape);
}

export function beta(state: Int32Array, offset: number, a: number, b: number): number {
  if (a < 1 || b < 1) return 1 / (1 + exp(sampleLogGamma(state, offset, b) - sampleLogGamma(state, offset, a)));
  const part = sampleStandardGamma(state, offset, a);
  return part / (part + sampleStandardGamma(state, offset, b));
}

export function pareto(state: Int32Array, offset: number, shape: number, scale: number): number {
  return scale * exp(sampleStandardExponential(state, offset) / shape);
}

/** The number of trials up to the first success, from 1. */
export function geometric(state: Int32Array, offset: number, p: number): number {
  return 1 + Math.floor(sampleStandardExponential(state, offset) / -memoizedLog1p(-p));
}

/** Returns a one-based index of `weights`, with a probability proportional to its weight. */
export function pick(state: Int32Array, offset: number, weights: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i];
  let rest = random(state, offset) * total;
  let selectedIndex = 0;
  for (let i = 0; i < weights.length && (rest > 0 || selectedIndex === 0); i++) {
    if (weights[i] > 0) selectedIndex = i + 1;
    rest -= weights[i];
  }
  return selectedIndex;
}

function scanDiscreteTable(table: ArrayLike<number>, u: number): number {
  let rest = u;
  let selectedIndex = 0;
  for (let i = 0; i < table.length && rest > 0; i += 2) {
    if (table[i + 1] > 0) selectedIndex = i;
    rest -= table[i + 1];
  }
  return table[selectedIndex];
}

/** Returns the partial sums of the probabilities in a `discrete` table, from 0 to their total. */
export function accumulateProbabilities(table: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(table.length / 2 + 1);
  for (let i = 1; i < sums.length; i++) sums[i] = sums[i - 1] + table[2 * i - 1];
  return sums;
}

/**
 * `table` is value, probability, value, probability… With `sums` from `accumulateProbabilities`, the same value is found
 * by bisection.
 */
export function discrete(state: Int32Array, offset: number, table: ArrayLike<number>, sums?: Float64Array): number {
  const u = random(state, offset);
  if (!sums) return scanDiscreteTable(table, u);
  let index = 0;
  for (let count = sums.length - 1; count > 1; count -= count >> 1) {
    // The comparison is unpredictable, so it selects the step by a mask instead of a branch.
    index += (count >> 1) & -Number(sums[index + (count >> 1)] < u);
  }
  // The scan subtracts where `sums` adds, so the two can disagree within their rounding error of a boundary.
  const tolerance = sums.length * Number.EPSILON;
  return u - sums[index] > tolerance && sums[index + 1] - u > tolerance
    ? table[2 * index]
    : scanDiscreteTable(table, u);
}

/** `table` is value, cumulative probability, …; the first value itself has the first probability. */
export function continuous(state: Int32Array, offset: number, table: ArrayLike<number>): number {
  const u = random(state, offset) * table[table.length - 1];
  if (u <= table[1]) return table[0];
  let below = 0;
  let above = table.length - 2;
  while (above - below > 2) {
    const middle = ((below + above) >> 2) << 1;
    if (table[middle + 1] < u) below = middle;
    else above = middle;
  }
  return (
    table[below] + (table[above] - table[below]) * ((u - table[below + 1]) / (table[above + 1] - table[below + 1]))
  );
}
