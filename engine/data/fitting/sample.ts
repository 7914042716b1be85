import { computeMoments } from '../../statistics/summary.ts';

/** Sorted measurements with the statistics that the estimators share. */
export interface Sample {
  readonly sorted: Float64Array;
  readonly n: number;
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  /** The maximum-likelihood variance, with denominator n. */
  readonly variance: number;
  /** Each distinct value with its count; null if there are more than `MAX_GROUP_COUNT`. */
  readonly groups: readonly (readonly [value: number, count: number])[] | null;
  /** The rounding step of the values, such as 1 for integer minutes; 0 if none is detected. */
  readonly step: number;
  readonly isInteger: boolean;
}

const MAX_GROUP_COUNT = 2000;
/** Decimal places, halves and fives, and seconds in minutes or hours. */
const STEPS = [1000, 100, 10, 5, 1, 0.5, 0.25, 0.1, 0.05, 1 / 60, 0.01, 0.001, 1 / 3600, 1e-4];

function groupEqualValues(sorted: Float64Array): Sample['groups'] {
  const groups: [number, number][] = [];
  for (const value of sorted) {
    const last = groups.at(-1);
    if (last?.[0] === value) last[1]++;
    else if (groups.push([value, 1]) > MAX_GROUP_COUNT) return null;
  }
  return groups;
}

export function createSample(values: Float64Array): Sample {
  const sorted = values.toSorted();
  const { n, mean, variance } = computeMoments(sorted);
  const isMultiple = (value: number, step: number): boolean =>
    value === 0 || (Math.abs(value) > step / 2 && Math.abs(value / step - Math.round(value / step)) < 1e-6);
  return {
    sorted,
    n,
    min: sorted[0],
    max: sorted[n - 1],
    mean,
    variance: (variance * (n - 1)) / n,
    groups: groupEqualValues(sorted),
    step: STEPS.find((step) => sorted.every((value) => isMultiple(value, step))) ?? 0,
    isInteger: sorted.every(Number.isSafeInteger),
  };
}

export function computeMeanBy(values: Float64Array, transform: (value: number) => number): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += transform(values[i]);
  return sum / values.length;
}

/** Returns the point between `low` and `high` at which `predicate` changes from true to false. */
export function bisectBoundary(
  low: number,
  high: number,
  predicate: (x: number) => boolean,
  iterationCount = 60,
): number {
  for (let i = 0; i < iterationCount; i++) {
    const middle = (low + high) / 2;
    if (predicate(middle)) low = middle;
    else high = middle;
  }
  return high;
}

/** Returns the number of values ≤ `x`. */
export function countValuesUpTo({ sorted, n }: Sample, x: number): number {
  return Math.round(bisectBoundary(0, n, (position) => sorted[Math.floor(position)] <= x, 24));
}

/** Interpolates linearly between the sorted values: `probability` 0 gives the minimum and 1 the maximum. */
export function getSampleQuantile({ sorted, n }: Sample, probability: number): number {
  const position = probability * (n - 1);
  const lowerIndex = Math.min(Math.floor(position), n - 2);
  return sorted[lowerIndex] + (position - lowerIndex) * (sorted[lowerIndex + 1] - sorted[lowerIndex]);
}
