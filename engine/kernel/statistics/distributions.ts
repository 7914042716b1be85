/**
 * Collects the time that levels spend at each value, and what the model's `quantile`, `within` and `probability` calls
 * need. queries.ts reads the results.
 */
import { TIME_TOLERANCE } from '../../base/numbers/exact.ts';
import { clock } from '../clock.ts';
import { plan } from '../config.ts';
import { STATE_COUNT } from '../limits.ts';
import { allocateArray } from '../storage/memory.ts';
import { addRepeatedToSketch } from './sketches.ts';

const { thresholds, states, sketchIndices, stateLevelCount } = plan.distributions;
const firstCellLevel = plan.levels.cell;

export const hasSampleQueries = sketchIndices.length > 0;
export const hasStateQueries = states.items.length > 0;

/** For each of the first `stateLevelCount` levels, the time at each integer value below `STATE_COUNT`. */
export const stateTimes = allocateArray(Float64Array, stateLevelCount * STATE_COUNT);
/** Indexed like `states.items`. */
export const queriedStateTimes = allocateArray(Float64Array, states.items.length);
/** Indexed like `thresholds.items`. */
export const withinCounts = allocateArray(Float64Array, thresholds.items.length);
/** For each sample: 1 if some observation was not an integer. */
export const hasFractions = allocateArray(Uint8Array, sketchIndices.length);

/** Returns true if `level` is known to have spent measured time at `value` before. */
export function addStateTime(level: number, value: number, elapsed: number): boolean {
  // The levels before `cell` count something, so their values are integers from 0.
  const isState = level < firstCellLevel ? value < STATE_COUNT : (value & (STATE_COUNT - 1)) === value;
  if (!isState || level >= stateLevelCount) return false;
  const index = level * STATE_COUNT + (value & (STATE_COUNT - 1));
  const previousTime = stateTimes[index];
  stateTimes[index] = previousTime + elapsed;
  return previousTime > 0;
}

export function addQueriedStateTime(level: number, value: number, elapsed: number): void {
  for (let i = states.starts[level]; i < states.starts[level + 1]; i++) {
    if (value === states.items[i]) queriedStateTimes[i] += elapsed;
  }
}

/** Every sample except a tally is a duration that ends at `clock.now`. */
export function isDuration(sample: number): boolean {
  return sample >= plan.samples.life;
}

export function isWithinThreshold(sample: number, value: number, threshold: number): boolean {
  return value <= threshold + TIME_TOLERANCE * (isDuration(sample) ? clock.now : Math.abs(threshold));
}

/** Requires `hasSampleQueries`. */
export function observeForQueries(sample: number, value: number, weight: number): void {
  for (let i = thresholds.starts[sample]; i < thresholds.starts[sample + 1]; i++) {
    if (isWithinThreshold(sample, value, thresholds.items[i])) withinCounts[i] += weight;
  }
  const sketch = sketchIndices[sample];
  if (sketch < 0) return;
  if (Math.abs(value - Math.round(value)) > TIME_TOLERANCE * clock.now) hasFractions[sample] = 1;
  if (sketch >= plan.chartedSamples && value !== 0) addRepeatedToSketch(sketch, value, weight);
}

export function restartDistributions(): void {
  for (const values of [stateTimes, queriedStateTimes, withinCounts, hasFractions]) values.fill(0);
}
