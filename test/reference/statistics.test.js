import { expect, test } from 'vitest';
import { checkModelText } from '../../engine/frontends/plab/check.ts';
import { listMeasures } from '../../engine/ir/metrics.ts';
import { compareWithReference } from './compare.js';
import { generateRandomModel } from './generate/model.js';
import { listSeeds } from './seeds.js';

/** Adds a period, and outputs that query the distribution of every level and sample. */
function addStatistics(text, seed) {
  const { model } = checkModelText(text);
  if (!model) return text;
  const outputs = listMeasures(model)
    .filter(({ subjectKind }) => subjectKind !== 'place')
    .flatMap(({ name, shape }, i) => {
      if (shape === 'level') return [`output state${i} = probability(${name}, ${(seed + i) % 3})`];
      if (shape !== 'sample') return [];
      return [
        `output share${i} = within(${name}, ${[0, 1, 0.5, 2][(seed + i) % 4]})`,
        `output quantile${i} = quantile(${name}, ${[0.5, 0.9, 0.25][(seed + i) % 3]})`,
      ];
    });
  return [text, `run period ${[1, 2, 1.5, 5][seed % 4]}`, ...outputs].join('\n');
}

test('distribution queries and statistics by period agree with the reference loop', () => {
  const seeds = listSeeds(70_000, 80);
  let endedCount = 0;
  for (const seed of seeds) {
    const text = addStatistics(generateRandomModel(seed, { features: { nets: seed % 5 === 0 } }), seed);
    const { outcome, difference } = compareWithReference(text);
    expect(difference, `Seed ${seed}:\n${text}`).toBeNull();
    if (outcome === 'ended') endedCount++;
  }
  expect(endedCount).toBeGreaterThan(seeds.length / 2);
});
