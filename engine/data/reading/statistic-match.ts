/** Whether a value is a statistic of other values, and how likely that is to be a coincidence. */
import { pow } from '../../base/numbers/elementary.ts';
import { computeMoments } from '../../statistics/summary.ts';

/** Fewer values tell too little about what a further one could be. */
const MIN_CONCLUSIVE_COUNT = 4;
const MAX_DECIMAL_COUNT = 9;
const MAX_EXAMINED_VALUE_COUNT = 200;

/** Returns the unit of the last digit: 0.01 for 2.25, and 1 for 20. */
function getResolution(value: number): number {
  let scale = 1;
  for (let i = 0; i < MAX_DECIMAL_COUNT && Math.abs(value * scale - Math.round(value * scale)) > 1e-6; i++) scale *= 10;
  return 1 / scale;
}

/** Returns the probability that a further measurement would match by chance, or null if `value` matches no statistic. */
export type StatisticMatcher = (value: number) => number | null;

/** `sorted` has at least two values, in ascending order. */
export function createStatisticMatcher(sorted: Float64Array): StatisticMatcher {
  const { n, mean, variance } = computeMoments(sorted);
  const [min, max] = [sorted[0], sorted[n - 1]];
  const variances = [variance, (variance * (n - 1)) / n];
  const deviations = variances.map(Math.sqrt);
  const median = (sorted[(n - 1) >> 1] + sorted[n >> 1]) / 2;
  const statistics = [
    ...[mean * n, mean, n, min, max, max - min, median, 1 / mean],
    ...[...variances, ...deviations, ...deviations.map((deviation) => deviation / mean)],
  ];
  const stride = Math.ceil(n / MAX_EXAMINED_VALUE_COUNT);
  let dataResolution = 1;
  for (let i = 0; i < n; i += stride) dataResolution = Math.min(dataResolution, getResolution(sorted[i]));
  const spread = Math.max(dataResolution, Math.min(max - min, 2 * deviations[0]));

  return (value) => {
    const resolution = getResolution(value);
    // 3 among values with decimals is 3.0, not a rounded 2.6; 2.3 among hundredths may be a rounded 2.28.
    const step = resolution === 1 ? dataResolution : resolution;
    const tolerance = 0.5001 * step + 1e-9 * Math.abs(value);
    if (!statistics.some((statistic) => Math.abs(statistic - value) <= tolerance)) return null;
    if (n < MIN_CONCLUSIVE_COUNT) return value > max ? 0.01 : 1;
    const hasExtraDigits = resolution < dataResolution;
    const extraDigitFactor = hasExtraDigits ? Math.max(0.01, 1 / (n * n)) : 1;
    // Only a sum is far enough out to be conclusive: a variance or a count may lie just past the greatest value.
    const isSum = Math.abs(mean * n - value) <= tolerance;
    if (value > max && !isSum && !hasExtraDigits) return 0.02;
    if (value > max && max > 0) return (extraDigitFactor * step * pow(max / value, 4)) / (value * (n + 1));
    const nearbyCount = statistics.filter((statistic) => statistic >= min && statistic <= max).length;
    // Skewed values crowd into a small part of their range, so the chance is never taken below that of one rank.
    return Math.max(hasExtraDigits ? 0 : 1 / (n + 1), extraDigitFactor * Math.min(1, (nearbyCount * step) / spread));
  };
}
