import { expect, test } from 'vitest';
import { compareWithReference } from './compare.js';
import { generateRandomModel } from './generate/model.js';
import { shrinkModel } from './generate/shrink.js';
import { listSeeds } from './seeds.js';

const resources = { resources: true, printing: true };
const nothingCancelled = Object.fromEntries(
  ['simula', 'elses', 'timeouts', 'interrupts', 'preemption', 'limits', 'procedures', 'continuous'].map((name) => [
    name,
    false,
  ]),
);

test.each([
  ['any features', 0, 250, {}],
  ['contention', 1e6, 60, { features: { ...resources, priorities: true, preemption: true, timeouts: true } }],
  ['conditions', 2e6, 60, { features: { conditions: true, variables: true, arrays: true, references: true } }],
  ["Simula's operators", 3e6, 60, { features: { simula: true, references: true, priorities: true, printing: true } }],
  ['nets', 4e6, 60, { features: { nets: true, variables: true } }],
  ['dozens of processes', 5e6, 30, { crowd: 12 }],
  ['long runs, in which rows are reused', 7e6, 15, { length: 60, features: { references: true, stops: false } }],
  ['crowds that share instants, and no cancelling', 10e6, 30, { crowd: 20, features: nothingCancelled }],
  ['many process types', 8e6, 15, { size: 8 }],
  ['many process types that are alike', 9e6, 15, { size: 8, alike: true }],
  ['hundreds of processes', 6e6, 10, { crowd: 100 }],
])('the compiled kernel does what the literal loop does, on models with %s', (_, first, count, options) => {
  const limits = { steps: 10_000 * (options.crowd ?? options.length ?? options.size ?? 1) };
  const seeds = listSeeds(first, count);
  const results = seeds.map((seed) => {
    const text = generateRandomModel(seed, options);
    const result = compareWithReference(text, limits);
    expect(result.diagnostics, text).toBeUndefined();
    if (!result.difference) return result;
    const smallest = shrinkModel(text, (candidate) => compareWithReference(candidate, limits).difference !== null);
    expect.fail(`Seed ${seed}, ${compareWithReference(smallest, limits).difference}\n${smallest}`);
  });
  expect(results.filter(({ outcome }) => outcome === 'ended').length).toBeGreaterThan(0.7 * seeds.length);
});
