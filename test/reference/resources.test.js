import { expect, test } from 'vitest';
import { compareWithReference } from './compare.js';
import { generateRandomModel } from './generate/model.js';
import { shrinkModel } from './generate/shrink.js';
import { listSeeds } from './seeds.js';

const base = { resources: true, printing: true };
const requests = { resourceGroups: true, requestPriorities: true, requeues: true };
const everything = { ...base, ...requests, shifts: true, failures: true };

test.each([
  ['shifts', 30e6, 30, { features: { ...base, shifts: true } }],
  ['failures', 31e6, 50, { features: { ...base, failures: true } }],
  ['any and all', 32e6, 50, { features: { ...base, resourceGroups: true } }],
  ['requeue', 33e6, 40, { crowd: 3, features: { ...base, requeues: true, requestPriorities: true } }],
  ['all resource features', 34e6, 60, { crowd: 2, features: everything }],
  ['long queues', 35e6, 10, { crowd: 25, features: everything }],
  ['resource events and a drain', 36e6, 25, { features: { ...base, shifts: true, failures: true, drain: true } }],
])('the compiled kernel matches the reference loop on models with %s', (_, first, count, options) => {
  const limits = { steps: 10_000 * (options.crowd ?? 1) };
  const seeds = listSeeds(first, count);
  const results = seeds.map((seed) => {
    const text = generateRandomModel(seed, options);
    const result = compareWithReference(text, limits);
    expect(result.diagnostics, text).toBeUndefined();
    if (!result.difference) return result;
    const smallest = shrinkModel(text, (candidate) => compareWithReference(candidate, limits).difference !== null);
    expect.fail(`Seed ${seed}, ${compareWithReference(smallest, limits).difference}\n${smallest}`);
  });
  expect(results.filter(({ outcome }) => outcome === 'ended').length).toBeGreaterThan(0.5 * seeds.length);
});

test.each([1, 2, 3])('requests that move within and between long queues keep their order, with seed %i', (seed) => {
  const text = `run until 60 seed ${seed}
resource R[2]
process Job { use R[randint(1, 2)] priority randint(0, 1) by randint(0, 1) for 1; print self }
start Job times 150 as jobs
process Chief { loop { hold 0.25; requeue jobs[randint(1, 150)] to R[randint(1, 2)] priority randint(0, 2) } }
start Chief`;
  expect(compareWithReference(text)).toEqual({ outcome: 'ended', difference: null });
});

test.each([1, 2, 3])('a `use all` hands over to the same and to other requests, with seed %i', (seed) => {
  const text = `run until 80 seed ${seed}
resource A capacity 2; resource B capacity 2; resource C
process Job {
  loop {
    hold randint(0, 6)
    choose {
      0.6: use all(A, B) units randint(1, 2) for 1
      0.1: use all(B, A) for 1
      0.1: use all(A, B, C) for 1
      0.1: use any(A, B) for 1
      else: use B for 1
    }
    print self
  }
}
start Job times 8`;
  expect(compareWithReference(text)).toEqual({ outcome: 'ended', difference: null });
});
