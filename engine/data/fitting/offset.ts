/** Estimates for a family that starts at an offset above 0, as a service with a fixed setup time does. */
import { exp, ln } from '../../base/numbers/elementary.ts';
import { createDensity } from '../../base/random/density.ts';
import { FAMILIES, type FamilyName } from './families.ts';
import { computeMeanBy, createSample, type Sample } from './sample.ts';

export const OFFSET_FAMILIES: readonly FamilyName[] = ['exponential', 'erlang', 'gamma', 'weibull', 'lognormal'];

/** The search for the offset uses this many quantiles at most; the other parameters use all the values. */
const MAX_SEARCH_VALUE_COUNT = 500;
const SEARCH_STEP_COUNT = 16;
const GOLDEN_SECTION = 0.381966;

export interface OffsetEstimate {
  readonly offset: number;
  readonly args: readonly number[];
}

function subtractOffset(sample: Sample, offset: number): Sample {
  const { sorted, min, max, mean } = sample;
  const shifted = sorted.map((value) => value - offset);
  return { ...sample, sorted: shifted, min: min - offset, max: max - offset, mean: mean - offset, groups: null };
}

function reduceSample(sample: Sample): Sample {
  if (sample.n <= MAX_SEARCH_VALUE_COUNT) return sample;
  const stride = sample.n / MAX_SEARCH_VALUE_COUNT;
  return createSample(
    new Float64Array(MAX_SEARCH_VALUE_COUNT).map((_, i) => sample.sorted[Math.floor((i + 0.5) * stride)]),
  );
}

/** Golden-section search for the maximum of `objective` between `low` and `high`. */
function findMaximum(objective: (x: number) => number, low: number, high: number): number {
  let best = low + GOLDEN_SECTION * (high - low);
  let bestValue = objective(best);
  for (let i = 0; i < SEARCH_STEP_COUNT; i++) {
    const probe = low + high - best;
    const value = objective(probe);
    const [winner, loser] = value > bestValue ? [probe, best] : [best, probe];
    if (loser < winner) low = loser;
    else high = loser;
    [best, bestValue] = [winner, Math.max(value, bestValue)];
  }
  return best;
}

/**
 * Maximises the profile likelihood over the distance from the offset to the least value. That distance is at least
 * its unbiased estimate for an exponential, (mean − min) / (n − 1): with a shape under 1 the likelihood has no bound at 0.
 */
export function estimateWithOffset(family: FamilyName, sample: Sample): OffsetEstimate | null {
  const { min, mean, n } = sample;
  const minDistance = (mean - min) / (n - 1);
  if (min <= minDistance) return null;
  const { estimate } = FAMILIES[family];
  const thinned = reduceSample(sample);
  const getLikelihood = (logDistance: number): number => {
    const shifted = subtractOffset(thinned, min - exp(logDistance));
    const args = estimate(shifted);
    const density = args && createDensity(family, args);
    return density ? computeMeanBy(shifted.sorted, (value) => density.logAt(value)) : -Infinity;
  };
  const distance = family === 'exponential' ? minDistance : exp(findMaximum(getLikelihood, ln(minDistance), ln(min)));
  const offset = min - distance;
  const args = estimate(subtractOffset(sample, offset));
  return args && { offset, args };
}
