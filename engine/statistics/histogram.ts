/** Histograms of a sample's pooled observations. */
import { log10, log2, pow } from '../base/numbers/elementary.ts';
import { getSketchQuantile, type Sketch, type Observations } from './sketch.ts';

export interface Bins {
  readonly from: number;
  readonly step: number;
  /** The count below `from`, in each bin [a, a + step), and from the last bin's end up. */
  readonly counts: readonly number[];
}

const TARGET_BIN_COUNT = 30;
/**
 * This fraction of each tail goes into the outer counts, so that a long tail does not compress the rest into one bar.
 */
const TAIL_FRACTION = 0.002;
/** Upper bound of the relative error by which a sketch truncates a value towards zero. */
const SKETCH_PRECISION = 1 / 128;

/** Returns the smallest of 1, 2 and 5 times a power of ten that is at least `minStep`. */
export function roundStep(minStep: number): number {
  const power = Math.floor(log10(minStep));
  return (
    [1, 2, 5].map((digit) => Number(`${digit}e${power}`)).find((step) => step >= minStep) ?? Number(`1e${power + 1}`)
  );
}

function countIntoBins(sketch: Sketch, from: number, step: number, size: number): Bins {
  const counts = new Array<number>(size + 2).fill(0);
  sketch.values.forEach((value, i) => {
    // A value truncated from exactly a bin edge, such as 0.3, belongs to the upper bin.
    const restored = value > 0 ? value + getTruncationBound(value) * 0.999 : value;
    counts[Math.min(Math.max(Math.floor((restored - from) / step + 1e-9), -1), size) + 1] += sketch.counts[i];
  });
  return { from, step, counts };
}

function getTruncationBound(value: number): number {
  return pow(2, Math.floor(log2(value))) * SKETCH_PRECISION;
}

/** Returns histograms with the same round bin edges for all `sketches`, so that they can be overlaid. */
export function computeCommonBins(sketches: readonly Sketch[]): Bins[] {
  const nonEmpty = sketches.filter(({ values }) => values.length > 0);
  if (nonEmpty.length === 0) return sketches.map((sketch) => countIntoBins(sketch, 0, 1, 1));
  const low = Math.min(...nonEmpty.map((sketch) => getSketchQuantile(sketch, TAIL_FRACTION) ?? 0));
  const high = Math.max(...nonEmpty.map((sketch) => getSketchQuantile(sketch, 1 - TAIL_FRACTION) ?? 0));
  const isIntegral = nonEmpty.every(({ values }) => values.every(Number.isInteger));
  const minStep = Math.max(Math.abs(low), Math.abs(high)) * SKETCH_PRECISION;
  const step = roundStep(Math.max((high - low) / TARGET_BIN_COUNT, minStep, isIntegral ? 1 : 0) || 1);
  const from = Number((Math.floor(low / step) * step).toPrecision(12));
  const size = Math.floor((high + minStep - from) / step) + 1;
  return sketches.map((sketch) => countIntoBins(sketch, from, step, size));
}

/** Uses the tally's declared bins, if any. */
export function buildHistogram({ sketch, bins }: Observations): Bins {
  return bins ?? computeCommonBins([sketch])[0];
}
