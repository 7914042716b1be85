import { mergeSketches, type Observations } from '../statistics/sketch.ts';

/** Merges the observations of two batches of one model. A sample present in only one is retained. */
export function mergeObservations(first: readonly Observations[], second: readonly Observations[]): Observations[] {
  const merged = new Map(first.map((sample) => [sample.name, sample]));
  for (const sample of second) {
    const other = merged.get(sample.name);
    const bins = sample.bins && {
      ...sample.bins,
      counts: sample.bins.counts.map((count, i) => count + (other?.bins?.counts[i] ?? 0)),
    };
    const sketch = other ? mergeSketches([other.sketch, sample.sketch]) : sample.sketch;
    merged.set(sample.name, { name: sample.name, sketch, bins });
  }
  return [...merged.values()];
}
