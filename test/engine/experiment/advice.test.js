import { describe, expect, test } from 'vitest';
import { formatNotice } from '../../../engine/experiment/run-json.ts';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { listNoticeCodes, findRunMetric, buildQueueModel, runExperiment } from './runs.js';

const listOverloaded = (text, overrides) =>
  runExperiment(text, overrides).result.warnings.flatMap(({ code, params }) =>
    code === 'overload' ? params.name : [],
  );
const findAdvice = (run, expectedCode) => run.result.advice.find(({ code }) => code === expectedCode);

const buildTandemModel = (second, run = 'until 2000 replications 5', clause = '') => `run ${run}
resource A
resource B
process Job { use A for exponential(0.6); use B ${clause} for exponential(${second}) ${clause && 'else { exit }'} }
source Door every exponential(1) { start Job }`;

const buildNetModel = (delay) => `run until 2000
place Inbox queue
place Done queue
transition Arrive type T to Inbox delay exponential(1)
transition Serve type T from Inbox to Done delay exponential(${delay})`;

describe('overload', () => {
  test.each([
    [
      'a plain queue just over its capacity, in a short run',
      buildQueueModel({ every: 'exponential(0.98)', run: 'until 50' }),
      'R',
    ],
    ['a plain queue at load 1', buildQueueModel({ every: 'exponential(1)' }), 'R'],
    ['the slow stage of a line', buildTandemModel(1.3), 'B'],
    ['the slow stage in one replication', buildTandemModel(1.5, 'until 2000'), 'B'],
    ['a run that stops on a count', `${buildTandemModel(1.5, 'seed 1')}\nstop when Job.finished >= 1000`, 'B'],
    ['a stage just over its capacity, in a short run', buildTandemModel(1.02, 'until 50'), 'B'],
    ['a stage at load 1', buildTandemModel(1, 'until 50'), 'B'],
    ['only the first of two slow stages', buildTandemModel(1.1, 'until 50').replace('0.6', '2'), 'A'],
    // 0.3 × 3.4 = 1.02
    ['a branch', buildTandemModel(3.4, 'until 50').replace(/use B.*\)/, 'choose { 0.3: $&; 0.7: hold 9 }'), 'B'],
    // 0.6 + 0.41 × 1
    [
      'a rework',
      buildTandemModel(0.5, 'until 50').replace('use B', 'if chance(0.41) { seize A; hold 1; release A }; use B'),
      'A',
    ],
    [
      'two flows together',
      `${buildTandemModel(0.7, 'until 50')}\nprocess Rush { use B for 1 }\nsource S every 3 { start Rush }`,
      'B',
    ],
    ['a place', buildNetModel(1.5), 'Inbox'],
    [
      'a line without draws',
      'run until 480\nresource R\nprocess P { hold 1; use R for 12 }\nsource S every 10 { start P }',
      'R',
    ],
    [
      'a list',
      `run until 1000
       list Jobs of Job
       process Job { wait in Jobs }
       process Worker { loop { hold exponential(2); activate Jobs.first } }
       start Worker
       source Door every exponential(1) { start Job }`,
      'Jobs',
    ],
  ])('is reported for %s', (_, text, name) => expect(listOverloaded(text)).toEqual([name]));

  test.each([
    ['a regular queue at load 1', buildQueueModel({ every: '0.3', service: '0.1 + 0.2' })],
    [
      'a regular line at load 1',
      'run until 50\nresource R\nprocess P { hold 1; use R for 2 }\nsource S every 2 { start P }',
    ],
    // 0.7 × 1.4 = 0.98
    [
      'a stage that some leave before',
      buildTandemModel(1.4, 'until 50').replace('use B', 'if chance(0.3) { exit }; use B'),
    ],
    ['a stage whose capacity is raised', buildTandemModel(1.5).replace('use A', 'B.capacity = 2; use A')],
    ['a limited queue', buildQueueModel({ every: 'exponential(0.5)', resource: 'queue 5000' })],
    ['a queue whose customers give up', buildTandemModel(2, 'until 300', 'timeout 1000')],
    ['a queue whose customers balk', buildTandemModel(2).replace('use A', 'if B.queue > 100 { exit }; use A')],
    ['a batch that is worked off', buildTandemModel(2, 'seed 1').replace('{ start', 'limit 500 { start')],
    ['a place that collects what has left the net', buildNetModel(0.5)],
    [
      'a closed system',
      'run until 200\nresource R\nprocess M { loop { hold exponential(500); use R for 5 } }\nstart M times 1000',
    ],
  ])('is not reported for %s', (_, text) => expect(listOverloaded(text)).toEqual([]));

  test.each(['until 30', 'until 300', 'until 3000', 'until 100 replications 20'])(
    'is not reported at load 0.95, run %s',
    (run) => {
      for (let seed = 1; seed <= 10; seed++) expect(listOverloaded(buildTandemModel(0.95, run), { seed })).toEqual([]);
    },
  );
});

describe('a warm-up', () => {
  // The backlog of 200 shrinks by 0.5 in a unit of time.
  const backlog = `${buildQueueModel({ every: 'exponential(2)', run: 'until 4000 replications 10' })}\nstart Job times 200`;

  test('is suggested to outlast a backlog, and no longer once it is set', () => {
    const { time } = findAdvice(runExperiment(backlog), 'warm-up').params;
    expect(time).toBeGreaterThanOrEqual(400);
    // MSER may drop some settled batches too, but most of the run stays.
    expect(time).toBeLessThanOrEqual(1000);
    expect(runExperiment(backlog, { warmup: time }).result.advice).toEqual([]);
  });

  test('is not suggested where the run is too short to settle', () => {
    expect(listNoticeCodes(runExperiment(backlog, { until: 300 }).result.advice)).toEqual(['unsettled']);
  });

  test('is not suggested for a queue that goes on rising, too slowly to be called overloaded', () => {
    const rising = buildTandemModel(1.05, 'until 480 replications 20').replace(
      'use A',
      'if A.queue > 50 { exit }; use A',
    );
    for (let seed = 1; seed <= 10; seed++)
      expect(findAdvice(runExperiment(rising, { seed }), 'warm-up')).toBeUndefined();
  });
});

test('one long run gets batch-means intervals that hold the true values', () => {
  const run = runExperiment(buildQueueModel({ run: 'until 200000 warmup 1000' }));
  expect(listNoticeCodes(run.result.advice)).toEqual(expect.arrayContaining(['one-replication', 'batch-means']));
  for (const [name, truth] of [
    ['R.utilization', 0.7],
    ['R.wait.mean', 7 / 3],
    ['Job.live.mean', 7 / 3],
  ]) {
    const { mean, halfWidth, batchHalfWidth } = findRunMetric(run, name);
    expect(halfWidth).toBeNull();
    expect(Math.abs(mean - truth)).toBeLessThan(1.5 * batchHalfWidth);
    expect(batchHalfWidth).toBeLessThan(0.1 * truth);
  }
});

test('one short run gets no batch-means intervals', () => {
  const { metrics } = runExperiment(buildQueueModel({ run: 'until 480' })).result;
  expect(metrics.filter(({ batchHalfWidth }) => batchHalfWidth)).toEqual([]);
});

describe('theory', () => {
  const run = 'until 20000 warmup 500 replications 10';

  test.each([
    ['M/M/1', buildQueueModel({ run })],
    ['M/M/3', buildQueueModel({ run, every: 'exponential(0.4)', resource: 'capacity 3' })],
    ['M/M/3/7', buildQueueModel({ run, every: 'exponential(0.3)', resource: 'capacity 3 queue 4' })],
    ['M/M/2/2', buildQueueModel({ run, resource: 'capacity 2 queue 0' }).replace('{ exit }', '{ print 1 }')],
    ...[
      '1',
      'erlang(3, 1)',
      '1 ± 0.8',
      'triangular(0, 0.5, 2)',
      'discrete(0.5: 0.8, 3: 0.2)',
      'pareto(5, 0.8)',
      'gamma(0.5, 2)',
      'randint(0, 2)',
    ].map((service) => ['M/G/1', buildQueueModel({ run, service })]),
    [
      'M/M/1',
      `run ${run}
       param mean = 0.5
       resource R
       tally T
       process Job { let came = time; seize R; hold exponential(mean); release R; record time - came in T }
       source Door rate 1.2 { start Job }`,
    ],
  ])('for %s agrees with the simulation (%#)', (system, text) => {
    const { result } = runExperiment(text);
    expect(result.advice.at(-1).params.system).toBe(system);
    const known = result.metrics.filter(({ theory }) => theory !== undefined);
    expect(known).toHaveLength(6);
    for (const { mean, halfWidth, theory } of known) expect(Math.abs(mean - theory)).toBeLessThanOrEqual(2 * halfWidth);
  });

  test.each([
    ['regular arrivals', buildQueueModel({ every: '2' })],
    ['an overload', buildQueueModel({ every: 'exponential(0.9)' })],
    ['several servers with general service', buildQueueModel({ service: '1', resource: 'capacity 2' })],
    ['a service that can be negative', buildQueueModel({ service: 'normal(1, 1)' })],
    ['a service that depends on the state', buildQueueModel({ service: 'exponential(1 / (1 + R.queue))' })],
    ['balking', buildQueueModel().replace('use R', 'if R.queue > 3 { exit }; use R')],
    ['another order of service', buildQueueModel().replace('use R', 'use R by random()')],
    ['batch arrivals', buildQueueModel({ every: 'exponential(5)' }).replace('start Job', 'start Job; start Job')],
    ['a capacity that changes', buildQueueModel().replace('use R', 'R.capacity = 2; use R')],
    ['a second stage', buildTandemModel(0.5)],
  ])('is not offered for %s', (_, text) => {
    expect(runExperiment(text).result.metrics.filter(({ theory }) => theory !== undefined)).toEqual([]);
  });
});

test('corrected delays and blocked processes give warnings with line numbers', () => {
  const { result } = runExperiment(`resource R
    var open = false
    process Keeper { seize R; hold 0 - 1; wait until open }
    process Guest { hold 2; seize R }
    start Keeper
    start Guest times 2`);
  expect(result.warnings.map((warning) => formatNotice(warning, createTranslator('en'))).sort()).toEqual([
    expect.stringMatching(/^Line 3: a negative delay .*occurrences: 1/),
    expect.stringMatching(/^Line 3: still waiting for a condition .*Keeper#1/),
    expect.stringMatching(/^Line 4: still waiting for R .*Guest#1, Guest#2 \(replication 1, time 2\)/),
  ]);
  expect(result.stuck).toMatchObject([{ replication: 1, time: 2 }]);
});
