/** The distribution library, the math procedures and function lookup. */
import { cos, exp, ln, pow, sin } from '../../base/numbers/elementary.ts';
import * as samplers from '../../base/random/distributions.ts';
import type { GpssDistribution, MathProcedure } from '../../ir/gpss/expressions.ts';
import {
  FRACTION_SCALE,
  drawFraction,
  drawStandardNormal,
  getStreamOffset,
  noteInexactDraw,
  streamFields,
} from './random.ts';
import { requireFiniteValue, throwGpssError } from './state.ts';

/** Above this mean, exp(−mean) approaches underflow. */
const MAX_PRODUCT_MEAN = 700;

function requireArguments(name: GpssDistribution, areValid: boolean): void {
  if (!areValid) throwGpssError('gpss-bad-arguments', { name });
}

type Sampler = (slot: number, a: number, b: number, c: number, d: number) => number;

/** Defines a distribution whose algorithm in GPSS World is unknown. `sample` takes the offset of the sfc32 state. */
function defineInexact(
  name: GpssDistribution,
  accepts: (a: number, b: number, c: number, d: number) => boolean,
  sample: Sampler,
): Sampler {
  return (slot, a, b, c, d) => {
    requireArguments(name, accepts(a, b, c, d));
    noteInexactDraw();
    return requireFiniteValue(sample(getStreamOffset(slot), a, b, c, d));
  };
}

/** Defines a distribution of `locate + scale · sampleStandard(shapes)`. */
function defineScaled(
  name: GpssDistribution,
  sampleStandard: (offset: number, shape: number, secondShape: number) => number,
): Sampler {
  return defineInexact(
    name,
    (_, scale, shape = 1, secondShape = 1) => scale > 0 && shape > 0 && secondShape > 0,
    (offset, locate, scale, shape, secondShape) => locate + scale * sampleStandard(offset, shape, secondShape),
  );
}

const sampleUnit = (offset: number): number => samplers.random(streamFields, offset);
const sampleExponential = (offset: number): number => samplers.exponential(streamFields, offset, 1);
const sampleGamma = (offset: number, shape: number): number => samplers.gamma(streamFields, offset, shape, 1);
const sampleNormal = (offset: number): number => samplers.normal(streamFields, offset, 0, 1);
const sampleLaplace = (offset: number): number => sampleExponential(offset) - sampleExponential(offset);
const sampleLogistic = (offset: number): number => ln(1 / sampleUnit(offset) - 1);
const isProbability = (value: number): boolean => value > 0 && value <= 1;

/** Michael, Schucany and Haas's method. */
function sampleInverseGaussian(offset: number, locate: number, mean: number, shape: number): number {
  const ratio = (mean * pow(sampleNormal(offset), 2)) / (2 * shape);
  const root = mean / (1 + ratio + Math.sqrt(ratio * (ratio + 2)));
  return locate + (sampleUnit(offset) <= mean / (mean + root) ? root : (mean * mean) / root);
}

const sampleLargePoisson = defineInexact('POISSON', Number.isFinite, (offset, mean) =>
  samplers.poisson(streamFields, offset, mean),
);

export const gpssDistributions: Record<GpssDistribution, Sampler> = {
  EXPONENTIAL(slot, locate, scale) {
    requireArguments('EXPONENTIAL', scale >= 0);
    const fraction = drawFraction(slot);
    if (fraction === 0) noteInexactDraw();
    return locate - scale * ln(fraction || 0.5 / FRACTION_SCALE);
  },
  UNIFORM(slot, min, max) {
    requireArguments('UNIFORM', min <= max);
    return min + (max - min) * drawFraction(slot);
  },
  NORMAL(slot, mean, deviation) {
    requireArguments('NORMAL', deviation >= 0);
    return mean + deviation * drawStandardNormal(slot);
  },
  POISSON(slot, mean) {
    requireArguments('POISSON', mean >= 0);
    if (mean > MAX_PRODUCT_MEAN) return sampleLargePoisson(slot, mean, 0, 0, 0);
    const limit = exp(-mean);
    let count = 0;
    for (let product = drawFraction(slot); product >= limit; product *= drawFraction(slot)) count++;
    return count;
  },
  BETA: defineInexact(
    'BETA',
    (min, max, first, second) => min < max && first > 0 && second > 0,
    (offset, min, max, first, second) => min + (max - min) * samplers.beta(streamFields, offset, first, second),
  ),
  BINOMIAL: defineInexact(
    'BINOMIAL',
    (count, probability) => count >= 0 && count < Infinity && probability >= 0 && probability <= 1,
    (offset, count, probability) => samplers.binomial(streamFields, offset, Math.floor(count), probability),
  ),
  DUNIFORM: defineInexact(
    'DUNIFORM',
    (min, max) => min <= max,
    (offset, min, max) => samplers.randint(streamFields, offset, Math.trunc(min), Math.trunc(max)),
  ),
  // GEOMETRIC and NEGBINOM count failures.
  GEOMETRIC: defineInexact(
    'GEOMETRIC',
    isProbability,
    (offset, probability) => samplers.geometric(streamFields, offset, probability) - 1,
  ),
  NEGBINOM: defineInexact(
    'NEGBINOM',
    (count, probability) => count > 0 && count < Infinity && isProbability(probability),
    (offset, count, probability) =>
      samplers.poisson(
        streamFields,
        offset,
        requireFiniteValue((sampleGamma(offset, count) * (1 - probability)) / probability),
      ),
  ),
  TRIANGULAR: defineInexact(
    'TRIANGULAR',
    (min, max, mode) => min <= mode && mode <= max,
    (offset, min, max, mode) => samplers.triangular(streamFields, offset, min, mode, max),
  ),
  PARETO: defineInexact(
    'PARETO',
    (locate, scale) => locate > 0 && scale > 0,
    (offset, locate, scale) => samplers.pareto(streamFields, offset, scale, locate),
  ),
  // The logarithm has the mean `scale` and the deviation `shape`.
  LOGNORMAL: defineInexact(
    'LOGNORMAL',
    (_locate, _scale, shape) => shape > 0,
    (offset, locate, scale, shape) => locate + exp(scale + shape * sampleNormal(offset)),
  ),
  INVGAUSS: defineInexact('INVGAUSS', (_, scale, shape) => scale > 0 && shape > 0, sampleInverseGaussian),
  EXTVALA: defineScaled('EXTVALA', (offset) => -ln(sampleExponential(offset))),
  EXTVALB: defineScaled('EXTVALB', (offset) => ln(sampleExponential(offset))),
  GAMMA: defineScaled('GAMMA', sampleGamma),
  INVWEIBULL: defineScaled('INVWEIBULL', (offset, shape) => pow(sampleExponential(offset), -1 / shape)),
  LAPLACE: defineScaled('LAPLACE', sampleLaplace),
  LOGISTIC: defineScaled('LOGISTIC', sampleLogistic),
  LOGLAPLACE: defineScaled('LOGLAPLACE', (offset, shape) => exp(sampleLaplace(offset) / shape)),
  LOGLOGIS: defineScaled('LOGLOGIS', (offset, shape) => exp(sampleLogistic(offset) / shape)),
  PEARSON5: defineScaled('PEARSON5', (offset, shape) => 1 / sampleGamma(offset, shape)),
  PEARSON6: defineScaled(
    'PEARSON6',
    (offset, first, second) => sampleGamma(offset, first) / sampleGamma(offset, second),
  ),
  WEIBULL: defineScaled('WEIBULL', (offset, shape) => pow(sampleExponential(offset), 1 / shape)),
};

/** Newton's method on sin y − x · cos y, which gives the same bits on every host, unlike `Math.atan`. */
function computeArcTangent(x: number): number {
  let angle = Math.abs(x) <= 1 ? x : Math.sign(x) * (Math.PI / 2) - 1 / x;
  for (let i = 0; i < 4; i++) angle -= (sin(angle) - x * cos(angle)) / (cos(angle) + x * sin(angle));
  return angle;
}

export const gpssMath: Record<MathProcedure, (value: number) => number> = {
  ABS: Math.abs,
  ATN: computeArcTangent,
  COS: cos,
  EXP: exp,
  INT: Math.trunc,
  LOG: ln,
  SIN: sin,
  SQR: Math.sqrt,
  TAN: (angle) => sin(angle) / cos(angle),
};

/** Returns the index of the first point whose x is not below `argument`, or else of the last point. */
export function findFunctionPoint(xs: ArrayLike<number>, argument: number): number {
  let low = 0;
  for (let high = xs.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (xs[middle] < argument) low = middle + 1;
    else high = middle;
  }
  return low;
}
