import { expect, test } from 'vitest';
import { checkTies } from '../../../main/experiments/ties.ts';
import { currentThread } from '../../../main/runner/task.ts';
import { buildQueueModel } from '../../engine/experiment/runs.js';
import { requireValidModel } from '../../support/simulate.js';

const runTieCheck = (text) => checkTies(requireValidModel(text), text, currentThread);
const listSensitiveMetrics = ({ metrics }) => metrics.filter(({ sensitive }) => sensitive).map(({ name }) => name);

/** An arrival simultaneous with a departure is refused or served depending on the tie order. */
const createLossModel = (every, service, priority = '') => `run until 1000
resource R queue 0
process Job ${priority} { use R for ${service} else { exit } }
source Door every ${every} { start Job }`;

test('a model in continuous time is clean', async () => {
  expect(await runTieCheck(buildQueueModel())).toMatchObject({ outcome: 'clean', metrics: [], collisions: [] });
});

test('a departure that meets an arrival decides the refusals, and the steps are named', async () => {
  const report = await runTieCheck(createLossModel('2', '2'));
  expect(report.outcome).toBe('sensitive');
  expect(report.metrics.find(({ name }) => name === 'R.refused')).toMatchObject({
    sensitive: true,
    written: { mean: 0 },
    reversed: { mean: 250 },
  });
  expect(listSensitiveMetrics(report)).not.toContain('Job.created');
  expect(report.collisions[0]).toMatchObject({
    time: 4,
    first: { name: 'Job', line: 3, text: expect.stringContaining('use R') },
  });
});

test('tie sensitivity is detected in a stochastic model', async () => {
  expect(listSensitiveMetrics(await runTieCheck(createLossModel('randint(1, 3)', 'randint(1, 3)')))).toContain(
    'R.refused',
  );
});

const createTwoProcessModel = (priority) => `run until 500
resource R
process A ${priority} { use R for exponential(0.3) }
process B { use R for exponential(0.3) }
source S every 1 { start A; start B }`;

test('a priority settles the tie', async () => {
  expect(listSensitiveMetrics(await runTieCheck(createTwoProcessModel('')))).toEqual(
    expect.arrayContaining(['A.life.mean', 'B.life.mean']),
  );
  expect((await runTieCheck(createTwoProcessModel('priority 1'))).outcome).toBe('clean');
});

test('an order that only hands the same random numbers to other processes shifts nothing', async () => {
  const report = await runTieCheck(`run until 200
    resource R
    process Job(size) { use R for size }
    source S every 1 { start Job(exponential(0.3)); start Job(exponential(0.3)) }`);
  expect(report.outcome).toBe('unshifted');
});

test('ties that change only the printing are harmless', async () => {
  const report = await runTieCheck('process P { hold 1; print self }\nstart P times 3');
  expect(report).toMatchObject({ outcome: 'harmless', logDiffers: true });
});

test('a model that fails in another order depends on it; one that fails as written is not judged', async () => {
  const text = 'var ready = false\nprocess A { ready = true }\nprocess B { assert ready }\n';
  const report = await runTieCheck(`${text}start A\nstart B`);
  expect(report.outcome).toBe('sensitive');
  expect(report.failures[0]).toMatchObject({ order: 'reversed', line: 3 });
  expect(await runTieCheck(`${text}start B\nstart A`)).toEqual({ failure: expect.objectContaining({ line: 3 }) });
});
