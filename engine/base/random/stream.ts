/**
 * Random streams: Chris Doty-Humphrey's sfc32 generator, which needs only 32-bit arithmetic. All streams of a run share
 * one Int32Array, `STREAM_WORDS` words each; `offset` is the index of a stream's first word.
 */

export const STREAM_WORDS = 4;

const WORD = 4294967296;
const GOLDEN_RATIO = 0x9e3779b9;

/** A bijection on 32-bit words in which every bit of the result depends on every bit of the argument. */
function hashWord(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Returns a 53-bit hash, so that collisions are negligible even among thousands of streams. */
export function hashKey(key: string): number {
  let low = GOLDEN_RATIO;
  let high = 1;
  for (let i = 0; i < key.length; i++) {
    low = hashWord(low ^ key.charCodeAt(i));
    high = hashWord((high + low) | 0);
  }
  return (high >>> 11) * WORD + (low >>> 0);
}

function combineHash(hash: number, safeInteger: number): number {
  return hashWord(hashWord(hash ^ safeInteger) ^ Math.floor(safeInteger / WORD));
}

/**
 * Each state word is a separate hash of `seed`, `replication` and `hashedKey`, so consecutive seeds and replications
 * are uncorrelated.
 */
export function seedStream(
  state: Int32Array,
  offset: number,
  seed: number,
  replication: number,
  hashedKey: number,
): void {
  for (let word = 0; word < STREAM_WORDS; word++) {
    const salt = Math.imul(word + 1, GOLDEN_RATIO);
    state[offset + word] = combineHash(combineHash(combineHash(salt, hashedKey), seed), replication);
  }
}

/** Advances the stream and returns 32 bits as a signed integer. */
export function generateWord(state: Int32Array, offset: number): number {
  const b = state[offset + 1];
  const c = state[offset + 2];
  const counter = state[offset + 3];
  const word = (state[offset] + b + counter) | 0;
  state[offset] = b ^ (b >>> 9);
  state[offset + 1] = c + (c << 3);
  state[offset + 2] = ((c << 21) | (c >>> 11)) + word;
  state[offset + 3] = counter + 1;
  return word;
}

/**
 * Returns a 20-bit fraction in (0, 1) that extends the word just generated. It is read from the state without a second
 * step, and prevents the duplicates that 32-bit samples would show within about 100 000 draws.
 */
export function getFractionBits(state: Int32Array, offset: number): number {
  return ((state[offset + 2] >>> 11) | 1) / 2097152;
}

/** Uniform on (0, 1): never 0 and never 1. */
export function random(state: Int32Array, offset: number): number {
  return ((generateWord(state, offset) >>> 0) + getFractionBits(state, offset)) / WORD;
}
