/** Samples: observation-based statistics. */
import type { WaitStatistic } from '../../ir/metrics.ts';
import type { SampleStatistic } from '../../ir/nodes.ts';
import { plan } from '../config.ts';
import { allocateArray } from '../storage/memory.ts';
import { hasSampleQueries, observeForQueries } from './distributions.ts';
import { hasPeriods, observeInPeriod } from './period-observations.ts';
import { addRepeatedToSketch, addToSketch, zeroCounts } from './sketches.ts';

const COUNT = 0;
const SUM = 1;
/**
 * The first observation. Deviations are relative to it, which avoids cancellation when the mean is large and the
 * variance small.
 */
const PIVOT = 2;
const DEVIATIONS = 3;
const SQUARES = 4;
const MIN = 5;
const MAX = 6;
const FIELDS = 7;

const { chartedSamples } = plan;
const fields = allocateArray(Float64Array, plan.samples.count * FIELDS);
/** Count and sum during the warm-up. */
const warmup = allocateArray(Float64Array, chartedSamples * 2);

function addToMoments(sample: number, value: number, weight: number): void {
  const offset = sample * FIELDS;
  const count = fields[offset + COUNT];
  if (count === 0) fields[offset + PIVOT] = fields[offset + MIN] = fields[offset + MAX] = value;
  const deviation = value - fields[offset + PIVOT];
  fields[offset + COUNT] = count + weight;
  fields[offset + SUM] += weight * value;
  fields[offset + DEVIATIONS] += weight * deviation;
  fields[offset + SQUARES] += weight * deviation * deviation;
  if (value < fields[offset + MIN]) fields[offset + MIN] = value;
  if (value > fields[offset + MAX]) fields[offset + MAX] = value;
}

export function recordObservation(sample: number, value: number): void {
  addToMoments(sample, value, 1);
  if (value === 0) zeroCounts[sample]++;
  else if (sample < chartedSamples) addToSketch(sample, value);
  if (hasSampleQueries) observeForQueries(sample, value, 1);
  if (hasPeriods) observeInPeriod(sample, value, 1);
}

/** Records `value` `weight` times. */
export function recordWeightedObservation(sample: number, value: number, weight: number): void {
  addToMoments(sample, value, weight);
  if (value === 0) zeroCounts[sample] += weight;
  else if (sample < chartedSamples && weight === 1) addToSketch(sample, value);
  else if (sample < chartedSamples) addRepeatedToSketch(sample, value, weight);
  if (hasSampleQueries) observeForQueries(sample, value, weight);
  if (hasPeriods) observeInPeriod(sample, value, weight);
}

export function getSampleCount(sample: number): number {
  return fields[sample * FIELDS + COUNT];
}

/** NaN where there are too few observations. */
export function getSampleStatistic(sample: number, statistic: SampleStatistic | WaitStatistic): number {
  const offset = sample * FIELDS;
  const count = fields[offset + COUNT];
  if (statistic === 'count') return count;
  if (statistic === 'sum') return fields[offset + SUM];
  if (statistic === 'zeros') return zeroCounts[sample];
  if (statistic === 'nonzeroMean') return fields[offset + SUM] / (count - zeroCounts[sample]);
  if (count === 0) return NaN;
  if (statistic === 'min') return fields[offset + MIN];
  if (statistic === 'max') return fields[offset + MAX];
  const deviationSum = fields[offset + DEVIATIONS];
  if (statistic === 'mean')
    return fields[offset + MIN] === fields[offset + MAX] ? fields[offset + MIN] : fields[offset + SUM] / count;
  return Math.sqrt(Math.max(0, fields[offset + SQUARES] - (deviationSum * deviationSum) / count) / (count - 1));
}

/** Observation count of a charted `sample` since time 0. */
export function getCumulativeCount(sample: number): number {
  return warmup[2 * sample] + fields[sample * FIELDS + COUNT];
}

export function getCumulativeSum(sample: number): number {
  return warmup[2 * sample + 1] + fields[sample * FIELDS + SUM];
}

export function restartSamples(): void {
  for (let sample = 0; sample < chartedSamples; sample++) {
    warmup[2 * sample] = getCumulativeCount(sample);
    warmup[2 * sample + 1] = getCumulativeSum(sample);
  }
  fields.fill(0);
}
