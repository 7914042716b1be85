import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ResultAccumulator } from '../../../engine/experiment/result-accumulator.ts';
import { checkReproduction } from '../../../engine/experiment/reproduction.ts';
import { listReplicationEnds, createValueReader } from '../../../engine/experiment/values.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';
import { requireValidModel } from '../../support/simulate.js';
import { listNoticeCodes, findRunMetric, buildQueueModel, runExperiment, omitElapsedTime } from './runs.js';

/** Splits the replications into batches of `sizes`, and adds each round of batches in the order of `sortKeys`. */
function runInBatches(model, simulator, request, sizes, sortKeys) {
  const accumulator = new ResultAccumulator(model, request);
  for (let first = 1; !accumulator.finished;) {
    const round = [];
    for (let count; first <= accumulator.targetCount; first += count) {
      count = Math.min(sizes[round.length % sizes.length], accumulator.targetCount - first + 1);
      round.push({ place: sortKeys[round.length % sortKeys.length], batch: simulator.run({ first, count }) });
    }
    for (const { batch } of round.sort((a, b) => a.place - b.place)) accumulator.add(batch);
  }
  return accumulator.finish();
}

const FAILS_SOMETIMES = `run until 20 replications 40
tally T from 0 to 1 step 0.25
source S every 1 { record random() in T; assert random() > 0.004 }`;

test.each([
  ['a queue', buildQueueModel({ run: 'until 50 replications 30' }), undefined],
  ['a run to a precision', buildQueueModel({ run: 'until 50' }), { metric: 'R.utilization', percent: 6 }],
  ['a model that fails in some replications', FAILS_SOMETIMES, undefined],
])('%s gives the same result for any batch sizes and order', async (_, text, precision) => {
  const model = requireValidModel(text);
  const simulator = createSimulator(model);
  const expected = omitElapsedTime(runExperiment(text, {}, precision));
  const createArrayArbitrary = (max) => fc.array(fc.integer({ min: 1, max }), { minLength: 1 });
  const property = fc.property(createArrayArbitrary(12), createArrayArbitrary(100), (sizes, sortKeys) => {
    expect(
      omitElapsedTime(runInBatches(model, simulator, { text, overrides: {}, precision }, sizes, sortKeys)),
    ).toEqual(expected);
  });
  await fc.assert(property, { seed: 4, numRuns: 15 });
});

test('a failed run keeps the replications before the failure', () => {
  const { result } = runExperiment(FAILS_SOMETIMES);
  expect(result.failure.replication).toBe(result.replications + 1);
});

test('a run to a precision reaches it, without going far beyond', () => {
  const { mean, halfWidth, n } = findRunMetric(
    runExperiment(buildQueueModel(), {}, { metric: 'R.wait.mean', percent: 5 }),
    'R.wait.mean',
  );
  expect(n).toBeGreaterThan(10);
  expect(halfWidth / mean).toBeLessThanOrEqual(0.05);
  expect(halfWidth / mean).toBeGreaterThan(0.03);
});

test('a rare event that has not happened yet does not count as known to be 0', () => {
  const text = 'counter rare\nprocess P { if chance(0.01) { rare += 1 } }\nstart P';
  expect(findRunMetric(runExperiment(text, { replications: 10 }), 'rare').mean).toBe(0);
  const { mean, halfWidth } = findRunMetric(runExperiment(text, {}, { metric: 'rare', percent: 30 }), 'rare');
  expect(Math.abs(mean - 0.01)).toBeLessThan(1.5 * halfWidth);
});

test('a precision out of reach ends with a warning, and one for an unknown metric is refused', () => {
  const text = buildQueueModel({ run: 'until 2' });
  const { result } = runExperiment(text, {}, { metric: 'R.utilization', percent: 0.001 });
  expect([result.replications, listNoticeCodes(result.warnings)]).toEqual([10_000, ['precision-missed']]);
  const precision = { metric: 'R.speed', percent: 5 };
  expect(new ResultAccumulator(requireValidModel(text), { text, overrides: {}, precision }).validationError.code).toBe(
    'unknown-metric',
  );
});

test('a model without draws runs once, and says so', () => {
  const { result } = runExperiment(buildQueueModel({ every: '2', service: '1' }));
  expect([result.replications, result.random, listNoticeCodes(result.advice)]).toEqual([1, false, ['runs-once']]);
});

test('a result round-trips through JSON with every value of every replication', () => {
  const text = buildQueueModel({ run: 'until 2 replications 8' });
  const run = runExperiment(text);
  const stored = { result: JSON.parse(JSON.stringify(run.result)), values: run.values };
  expect(stored.result).toEqual(run.result);
  const { replications } = createSimulator(requireValidModel(text)).run({ first: 1, count: 8 });
  const read = createValueReader(stored);
  run.result.metrics.forEach(({ name }, i) =>
    expect([...read(name)]).toEqual(replications.map(({ values }) => values[i])),
  );
  expect(listReplicationEnds(stored)).toEqual(
    replications.map(({ number, end, activations }) => ({ replication: number, ...end, activations, stuck: 0 })),
  );
  expect(
    [runExperiment(text), runExperiment(text, { seed: 2 })].map((run) => checkReproduction(stored, run).verdict),
  ).toEqual(['exact', 'differs']);
});

test('the headline has the outputs, and a share of every kind of figure', () => {
  const { result } = runExperiment(`run until 1
    resource Lane[20]
    tally Gap
    process Car { use Lane[1] for 1 }
    start Car
    output made = Car.created`);
  expect(result.headline).toEqual([
    'made',
    ...[1, 2].flatMap((lane) => ['utilization', 'queue.mean', 'wait.mean'].map((figure) => `Lane[${lane}].${figure}`)),
    'Gap.mean',
    'Car.life.mean',
  ]);
});

test("a net's headline has its servers and its queues", () => {
  const { result } = runExperiment(`run until 1
    place Inbox queue
    place Served
    transition Arrive type T to Inbox delay 1
    transition Serve type T from Inbox to Served delay 1
    transition Leave type T from Served`);
  expect(result.headline).toEqual(['Serve.utilization', 'Inbox.tokens.mean']);
});

test('a measure that was never observed has no curve', () => {
  const { result } = runExperiment(
    'run until 10\ntally seen\ntally unseen\nprocess P { loop { hold 1; record 2 in seen } }\nstart P',
  );
  expect(result.curves.map(({ name }) => name).sort()).toEqual(['P.live', 'seen']);
});
