import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareRuns } from '../../../engine/experiment/compare/compare.ts';
import { runSynchronously } from '../../../engine/experiment/run-synchronously.ts';
import { WhatIfSampler } from '../../../engine/experiment/what-if/sampling.ts';
import { createSliderScale, getSliderOffset, getSliderValue } from '../../../engine/experiment/what-if/sliders.ts';
import { checkSource } from '../../../engine/frontends/registry.ts';

const BANK = {
  text: `run until 300
param tellers = 3
param service = 2.5
param unused = 1
resource Teller capacity tellers
process Client { use Teller for exponential(service) }
source Door every exponential(1) { start Client }`,
};
const SHOP = {
  language: 'gpss',
  text: `Service EQU 8
  GENERATE 10,5
  QUEUE Line
  SEIZE Barber
  DEPART Line
  ADVANCE Service,4
  RELEASE Barber
  TERMINATE 1
  START 100`,
};
const REPLICATION_COUNT = 12;

const checkRequest = (request) => checkSource(request, request.overrides).model;
const createRequest = (source, set) => ({ ...source, overrides: { set, replications: REPLICATION_COUNT } });
const runRequest = (request) => runSynchronously(checkRequest(request), request);
const createPair = (source, set) => ({ baseline: createRequest(source, []), scenario: createRequest(source, set) });

/** With a `sliceMs` of 0, each slice after the first adds one replication. */
function collectSlices(pair, sampler = new WhatIfSampler(checkRequest)) {
  const slices = [];
  do slices.push(sampler.sampleSlice({ ...pair, sliceMs: 0 }));
  while (!slices.at(-1).isComplete);
  return slices;
}

describe.each([
  ['plab', BANK, 'service', ['2', '2.7']],
  ['GPSS', SHOP, 'Service', ['9', '7']],
])('a %s model', (_, source, name, values) => {
  test('has the figures of ordinary runs and of their comparison, after another scenario was interrupted', () => {
    const sampler = new WhatIfSampler(checkRequest);
    sampler.sampleSlice({ ...createPair(source, [[name, values[0]]]), sliceMs: 0 });
    const pair = createPair(source, [[name, values[1]]]);
    const slices = collectSlices(pair, sampler);
    const runs = [pair.baseline, pair.scenario].map((request, id) => ({ id, name: '', ...runRequest(request) }));
    const { baseline, scenario, differences } = slices.at(-1);
    expect(baseline.metrics).toEqual(runs[0].result.metrics);
    expect(scenario.metrics).toEqual(runs[1].result.metrics);
    const expected = compareRuns(runs).comparisons[0].metrics.filter(({ headline }) => headline);
    expect(expected.some(({ verdict }) => verdict === 'higher' || verdict === 'lower')).toBe(true);
    for (const { name, difference, halfWidth, p, verdict } of expected)
      expect(differences).toContainEqual({ name, difference, halfWidth, p, verdict });
  });

  test('has equal counts and no verdict in a partial sample, even if the baseline is complete', () => {
    const sampler = new WhatIfSampler(checkRequest);
    collectSlices(createPair(source, []), sampler);
    const [first] = collectSlices(createPair(source, [[name, values[0]]]), sampler);
    expect([first.baseline.replications, first.scenario.replications]).toEqual([2, 2]);
    expect(new Set(first.differences.map(({ verdict }) => verdict))).toEqual(new Set([null]));
  });
});

test('a parameter without effect gives the verdict same', () => {
  const { differences } = collectSlices(createPair(BANK, [['unused', '2']])).at(-1);
  expect(new Set(differences.map(({ verdict }) => verdict))).toEqual(new Set(['same']));
});

test('a deterministic model completes in one slice, with an exact difference', () => {
  const slices = collectSlices(createPair({ text: 'run until 1\nparam a = 2\noutput y = a * a' }, [['a', '3']]));
  expect(slices).toHaveLength(1);
  expect(slices[0].differences).toMatchObject([{ name: 'y', difference: 5, halfWidth: 0 }]);
});

test('a failed scenario ends sampling, and a failed baseline does not', () => {
  const createSource = (index) => ({
    text: `run until 5\nparam index = ${index}\nparam cells = [1, 2]\nvar x = 0\nvar i = index
process P { x = uniform(0, cells[i]) }\nstart P\noutput y = x`,
  });
  const failed = collectSlices(createPair(createSource(1), [['index', '3']]));
  expect(failed).toMatchObject([{ scenario: { failure: { replication: 1 } }, differences: [] }]);
  expect(collectSlices(createPair(createSource(3), [['index', '1']])).at(-1)).toMatchObject({
    baseline: { failure: { replication: 1 } },
    scenario: { failure: null, replications: REPLICATION_COUNT },
  });
});

test.each([
  [3, true, [1, 7]],
  [2.5, false, [0.7, 5]],
  [485, true, [125, 975]],
  [0.03, false, [0.008, 0.06]],
  [-2, true, [-6, -1]],
  [0, false, [0, 1]],
])('the slider of %d (integer: %s) covers %j', (origin, isInteger, expected) => {
  const scale = createSliderScale(origin, isInteger);
  expect([scale.minOffset, scale.maxOffset].map((offset) => getSliderValue(scale, offset))).toEqual(expected);
});

test('every slider offset maps to a value of the same sign and back', () => {
  const checkScale = (origin) => {
    const scale = createSliderScale(origin, false);
    for (let offset = scale.minOffset; offset <= scale.maxOffset; offset++) {
      const value = getSliderValue(scale, offset);
      expect([Math.sign(value), getSliderOffset(scale, value) + 0]).toEqual([1, offset]);
    }
  };
  fc.assert(fc.property(fc.double({ min: 1e-9, max: 1e12, noNaN: true }), checkScale), { seed: 1, numRuns: 40 });
});
