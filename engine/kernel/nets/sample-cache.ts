/**
 * A draw in a control is sampled once per token and cached until the token moves, so that retesting does not bias it.
 */
import { NONE } from '../codes.ts';
import { hasNets } from '../config.ts';
import { allocateColumn, allocateScalars } from '../storage/memory.ts';
import { freeRow, allocateRow } from '../storage/rows.ts';

/** The control being tested. */
export const control = allocateScalars({ token: NONE, arc: 0 });

/** For a token, its first cache entry; for a cache entry, the next one. */
const nextCachedSample = allocateColumn(Int32Array, hasNets);
const cachedStreams = allocateColumn(Int32Array, hasNets);
const cachedArcs = allocateColumn(Int32Array, hasNets);
const cachedValues = allocateColumn(Float64Array, hasNets);

/** Returns NaN on a cache miss. */
export function getCachedSample(stream: number): number {
  for (let entry = nextCachedSample[control.token]; entry !== NONE; entry = nextCachedSample[entry]) {
    if (cachedStreams[entry] === stream && cachedArcs[entry] === control.arc) return cachedValues[entry];
  }
  return NaN;
}

export function cacheSample(stream: number, value: number): number {
  const entry = allocateRow();
  cachedStreams[entry] = stream;
  cachedArcs[entry] = control.arc;
  nextCachedSample[entry] = nextCachedSample[control.token];
  nextCachedSample[control.token] = entry;
  return (cachedValues[entry] = value);
}

export function clearCachedSamples(token: number): void {
  for (let row = token; nextCachedSample[row] !== NONE;) {
    const entry = nextCachedSample[row];
    nextCachedSample[row] = NONE;
    freeRow((row = entry));
  }
}
