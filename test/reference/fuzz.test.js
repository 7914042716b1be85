import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateRandomModel } from './generate/model.js';
import { generateMutatedModel } from './generate/mutate.js';
import { runFuzzCase } from './fuzz-case.js';
import { listSeeds } from './seeds.js';

const written = readdirSync('test/cases', { recursive: true })
  .filter((name) => name.endsWith('.plab'))
  .sort()
  .map((name) => readFileSync(`test/cases/${name}`, 'utf8'));

const generated = Array.from({ length: 60 }, (_, seed) =>
  generateRandomModel(seed, { features: { nets: seed % 3 === 0 } }),
);

test.each([
  ['written', written, 700],
  ['generated', generated, 300],
])('a mutated %s model yields a result or a diagnostic, never an exception', (_, models, count) => {
  const outcomes = new Set();
  for (const seed of listSeeds(0, count)) {
    const text = generateMutatedModel(seed, models);
    expect(() => outcomes.add(runFuzzCase(text)), `Seed ${seed}:\n${text}`).not.toThrow();
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['rejected', 'failed', 'ended']));
});
