/** The data of the histogram and the Q–Q plot. */
import { cbrt } from '../../base/numbers/elementary.ts';
import { roundStep } from '../../statistics/histogram.ts';
import { invertCdf } from './chi-square.ts';
import type { Cdf } from './families.ts';
import { countValuesUpTo, getSampleQuantile, type Sample } from './sample.ts';

export interface Histogram {
  /** Has `counts.length + 1` items. Values beyond the last edge (at most the top 0.5 %) are in no bin. */
  readonly edges: readonly number[];
  readonly counts: readonly number[];
}

const MAX_BIN_COUNT = 30;
const MAX_POINT_COUNT = 200;

const computeDifferences = (totals: readonly number[]): number[] =>
  totals.slice(1).map((total, i) => total - totals[i]);

/** The bin width is a multiple of the rounding `step`; otherwise the bin counts would alternate. */
export function buildSampleHistogram(sample: Sample): Histogram {
  const { n, min, max, step } = sample;
  const upperQuantile = getSampleQuantile(sample, 0.995);
  const top = upperQuantile > min && max - min > 1.5 * (upperQuantile - min) ? upperQuantile : max;
  const round = roundStep((top - min) / Math.min(MAX_BIN_COUNT, 2.5 * cbrt(n)));
  const width = step ? step * Math.max(1, Math.round(round / step)) : round;
  const first = Math.floor(min / width + 1e-9) * width - (step / 2 || width * 1e-9);
  const edges = Array.from({ length: Math.floor((top - first) / width) + 2 }, (_, i) => first + i * width);
  return { edges, counts: computeDifferences(edges.map((edge) => countValuesUpTo(sample, edge))) };
}

export function computeExpectedCounts({ edges }: Histogram, cdf: Cdf, n: number): number[] {
  return computeDifferences(edges.map((edge) => n * cdf(edge)));
}

/** `x` is the fitted quantile and `y` the measured one. */
export function computeQuantilePairs(sample: Sample, cdf: Cdf): { x: number; y: number }[] {
  const count = Math.min(sample.n, MAX_POINT_COUNT);
  return Array.from({ length: count }, (_, i) => {
    const probability = (i + 0.5) / count;
    return { x: invertCdf(cdf, probability, sample), y: sample.sorted[Math.floor(probability * sample.n)] };
  });
}
