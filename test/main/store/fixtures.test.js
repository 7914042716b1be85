// Each directory of test/fixtures holds data stored by a released version. Never edit or regenerate it.
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listReplicationEnds, createValueReader } from '../../../engine/experiment/values.ts';
import { importRuns } from '../../../main/store/archive.ts';
import { createTemporaryDirectory } from '../../support/directories.js';
import { runProclabInProcess } from '../../support/in-process.js';
import { openTemporaryStore } from './stores.js';

/** The number of listed runs. The first six are the same in every version. */
const RUN_COUNTS = { '0.1.0': 6, '0.2.0': 8 };

function copyFixtureDatabase(version) {
  const path = join(createTemporaryDirectory(), 'proclab.db');
  copyFileSync(`test/fixtures/${version}/proclab.db`, path);
  return path;
}

function expectFixtureRuns(runs, version) {
  expect(runs.ids()).toHaveLength(RUN_COUNTS[version]);
  expect(runs.record(1)).toMatchObject({
    title: 'Bank by hand',
    name: 'Вручну',
    notes: '=1+1\n<b>two lines</b>',
    tags: ['лаба 1', 'exact'],
  });
  expect(runs.ids({ search: 'ВРУЧНУ' })).toEqual([1]);
  // The teller is busy for 24 of 31 minutes.
  expect(createValueReader(runs.load(1))('Teller.utilization')[0]).toBeCloseTo(24 / 31, 12);

  const bank = runs.load(2);
  const waits = createValueReader(bank)('Teller.wait.mean');
  const stored = bank.result.metrics.find(({ name }) => name === 'Teller.wait.mean');
  expect(new Set(waits).size).toBe(20);
  expect(waits.reduce((sum, wait) => sum + wait) / 20).toBeCloseTo(stored.mean, 12);
  const maxWait = runs.result(2).metrics.find(({ name }) => name === 'Teller.wait.max');
  expect(maxWait.overall).toBe(Math.max(...createValueReader(bank)('Teller.wait.max')));
  expect(bank.result.curves.map(({ name }) => name)).toContain('Teller.queue');
  expect(bank.result.observations.map(({ name }) => name)).toContain('Teller.wait');

  expect(runs.result(3).request).toEqual({
    text: bank.result.request.text,
    overrides: {
      set: [
        ['tellers', '3'],
        ['Customer.priority', '1'],
      ],
      warmup: 60,
    },
    precision: { metric: 'Teller.utilization', percent: 5 },
  });
  expect(runs.result(4).measures.map(({ subjectKind }) => subjectKind)).toContain('transition');
  expect(listReplicationEnds(runs.load(5))).toMatchObject([{ time: 1, reason: 'exhausted', stuck: 2 }]);
  expect(runs.result(6).failure).toMatchObject({ line: 6, time: 2.5, process: 'P#1', log: ['before'] });
}

describe.each(readdirSync('test/fixtures'))('what version %s stored', (version) => {
  const archive = `test/fixtures/${version}/runs.plabruns`;

  test('the database opens whole, with its deleted run, draft and settings', () => {
    const { runs, state } = openTemporaryStore(copyFixtureDatabase(version));
    expectFixtureRuns(runs, version);
    runs.undelete([7]);
    expect(runs.record(7).name).toBe('Deleted');
    expect(state.entries('window.draft.')[0][1].text).toBe('model "Чернетка"\nrun until 10\n');
    expect(state.get('window.preferences').theme).toBe('dark');
  });

  test('the exported runs import completely, and are duplicates of the database’s runs', async () => {
    const { runs } = openTemporaryStore();
    await importRuns(runs, [archive]);
    expectFixtureRuns(runs, version);
    expect(await importRuns(openTemporaryStore(copyFixtureDatabase(version)).runs, [archive])).toEqual({
      added: [],
      duplicates: RUN_COUNTS[version],
    });
  });

  test('every run reproduces on this engine', async () => {
    const db = copyFixtureDatabase(version);
    for (const id of openTemporaryStore(db).runs.ids().map(String)) {
      const outcome = await runProclabInProcess(['runs', 'rerun', id, '--threads', '1', '--json', '--db', db]);
      expect([outcome.status, outcome.json()]).toMatchObject([0, { reproduced: true, differingMetrics: [] }]);
    }
  });

  test('the runs are shown and compared', async () => {
    const db = copyFixtureDatabase(version);
    const runCli = (...args) => runProclabInProcess([...args, '--db', db]);
    expect((await runCli('runs', 'show', '1')).stdout).toContain('0.774');
    expect((await runCli('runs', 'show', '5')).stdout).toContain('still waiting for B');
    expect((await runCli('runs', 'show', '6')).stderr).toContain('x = 1 / x');
    const [{ metrics }] = (await runCli('compare', '2', '3', '--json')).json().comparisons;
    expect(metrics['Teller.utilization'].verdict).toBe('lower');
  });
});

describe.each(['database', 'exports'])('the GPSS run, periods and experiments in the %s of version 0.2.0', (source) => {
  async function openFixture() {
    const db = source === 'database' ? copyFixtureDatabase('0.2.0') : join(createTemporaryDirectory(), 'proclab.db');
    const runCli = async (...args) => (await runProclabInProcess([...args, '--json', '--db', db])).json();
    if (source === 'exports')
      for (const kind of ['runs', 'experiments']) await runCli(kind, 'import', `test/fixtures/0.2.0/${kind}.plabruns`);
    return runCli;
  }

  test('the runs keep their figures', async () => {
    const runCli = await openFixture();
    const [shifts, gpss] = await runCli('runs', '--sort', 'id', '--order', 'desc');
    // The fifth transaction arrives at 50 and leaves at 54.
    expect(await runCli('runs', 'show', String(gpss.id))).toMatchObject({ end: { time: 54 } });
    // One job is served throughout, by one unit and then by one of two.
    const { periods } = await runCli('runs', 'show', String(shifts.id));
    expect(periods.metrics.find(({ name }) => name === 'Desk.utilization').means).toEqual([1, 0.5]);
  });

  test('the experiments keep their answers', async () => {
    const runCli = await openFixture();
    expect(await runCli('experiments')).toContainEqual(expect.objectContaining({ id: 1, name: 'Серія 1' }));
    // The cost is (a - 2)² + 3 b, with noise below 0.001.
    const sweep = await runCli('experiments', 'show', '1');
    expect(sweep.scenarios.map(({ metrics }) => Math.round(metrics.cost.mean))).toEqual([4, 3, 4]);
    const { terms } = (await runCli('experiments', 'show', '2')).responses.cost;
    expect(terms.slice(0, 3).map(({ coefficient }) => Math.round(coefficient))).toEqual([5, -2, 3]);
    expect((await runCli('experiments', 'show', '3')).best.values).toEqual({ a: 2, b: 1 });
  });
});
