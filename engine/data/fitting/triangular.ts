/** The triangular likelihood has no closed-form maximum, so the endpoints and the mode are optimised alternately. */
import { exp, ln } from '../../base/numbers/elementary.ts';
import { bisectBoundary, countValuesUpTo, type Sample } from './sample.ts';

const MAX_ITERATION_COUNT = 12;

/**
 * Returns the distance from an endpoint to the nearest value. `depths` are the distances from that value to the values
 * on the same side of the mode.
 */
function estimateEndpointGap(depths: Float64Array, modeDepth: number, otherEnd: number, n: number): number {
  if (modeDepth === 0) return 0;
  const isGapTooSmall = (log: number): boolean => {
    const gap = otherEnd * exp(log);
    let derivative = -depths.length / (modeDepth + gap);
    for (let i = 0; i < depths.length; i++) derivative += 1 / (depths[i] + gap);
    return derivative > n / (otherEnd + gap);
  };
  return otherEnd * exp(bisectBoundary(-20, 3, isGapTooSmall, 16));
}

/** For fixed `min` and `max`, the maximum-likelihood mode is one of the sample values. */
function estimateMode(sorted: Float64Array, min: number, max: number): number {
  const epsilon = Number.MIN_VALUE;
  let [best, bestLikelihood, ratios] = [sorted[0], -Infinity, 0];
  for (let i = 0; i < sorted.length; i++) {
    const [left, right] = [ln(sorted[i] - min || epsilon), ln(max - sorted[i] || epsilon)];
    const likelihood = ratios - i * left - (sorted.length - i) * right;
    if (likelihood > bestLikelihood) [best, bestLikelihood] = [sorted[i], likelihood];
    ratios += left - right;
  }
  return best;
}

export function estimateTriangular(sample: Sample): number[] {
  const { sorted, n, min: sampleMin, max: sampleMax } = sample;
  const margin = (sampleMax - sampleMin) / Math.sqrt(n);
  let [min, mode, max] = [sampleMin - margin, NaN, sampleMax + margin];
  for (let round = 0; round < MAX_ITERATION_COUNT; round++) {
    const previous = mode;
    mode = estimateMode(sorted, min, max);
    const split = countValuesUpTo(sample, mode);
    min =
      sampleMin -
      estimateEndpointGap(
        sorted.subarray(0, split).map((x) => x - sampleMin),
        mode - sampleMin,
        max - sampleMin,
        n,
      );
    max =
      sampleMax +
      estimateEndpointGap(
        sorted.subarray(split).map((x) => sampleMax - x),
        sampleMax - mode,
        sampleMax - min,
        n,
      );
    if (mode === previous) break;
  }
  return [min, mode, max];
}
