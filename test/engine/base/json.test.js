import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromJson, toJson } from '../../../engine/base/json.ts';

test('typed arrays and non-finite numbers survive a round trip', async () => {
  const data = fc.record({
    doubles: fc.float64Array(),
    bytes: fc.uint8Array({ maxLength: 20_000, size: 'max' }),
    numbers: fc.array(fc.double().filter((value) => !Object.is(value, -0))),
    nested: fc.array(fc.record({ text: fc.string(), part: fc.float64Array().map((array) => array.subarray(1)) })),
  });
  await fc.assert(
    fc.property(data, (value) => void expect(fromJson(toJson(value))).toEqual(value)),
    { seed: 1, numRuns: 30 },
  );
});

test('a key named __proto__ stays a key', () => {
  const value = fromJson('{"__proto__": {"$number": "NaN"}}');
  expect(Object.entries(value)).toEqual([['__proto__', NaN]]);
  expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
});
