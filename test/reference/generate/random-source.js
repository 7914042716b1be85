import { random } from '../../../engine/base/random/stream.ts';
import { createStream } from '../../engine/base/random/theory.js';

/** Seeded choices for the generators. */
export function createRandomSource(seed) {
  const state = createStream('generator', seed);
  const drawBoolean = (p) => random(state, 0) < p;
  const drawInteger = (from, to) => from + Math.floor(random(state, 0) * (to - from + 1));
  const pickItem = (items) => items[drawInteger(0, items.length - 1)];
  return {
    chance: drawBoolean,
    int: drawInteger,
    pick: pickItem,
    /** Calls one of `makers` at random, ignoring falsy entries. */
    createExclusiveFields: (...makers) => pickItem(makers.filter(Boolean))(),
    some: (from, to, make) => Array.from({ length: drawInteger(from, to) }, (_, i) => make(i)),
    maybe: (p, make) => (drawBoolean(p) ? make() : ''),
    shuffled: (items) =>
      items
        .map((item) => [random(state, 0), item])
        .sort((a, b) => a[0] - b[0])
        .map(([, item]) => item),
  };
}
