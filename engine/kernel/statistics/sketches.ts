/**
 * Counts a sample's observations by their leading bits: sign and exponent select a lazily allocated page, and the next
 * seven bits a counter in it. See engine/statistics/sketch.ts for the precision.
 */
import { CapacityExceededError } from '../errors.ts';
import { plan, kernelCapacity } from '../config.ts';
import { allocateScalars, allocateArray } from '../storage/memory.ts';

const PAGE_BITS = 7;
const PAGE = 1 << PAGE_BITS;
/** Magnitudes below 2⁻⁶³ count as 0; those from 2⁶⁴ up are clamped to just below it. */
const LOWEST_EXPONENT = 1023 - 64;
const EXPONENTS = 128;
/** Entries for both signs, plus padding so that the hot entries of different samples map to different cache sets. */
const DIRECTORY = 2 * EXPONENTS + 16;
/** Moves a time difference such as 2.9999999999999996 into the bucket of its exact value. */
const ROUNDING_FACTOR = 1 + 1e-9;

const pages = allocateScalars({ used: 1, directoryLength: 0 });
/** Zero is frequent and often known at compile time, so it has a separate counter. */
export const zeroCounts = allocateArray(Float64Array, plan.samples.count);
const sketchCount = plan.distributions.sketchCount + plan.distributions.quantileSamples.length * plan.periods.capacity;
const directory = allocateArray(Int32Array, sketchCount * DIRECTORY, () => pages.directoryLength);
/**
 * The low byte of each count is stored separately so that the hot data stays in the cache. `carries` holds the count
 * rounded up to a multiple of 256.
 */
const lowBytes = allocateArray(Uint8Array, kernelCapacity.pages * PAGE, () => pages.used * PAGE);
const carries = allocateArray(Float64Array, kernelCapacity.pages * PAGE, () => pages.used * PAGE);
/** The directory entry that each page belongs to. */
const owners = allocateArray(Int32Array, kernelCapacity.pages, () => pages.used);

const scratch = new ArrayBuffer(8);
const asNumber = new Float64Array(scratch);
const asWords = new Int32Array(scratch);
const HIGH_WORD = 1;

function allocatePage(entry: number): number {
  if (pages.used === kernelCapacity.pages) throw new CapacityExceededError('pages');
  owners[pages.used] = entry;
  pages.directoryLength = Math.max(pages.directoryLength, entry + 1);
  return (directory[entry] = pages.used++);
}

/** Returns the directory entry for a negative or out-of-range value. */
function getOutOfRangeEntry(bits: number): number {
  const exponent = Math.min(Math.max(((bits >> 20) & 0x7ff) - LOWEST_EXPONENT, 0), EXPONENTS - 1);
  return (bits >>> 31) * EXPONENTS + exponent;
}

function findBucket(sketch: number, value: number): number {
  asNumber[0] = value * ROUNDING_FACTOR;
  const bits = asWords[HIGH_WORD];
  const exponent = (bits >> 20) - LOWEST_EXPONENT;
  const entry = sketch * DIRECTORY + (exponent >>> 0 < EXPONENTS ? exponent : getOutOfRangeEntry(bits));
  const page = directory[entry] || allocatePage(entry);
  return page * PAGE + ((bits >> (20 - PAGE_BITS)) & (PAGE - 1));
}

/** The caller counts a `value` of 0 in `zeroCounts` instead. */
export function addToSketch(sketch: number, value: number): void {
  const bucket = findBucket(sketch, value);
  if (lowBytes[bucket]++ === 0) carries[bucket] += 256;
}

export function addRepeatedToSketch(sketch: number, value: number, weight: number): void {
  const bucket = findBucket(sketch, value);
  carries[bucket] += weight;
}

function getBucketCount(bucket: number): number {
  return carries[bucket] - (-lowBytes[bucket] & 255);
}

export function restartSketches(): void {
  zeroCounts.fill(0);
  directory.fill(0, 0, pages.directoryLength);
  lowBytes.fill(0, 0, pages.used * PAGE);
  carries.fill(0, 0, pages.used * PAGE);
  pages.used = 1;
}

function decodeBucketValue(entry: number, offset: number): number {
  const exponent = (entry % DIRECTORY) % EXPONENTS;
  if (exponent === 0) return 0;
  asNumber[0] = 0;
  asWords[HIGH_WORD] = ((exponent + LOWEST_EXPONENT) << 20) | (offset << (20 - PAGE_BITS));
  return entry % DIRECTORY < EXPONENTS ? asNumber[0] : -asNumber[0];
}

export interface SketchBucket {
  /** The edge nearer to zero. */
  readonly value: number;
  readonly width: number;
  readonly count: number;
}

/** Returns the non-empty buckets in ascending order. */
export function listSketchBuckets(sketch: number, zeroCount: number): SketchBucket[] {
  const buckets = zeroCount > 0 ? [{ value: 0, width: 0, count: zeroCount }] : [];
  for (let entry = sketch * DIRECTORY; entry < (sketch + 1) * DIRECTORY; entry++) {
    if (directory[entry] === 0) continue;
    const width = Math.abs(decodeBucketValue(entry, 0)) / PAGE;
    for (let offset = 0; offset < PAGE; offset++) {
      const count = getBucketCount(directory[entry] * PAGE + offset);
      if (count > 0) buckets.push({ value: decodeBucketValue(entry, offset), width, count });
    }
  }
  return buckets.sort((a, b) => a.value - b.value);
}

/** Pages of counts, summed over replications. */
export type SketchPool = Map<number, Float64Array>;

function getPageSums(pool: SketchPool, entry: number): Float64Array {
  return pool.getOrInsertComputed(entry, () => new Float64Array(PAGE));
}

export function mergeSketchesInto(pool: SketchPool): void {
  for (let sample = 0; sample < plan.chartedSamples; sample++) {
    if (zeroCounts[sample] > 0) getPageSums(pool, sample * DIRECTORY)[0] += zeroCounts[sample];
  }
  for (let page = 1; page < pages.used; page++) {
    if (owners[page] >= plan.chartedSamples * DIRECTORY) continue;
    const sums = getPageSums(pool, owners[page]);
    for (let i = 0; i < PAGE; i++) sums[i] += getBucketCount(page * PAGE + i);
  }
}

/** Returns the values and counts of each charted sample. Only positive values are sorted. */
export function readSketches(pool: SketchPool): { values: number[]; counts: number[] }[] {
  const sketches = Array.from({ length: plan.chartedSamples }, () => ({
    values: [] as number[],
    counts: [] as number[],
  }));
  for (const [entry, sums] of [...pool].sort(([a], [b]) => a - b)) {
    const sketch = sketches[Math.floor(entry / DIRECTORY)];
    for (let offset = 0; offset < PAGE; offset++) {
      if (sums[offset] === 0) continue;
      sketch.values.push(decodeBucketValue(entry, offset));
      sketch.counts.push(sums[offset]);
    }
  }
  return sketches;
}
