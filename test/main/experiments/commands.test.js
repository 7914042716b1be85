import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { LAUNCHER, runProclab, spawnService } from '../../support/built.js';
import { createTemporaryDirectory } from '../../support/directories.js';
import { BANK } from './bank.js';

let cwd;
const runCli = (...args) => runProclab(['--db', 'runs.db', ...args], { cwd });
const runCliJson = async (...args) => (await runCli(...args, '--json')).json();
const getScenarioResults = ({ scenarios }) => scenarios.map(({ values, metrics }) => ({ values, metrics }));

beforeEach(() => {
  cwd = createTemporaryDirectory();
  writeFileSync(join(cwd, 'bank.plab'), BANK);
});

test('a sweep finds how many tellers keep the wait under 2, and its runs can be compared', async () => {
  const question = ['--minimize', 'tellers', '--where', 'teller.wait.mean < 2'];
  const sweep = await runCliJson('sweep', 'bank.plab', '--vary', 'Tellers=2..5', ...question);
  const [two, three, four, five] = sweep.scenarios;
  expect(sweep).toMatchObject({ ran: 4, best: four.id, rivals: [] });
  expect([two.overloaded, three.overloaded, three.constraints]).toEqual([true, false, 'broken']);

  const standalone = await runCliJson('run', 'bank.plab', '--set', 'tellers=4', '--no-save');
  expect(standalone.metrics['Teller.wait.mean']).toMatchObject(four.metrics['Teller.wait.mean']);

  const { comparisons } = await runCliJson('compare', String(four.id), `#${five.id}`, String(three.id));
  expect(comparisons).toMatchObject([
    { id: five.id, paired: true, metrics: { 'Teller.wait.mean': { verdict: 'lower' } } },
    { id: three.id, metrics: { 'Teller.wait.mean': { verdict: 'higher' }, 'Customer.created': { verdict: 'same' } } },
  ]);
  expect((await runCli('compare', String(four.id), String(five.id))).stdout).toMatch(/Teller\.wait\.mean .*±.* lower/);
});

test('--tag labels the scenarios that were already saved, and no other run', async () => {
  const sweep = (values, tag) =>
    runCliJson(
      'sweep',
      'bank.plab',
      '--vary',
      `tellers=${values}`,
      '--until',
      '600',
      '--replications',
      '2',
      '--tag',
      tag,
    );
  await sweep('3,4', 'first');
  expect(await sweep('4,5', 'second')).toMatchObject({ ran: 1 });
  expect((await runCliJson('runs', '--all', '--sort', 'name')).map(({ name, tags }) => [name, tags])).toEqual([
    ['tellers = 3', ['first']],
    ['tellers = 4', ['first', 'second']],
    ['tellers = 5', ['second']],
  ]);
});

test('a scenario whose waits never end does not win by its mean wait', async () => {
  const text = `param forks = 2
    resource Fork capacity forks
    process Diner { seize Fork; hold 1; seize Fork; hold 5 }
    start Diner times 3`;
  writeFileSync(join(cwd, 'diners.plab'), text);
  const { best, scenarios } = await runCliJson(
    'sweep',
    'diners.plab',
    '--vary',
    'forks=3,4',
    '--minimize',
    'Fork.wait.mean',
  );
  const [three, four] = scenarios;
  expect([three.stuck, three.metrics['Fork.wait.mean'].mean, best]).toEqual([true, 0, four.id]);
  const { warnings } = await runCliJson('compare', String(three.id), String(four.id));
  expect(warnings).toMatchObject(['deadlock', 'stuck'].map((code) => ({ code, params: { id: three.id } })));
});

test('a killed sweep keeps what finished, and resumes', async () => {
  const sweep = ['sweep', 'bank.plab', '--vary', 'tellers=3..42', '--replications', '2', '--threads', '1'];
  const child = spawn(process.execPath, [LAUNCHER, '--db', 'runs.db', ...sweep, '--until', '9000'], {
    cwd,
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  await vi.waitFor(async () => expect((await runCliJson('runs', '--all')).length).toBeGreaterThan(0), {
    timeout: 60_000,
  });
  child.kill('SIGKILL');
  await exited;
  const savedCount = (await runCliJson('runs', '--all')).length;
  const resumed = await runCliJson(...sweep, '--until', '9000');
  expect(resumed.ran).toBe(40 - savedCount);
  expect(new Set(resumed.scenarios.map(({ id }) => id)).size).toBe(40);
});

const hasParallel = spawnSync('parallel', ['--version'], { encoding: 'utf8' }).stdout?.includes('GNU parallel');

test.skipIf(!hasParallel)('shards run by GNU parallel and imported give the results of one machine', async () => {
  const sweep = ['sweep', 'bank.plab', '--vary', 'tellers=3..5', '--vary', 'service=2,2.5'];
  const runParallel = (...args) =>
    execFileSync(
      'parallel',
      ['--will-cite', '-j2', '-q', process.execPath, LAUNCHER, '--db', 'shard{}.db', ...args, ':::', '1', '2', '3'],
      { cwd, env: { ...process.env, PARALLEL_HOME: cwd } },
    );
  runParallel(...sweep, '--shard', '{}/3');
  runParallel('runs', 'export', '-o', 'shard{}.plabruns');
  await runCli('runs', 'import', 'shard1.plabruns', 'shard2.plabruns', 'shard3.plabruns');

  const merged = await runCliJson(...sweep);
  const unsharded = (await runProclab([...sweep, '--json', '--db', 'whole.db'], { cwd })).json();
  expect([merged.ran, unsharded.ran]).toEqual([0, 6]);
  expect(getScenarioResults(merged)).toEqual(getScenarioResults(unsharded));
});

test('a scenario that cannot run fails only its own row', async () => {
  const { status, json: runCliJson } = await runCli('sweep', 'bank.plab', '--vary', 'service=1,true,-1,2', '--json');
  expect(status).toBe(1);
  expect(runCliJson().scenarios.map(({ error }) => error)).toEqual([
    null,
    expect.any(String),
    expect.any(String),
    null,
  ]);
});

test.each([
  [['sweep', 'bank.plab', '--vary', 'clerks=1..2'], 2, 'unknown-factor'],
  [['sweep', 'bank.plab', '--vary', 'tellers=1..2', '--minimize', 'wait'], 2, 'unknown-metric'],
  [['sweep', 'bank.plab', '--vary', 'tellers=1..2', '--shard', '0/2'], 2, 'bad-shard'],
  [['sweep', 'bank.plab', '--vary', 'tellers=1..200', '--vary', 'service=1..200'], 2, 'too-many'],
  [['compare', '1', '2'], 2, 'no-such-run'],
])('%j is refused', async (args, status, code) => {
  const outcome = await runCli(...args, '--json');
  expect([outcome.status, outcome.json().error.code]).toEqual([status, code]);
});

test('ties lists the sensitive metrics, and none for a model without ties', async () => {
  writeFileSync(
    join(cwd, 'tied.plab'),
    BANK.replace(/exponential\(.*?\)/g, '2')
      .replace('capacity tellers', 'queue 0')
      .replace('for 2', 'for 2 else { exit }'),
  );
  expect((await runCliJson('ties', 'tied.plab')).sensitive).toContain('Teller.refused');
  expect(await runCliJson('ties', 'bank.plab')).toMatchObject({ sensitive: [], outcome: 'clean' });
});

test('runs and sweeps that share the threads of one service do not get each other’s models', async () => {
  const service = await spawnService({ db: join(cwd, 'runs.db'), home: cwd });
  onTestFinished(() => service.stop());
  const runAndGetMeanWait = async (text) =>
    (await service.call('runs/start', { text })).result.metrics.find(({ name }) => name === 'Teller.wait.mean').mean;
  const withTellers = (tellers) => BANK.replace('tellers = 3', `tellers = ${tellers}`);
  const before = await runAndGetMeanWait(withTellers(3));
  const { rows } = await service.call('experiments/sweep', {
    plan: { base: { text: BANK }, factors: [{ name: 'tellers', values: ['6', '5', '4', '3'] }] },
    question: { goal: null, constraints: [], shown: ['Teller.wait.mean'] },
  });
  const standalone = [
    await runAndGetMeanWait(withTellers(6)),
    await runAndGetMeanWait(withTellers(5)),
    await runAndGetMeanWait(withTellers(4)),
    before,
  ];
  expect(rows.map(({ figures: getScenarioResults }) => getScenarioResults[0].mean)).toEqual(standalone);
  expect(new Set(standalone).size).toBe(4);
});
