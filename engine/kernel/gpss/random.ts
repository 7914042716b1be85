/**
 * GPSS World's generator: x ← 397204094 · x mod (2³¹ − 1), consumed as a stream of each state's three low bytes. Its
 * period is too short to divide among replications, so all but replication 1 of seed 1 take their bytes from sfc32.
 */
import { ln } from '../../base/numbers/elementary.ts';
import { STREAM_WORDS, generateWord, seedStream } from '../../base/random/stream.ts';
import { allocateArray } from '../storage/memory.ts';
import { countWarning } from '../trace.ts';
import { entityNumbers } from './entities.ts';
import { getCurrentSite, gpssPlan, gpssState, slotCount } from './state.ts';

const MODULUS = 2147483647;
const MULTIPLIER_HIGH = 397204094 >>> 16;
const MULTIPLIER_LOW = 397204094 & 0xffff;
export const FRACTION_SCALE = 1_000_000;

// A stream's fields follow its sfc32 state. STATE is 0 until the stream is seeded.
const STATE = STREAM_WORDS;
const BUFFER = STATE + 1;
const BUFFERED_BITS = STATE + 2;
const HAS_SPARE_NORMAL = STATE + 3;
const FIELD_COUNT = STATE + 4;

export const streamFields = allocateArray(
  Int32Array,
  slotCount * FIELD_COUNT,
  () => gpssState.usedSlotCount * FIELD_COUNT,
);
export const spareNormals = allocateArray(Float64Array, slotCount, () => gpssState.usedSlotCount);
export const inexactSites = allocateArray(Uint8Array, gpssPlan.siteCount);

function isReferenceRun(): boolean {
  return gpssState.replication === 1 && gpssState.seed === 1;
}

/** Reports once that the current line gives the right distribution, but not GPSS World's digits. */
export function noteInexactDraw(): void {
  const site = getCurrentSite();
  if (inexactSites[site] || !isReferenceRun()) return;
  inexactSites[site] = 1;
  countWarning('gpss-digits-differ', site);
}

export function seedGpssStream(slot: number, seed: number): void {
  const offset = slot * FIELD_COUNT;
  streamFields.fill(0, offset, offset + FIELD_COUNT);
  streamFields[offset + STATE] = seed % MODULUS || 1;
  seedStream(streamFields, offset, gpssState.seed, gpssState.replication, seed);
}

/** Seeds the stream with its number on first use, and returns the offset of its fields. */
export function getStreamOffset(slot: number): number {
  if (streamFields[slot * FIELD_COUNT + STATE] === 0) seedGpssStream(slot, entityNumbers[slot]);
  return slot * FIELD_COUNT;
}

/** The product is split so that every intermediate value is exact, and reduced with 2³¹ ≡ 1. */
function generateState(offset: number): number {
  const state = streamFields[offset + STATE];
  const high = state * MULTIPLIER_HIGH;
  const carry = Math.floor(high / 0x8000);
  const product = carry + (high - carry * 0x8000) * 0x10000 + state * MULTIPLIER_LOW;
  const remainder = product - Math.floor(product / 0x80000000) * MODULUS;
  return (streamFields[offset + STATE] = (remainder >= MODULUS ? remainder - MODULUS : remainder) | 0);
}

/** `bitCount` is 8, 16 or 24. The result has further bits above those. */
function takeBits(offset: number, bitCount: number): number {
  if (!isReferenceRun()) return generateWord(streamFields, offset);
  const buffer = streamFields[offset + BUFFER];
  const bufferedBits = streamFields[offset + BUFFERED_BITS];
  if (bufferedBits >= bitCount) {
    streamFields[offset + BUFFER] = buffer >> bitCount;
    streamFields[offset + BUFFERED_BITS] = bufferedBits - bitCount;
    return buffer;
  }
  const word = generateState(offset) & 0xffffff;
  streamFields[offset + BUFFER] = word >> (bitCount - bufferedBits);
  streamFields[offset + BUFFERED_BITS] = bufferedBits + 24 - bitCount;
  return buffer | (word << bufferedBits);
}

/** Returns an integer from 0 to `limit` − 1, by rejection. `limit` is at most 2²⁴. */
export function drawBelow(slot: number, limit: number): number {
  const offset = getStreamOffset(slot);
  const bitCount = 32 - Math.clz32(limit - 1);
  for (;;) {
    const value = takeBits(offset, (bitCount + 7) & ~7) & ((1 << bitCount) - 1);
    if (value < limit) return value;
  }
}

export function drawFraction(slot: number): number {
  return drawBelow(slot, FRACTION_SCALE) / FRACTION_SCALE;
}

/** The polar method, which yields two values. */
export function drawStandardNormal(slot: number): number {
  const flagIndex = getStreamOffset(slot) + HAS_SPARE_NORMAL;
  streamFields[flagIndex] ^= 1;
  if (streamFields[flagIndex] === 0) return spareNormals[slot];
  for (;;) {
    const x = 2 * drawFraction(slot) - 1;
    const y = 2 * drawFraction(slot) - 1;
    const square = x * x + y * y;
    if (square >= 1 || square === 0) continue;
    const factor = Math.sqrt((-2 * ln(square)) / square);
    spareNormals[slot] = y * factor;
    return x * factor;
  }
}

/** Operands A and B of GENERATE and ADVANCE. */
export function drawSpread(mean: number, halfRange: number, slot: number): number {
  return mean - halfRange + 2 * halfRange * drawFraction(slot);
}

/** The fractional mode of TRANSFER. A `probability` from 1 up is in parts per thousand. */
export function drawTransfer(probability: number, slot: number): boolean {
  return drawBelow(slot, 1000) < (probability >= 1 ? probability : 1000 * probability - 1e-9);
}

/** `table` holds each cell's threshold and alias. */
export function drawAliasCell(slot: number, table: ArrayLike<number>): number {
  const fraction = drawBelow(slot, FRACTION_SCALE);
  const cell = drawBelow(slot, table.length >> 1);
  return fraction >= table[2 * cell] ? table[2 * cell + 1] : cell;
}
