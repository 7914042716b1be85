import { expect, test } from 'vitest';
import { compareWithReference } from './compare.js';
import { generateRandomModel } from './generate/model.js';
import { shrinkModel } from './generate/shrink.js';
import { listSeeds } from './seeds.js';

const groups = { groups: true, printing: true };

test.each([
  ['batches and takers', 20e6, 80, { features: groups }],
  ['large batches', 21e6, 20, { crowd: 12, features: { ...groups, interrupts: false } }],
  ['a drain', 22e6, 60, { features: { drain: true } }],
  ['a drain and batches', 23e6, 40, { crowd: 3, features: { ...groups, drain: true } }],
])('the compiled kernel matches the reference loop on models with %s', (_, first, count, options) => {
  const limits = { steps: 15_000 * (options.crowd ?? 1) };
  const seeds = listSeeds(first, count);
  const results = seeds.map((seed) => {
    const text = generateRandomModel(seed, options);
    const result = compareWithReference(text, limits);
    expect(result.diagnostics, text).toBeUndefined();
    if (!result.difference) return result;
    const smallest = shrinkModel(text, (candidate) => compareWithReference(candidate, limits).difference !== null);
    expect.fail(`Seed ${seed}, ${compareWithReference(smallest, limits).difference}\n${smallest}`);
  });
  expect(results.filter(({ outcome }) => outcome === 'ended').length).toBeGreaterThan(0.6 * seeds.length);
});
