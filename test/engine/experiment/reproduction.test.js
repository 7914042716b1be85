import { expect, test } from 'vitest';
import { checkReproduction } from '../../../engine/experiment/reproduction.ts';
import { createValueReader } from '../../../engine/experiment/values.ts';
import { BANK, executeModelText } from '../../support/in-process.js';

const METRIC = 'Teller.wait.mean';
const run = await executeModelText();

/** A copy of `run` from `engineVersion`, after `change(copy)`. */
function createSavedRun(engineVersion, change) {
  const copy = structuredClone(run);
  copy.result.engineVersion = engineVersion ?? run.result.engineVersion;
  change(copy);
  return copy;
}

const scaleValue = (factor) => (copy) => void (createValueReader(copy)(METRIC)[1] *= factor);
const scaleSummary = (field) => (copy) => void (copy.result.metrics.find(({ name }) => name === METRIC)[field] *= 0.9);
const removeMetric = (copy) => void (copy.result.metrics = copy.result.metrics.filter(({ name }) => name !== METRIC));

test.each([
  ['nothing', () => {}, 'exact', 'exact'],
  ['the last bit of a value', scaleValue(1 + Number.EPSILON), 'differs', 'rounding'],
  ['the fifth digit of a value', scaleValue(1.0001), 'differs', 'inconclusive'],
  ['a mean', scaleSummary('mean'), 'differs', 'inconclusive'],
  ['a half-width', scaleSummary('halfWidth'), 'differs', 'inconclusive'],
  ['the printed lines', (copy) => void (copy.result.log = ['x']), 'differs', 'inconclusive'],
  ['an end time', (copy) => void (copy.values[0] += 1), 'differs', 'inconclusive'],
])('a change of %s gets its verdict on this engine version and on an earlier one', (_, change, current, earlier) => {
  const verdicts = [undefined, '1'].map((version) => checkReproduction(createSavedRun(version, change), run).verdict);
  expect(verdicts).toEqual([current, earlier]);
});

test('a metric that an earlier engine lacked is no difference, and those that differ are named', () => {
  expect(checkReproduction(createSavedRun('1', removeMetric), run)).toEqual({ verdict: 'exact', differingMetrics: [] });
  expect(checkReproduction(createSavedRun('1', scaleValue(2)), run).differingMetrics).toEqual([METRIC]);
});

test('a negative zero, which stored JSON loses, is no difference', async () => {
  const repeated = await executeModelText(`${BANK}output zero = -1 * 0\n`);
  const saved = { ...repeated, result: JSON.parse(JSON.stringify(repeated.result)) };
  expect(checkReproduction(saved, repeated).verdict).toBe('exact');
});
