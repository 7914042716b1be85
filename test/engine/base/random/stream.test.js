import { expect, test } from 'vitest';
import { hashKey, generateWord, random } from '../../../../engine/base/random/stream.ts';
import { computeChiSquarePValue, createStream } from './theory.js';

const PAIRS = 40_000;
const SIDE = 16;

/** The χ² p-value for the hypothesis that the pairs are uniform on the unit square. */
function computeUniformityPValue(getPair) {
  const counts = Array(SIDE * SIDE).fill(0);
  for (let i = 1; i <= PAIRS; i++) {
    const [x, y] = getPair(i);
    counts[Math.floor(x * SIDE) * SIDE + Math.floor(y * SIDE)]++;
  }
  return computeChiSquarePValue(counts, Array(SIDE * SIDE).fill(PAIRS / counts.length));
}

const drawFirstValue = (...stream) => random(createStream(...stream), 0);

test('the generator is sfc32, as its definition on unbounded integers gives it', () => {
  const state = createStream('known');
  let [a, b, c, counter] = Array.from(state, (word) => BigInt(word >>> 0));
  const toUint32 = (value) => BigInt.asUintN(32, value);
  for (let i = 0; i < 1000; i++) {
    const word = toUint32(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), toUint32(9n * c), toUint32(((c << 21n) | (c >> 11n)) + word)];
    expect(generateWord(state, 0) >>> 0).toBe(Number(word));
  }
});

test.each([1, 2, 3])('draws %i apart in one stream are independent', (lag) => {
  const state = createStream('Door#1');
  const drawSequence = () => Array.from({ length: lag + 1 }, () => random(state, 0));
  expect(computeUniformityPValue(() => drawSequence().filter((_, i) => i % lag === 0))).toBeGreaterThan(1e-4);
});

test.each([
  ['neighbouring draws of the text', ['Door#1'], ['Door#2']],
  ['neighbouring seeds', ['Door#1', 1], ['Door#1', 2]],
  ['neighbouring replications', ['Door#1', 1, 1], ['Door#1', 1, 2]],
  ['a seed and a replication swapped', ['Door#1', 1, 2], ['Door#1', 2, 1]],
  ['seeds that differ only above 32 bits', ['Door#1', 5], ['Door#1', 5 + 2 ** 32]],
  ['opposite seeds', ['Door#1', 5], ['Door#1', -5]],
])('the streams of %s are independent', (_, ...streams) => {
  const states = streams.map((stream) => createStream(...stream));
  expect(computeUniformityPValue(() => states.map((state) => random(state, 0)))).toBeGreaterThan(1e-4);
});

test.each([
  ['seeds', (i) => drawFirstValue('Door#1', i)],
  ['replications', (i) => drawFirstValue('Door#1', 1, i)],
  ['copies of a segment', (i) => drawFirstValue(`Cell${i}.Work#1`)],
])('the very first draws of successive %s are independent', (_, getFirstValue) => {
  expect(computeUniformityPValue((i) => [getFirstValue(2 * i), getFirstValue(2 * i + 1)])).toBeGreaterThan(1e-4);
});

test('200 000 similar keys have different hashes', () => {
  const keys = Array.from({ length: 200_000 }, (_, i) => hashKey(`Каса${i >> 3}#${i & 7}`));
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.every(Number.isSafeInteger)).toBe(true);
});
