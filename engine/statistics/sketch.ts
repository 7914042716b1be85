/**
 * A sample's distribution in bounded space. Each observation is truncated towards zero to eight significant bits, which
 * changes it by less than 0.8 % and preserves integers up to 256.
 */
export interface Sketch {
  /** The distinct truncated values, ascending. */
  readonly values: readonly number[];
  readonly counts: readonly number[];
}

function isStrictlyAscending(values: readonly number[]): boolean {
  for (let i = 1; i < values.length; i++) if (!(values[i - 1] < values[i])) return false;
  return true;
}

/** The values of `sketches` may be unsorted and repeated. */
export function mergeSketches(sketches: readonly Sketch[]): Sketch {
  if (sketches.length === 1 && isStrictlyAscending(sketches[0].values)) return sketches[0];
  const merged = new Map<number, number>();
  for (const { values, counts } of sketches) {
    values.forEach((value, i) => merged.set(value, (merged.get(value) ?? 0) + counts[i]));
  }
  const values = [...merged.keys()].sort((a, b) => a - b);
  return { values, counts: values.map((value) => merged.get(value) ?? 0) };
}

/** Returns the smallest value whose cumulative frequency reaches `probability`; null if the sketch is empty. */
export function getSketchQuantile({ values, counts }: Sketch, probability: number): number | null {
  const targetCount = probability * counts.reduce((sum, count) => sum + count, 0);
  let cumulativeCount = 0;
  return values.find((_, i) => (cumulativeCount += counts[i]) >= targetCount) ?? null;
}

/** Returns the share of the observations whose truncated value is at most `threshold`. */
export function getSketchShareWithin({ values, counts }: Sketch, threshold: number): number {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.reduce((sum, count, i) => (values[i] <= threshold ? sum + count : sum), 0) / total;
}

/** The observations of one sample, pooled over replications. Merging is order-independent. */
export interface Observations {
  readonly name: string;
  readonly sketch: Sketch;
  /** For a tally with bins: the count below `from`, in each bin [a, a + step), and from `to` up. */
  readonly bins: { readonly from: number; readonly step: number; readonly counts: readonly number[] } | null;
}
