import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { openStore } from '../../../main/store/store.ts';
import { LAUNCHER } from '../../support/built.js';
import { createTemporaryDirectory } from '../../support/directories.js';
import { BANK, runProclabInProcess } from '../../support/in-process.js';

let directory, bank, db;
const runCli = (...args) => runProclabInProcess([...args, '--db', db]);
const runModel = (...args) => runCli('run', ...args, '--threads', '1');

function writeTestFile(name, content) {
  writeFileSync(join(directory, name), content);
  return join(directory, name);
}

beforeEach(() => {
  directory = createTemporaryDirectory();
  bank = writeTestFile('bank.plab', BANK);
  db = join(directory, 'proclab.db');
});

test('a run is saved, listed, shown as it was printed, restored and reproduced', async () => {
  const created = (
    await runModel(bank, '--json', '--set', 'tellers=3', '--seed', '7', '--until', '99,5', '--name', 'Три')
  ).json();
  expect(created).toMatchObject({ id: 1, seed: 7, parameters: { tellers: 3 }, end: { time: 99.5, reason: 'horizon' } });
  expect(created.metrics['Teller.utilization'].n).toBe(5);
  expect((await runCli('runs', '--json', '--search', 'три')).json()).toMatchObject([
    { id: 1, title: 'Bank', name: 'Три' },
  ]);
  expect((await runCli('runs', 'show', '1', '--json')).json()).toEqual(created);
  expect(await runCli('runs', 'restore', '1')).toMatchObject({
    stdout: BANK,
    stderr: 'It was run with: --set "tellers=3" --until 99.5 --seed 7\n',
  });
  expect(await runCli('runs', 'rerun', '1', '--threads', '1')).toMatchObject({
    status: 0,
    stdout: 'Run 1 reproduces exactly.\n',
  });
});

test('a metric call on the command line is restored and reproduced', async () => {
  const call = 'quantile(Teller.wait, 0.9)';
  expect((await runModel(bank, '--json', '--metric', call)).json().metrics[call].n).toBe(5);
  expect((await runCli('runs', 'restore', '1')).stderr).toBe(`It was run with: --metric "${call}"\n`);
  expect((await runCli('runs', 'rerun', '1', '--threads', '1')).stdout).toBe('Run 1 reproduces exactly.\n');
  expect((await runModel(bank, '--metric', 'Teller.wait.mean')).status).toBe(2);
});

test('a rerun that differs says whether the engine version explains it', async () => {
  await runModel(bank);
  const { runs, database } = openStore(db);
  const { result, values } = runs.load(1);
  const altered = values.with(values.length - 1, -1);
  runs.save({ result, values: altered });
  runs.save({ result: { ...result, engineVersion: '0' }, values: altered });
  database.close();
  const rerunById = (id) => runCli('runs', 'rerun', id, '--threads', '1');
  expect(await rerunById('2')).toMatchObject({ status: 1, stdout: expect.stringContaining('version is the same') });
  expect(await rerunById('3')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('made by engine version 0'),
  });
});

test('runs are labelled, deleted, brought back, exported and imported', async () => {
  await runModel(bank, '--tag', 'draft');
  await runModel(bank, '--seed', '2');
  const labelled = await runCli('runs', 'label', '1', '--tag', 'final', '--untag', 'DRAFT', '--json');
  expect(labelled.json().tags).toEqual(['final']);
  await runCli('runs', 'delete', '1', '2');
  expect((await runCli('runs')).stdout).toBe('No saved runs were found.\n');
  await runCli('runs', 'undelete', '1', '2');
  const archive = join(directory, 'lab.plabruns');
  expect((await runCli('runs', 'export', '--tag', 'final', '-o', archive, '--json')).json().exported).toEqual([1]);
  expect((await runCli('runs', 'export', '-o', bank)).status).toBe(2);
  expect(readFileSync(bank, 'utf8')).toBe(BANK);
  db = join(directory, 'teacher.db');
  expect((await runCli('runs', 'import', archive, archive, '--json')).json()).toEqual({ added: [1], duplicates: 1 });
});

test('the report has aligned tables with intervals, in the language asked for', async () => {
  const { stdout } = await runModel(bank, '--no-save', '--lang', 'uk');
  expect(stdout).toMatch(/Teller\.utilization +0,\d+ ± 0,\d+/);
  expect(stdout).toContain('Завантаження');
  const lines = stdout.split('\n');
  const rule = lines.findIndex((line) => line.startsWith('─'));
  expect(lines[rule + 1]).toHaveLength(lines[rule].length);
  expect(existsSync(db)).toBe(false);
});

test('a diagnostic is printed with its source line and carets', async () => {
  const invalidPath = writeTestFile('wrong.plab', 'resource Каса\r\nprocess P {\r\n\tseize Касса\r\n}\r\nstart P');
  const { status, stdout, stderr } = await runCli('check', invalidPath);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`${invalidPath}:3:8: error: `);
  expect(stderr).toContain('\n 3 |  seize Касса\n   |        ^^^^^\n');
  expect((await runModel(invalidPath, '--json')).json().error).toMatchObject({
    code: 'misspelt-name',
    line: 3,
    column: 8,
  });
});

test('a failure names its line, time, process, seed and replication, after what was printed', async () => {
  const failing = writeTestFile(
    'failing.plab',
    'var x = 0\nprocess P {\n  print "hello"\n  hold 2.5\n  x = 1 / x\n}\nstart P',
  );
  const { status, stdout, stderr } = await runModel(failing, '--seed', '4');
  expect([status, stdout]).toEqual([1, 'hello\n']);
  expect(stderr).toMatch(
    /failing\.plab:5:\d+: error: .*At time 2\.5, in P#1, seed 4, replication 1.*\n 5 \| {3}x = 1 \/ x\n/,
  );
  expect((await runCli('runs', '--json')).json()).toMatchObject([{ id: 1, failed: true }]);
});

test('control characters in user text are not printed', async () => {
  await runModel(bank, '--name', 'a\x1b[2Jb');
  expect((await runCli('runs')).stdout + (await runCli('runs', 'show', '1')).stdout).not.toContain('\x1b');
});

test.each([
  ['rn', 'unknown-command'],
  ['run', 'missing-argument'],
  ['run none.plab', 'file-missing'],
  ['run .', 'file-is-folder'],
  ['run BANK BANK', 'extra-arguments'],
  ['run BANK --sed 1', 'unknown-option'],
  ['run BANK --until soon', 'not-a-number'],
  ['run BANK --until 1,000', 'not-a-number'],
  ['run BANK --threads 0', 'out-of-range'],
  ['run BANK --set tellers', 'not-an-assignment'],
  ['run BANK --set nobody=1', expect.any(String)],
  ['run BANK --until -5', expect.any(String)],
  ['run BANK --precision Nothing=5', 'unknown-metric'],
  ['run BANK --lang de', 'bad-value'],
  ['runs show 99', 'no-such-run'],
  ['runs shwo 1', 'unknown-command'],
  ['runs export', 'missing-option'],
])('proclab %s is bad usage', async (command, code) => {
  const { status, json } = await runCli('--json', ...command.split(' ').map((arg) => (arg === 'BANK' ? bank : arg)));
  expect([status, json().error.code]).toEqual([2, code]);
});

test.skipIf(process.platform === 'win32')('on a full disk, the result and the save error are printed', async () => {
  const limited = [
    '-c',
    'ulimit -f 8; exec "$@"',
    'sh',
    process.execPath,
    LAUNCHER,
    'run',
    bank,
    '--db',
    db,
    '--lang',
    'en',
  ];
  const env = { ...process.env, NODE_DISABLE_COMPILE_CACHE: '1' };
  const [error, stdout, stderr] = await new Promise((resolve) =>
    execFile('sh', limited, { env }, (...all) => resolve(all)),
  );
  expect(error.code).toBe(1);
  expect(stdout).toContain('Teller.utilization');
  expect(stderr).toMatch(/full.*The run was not saved/);
  expect((await runModel(bank, '--json')).json().id).toBe(1);
});

test('with a damaged database, JSON has both the result and the error', async () => {
  db = writeTestFile('notes.db', 'These are notes.');
  const { status, json } = await runModel(bank, '--json');
  expect(status).toBe(1);
  expect(json()).toMatchObject({ id: null, replications: 5, error: { code: 'database-damaged' } });
});
