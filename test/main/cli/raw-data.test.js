import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../support/directories.js';
import { runProclabInProcess } from '../../support/in-process.js';

const QUEUE = `run until 200 replications 12
resource Desk
process Job { use Desk for exponential(0.8) }
source Door rate 1 { start Job }`;

async function saveRun(text) {
  const directory = createTemporaryDirectory();
  const [file, database] = [join(directory, 'model.plab'), join(directory, 'runs.db')];
  writeFileSync(file, text);
  const { metrics } = (await runProclabInProcess(['run', file, '--json', '--db', database])).json();
  const showRun = (...args) => runProclabInProcess(['runs', 'show', '1', '--db', database, ...args]);
  return { directory, metrics, showRun };
}

const parseCsv = (text) => Papa.parse(text, { dynamicTyping: true, skipEmptyLines: true }).data;
const computeMean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('the table of replications averages to the report, in JSON, CSV and XLSX', async () => {
  const { directory, metrics, showRun } = await saveRun(QUEUE);
  const waits = (await showRun('--replications', '--json'))
    .json()
    .replications.map((row) => row.metrics['Desk.wait.mean']);
  expect(new Set(waits).size).toBe(12);
  expect(computeMean(waits)).toBeCloseTo(metrics['Desk.wait.mean'].mean, 10);
  const workbook = join(directory, 'values.xlsx');
  await showRun('--replications', '--out', workbook);
  for (const [heading, ...rows] of [
    parseCsv((await showRun('--replications', '--csv')).stdout),
    await readSheet(workbook),
  ])
    expect(rows.map((row) => row[heading.indexOf('Desk.wait.mean')])).toEqual(waits);
  expect((await showRun('--replications', '--metric', 'desk.wait.mean')).stdout).toContain('Anderson–Darling');
});

test('the process log of a later replication gives its metrics', async () => {
  const { showRun } = await saveRun(QUEUE);
  const { metrics } = (await showRun('--replications', '--json')).json().replications[6];
  const records = (await showRun('--processes', '7', '--json')).stdout.trimEnd().split('\n').map(JSON.parse);
  const lives = records.filter(({ outcome }) => outcome === 'finished').map(({ entry, exit }) => exit - entry);
  expect(records).toHaveLength(metrics['Job.created']);
  expect(computeMean(lives)).toBeCloseTo(metrics['Job.life.mean'], 9);
  expect(computeMean(records.map(({ wait }) => wait)) * records.length).toBeCloseTo(
    200 * metrics['Desk.queue.mean'],
    6,
  );
});

test('the process log has a row for each outcome', async () => {
  const { directory, showRun } = await saveRun(`run until 7
    resource Desk
    process Job(size) { use Desk timeout 2 for size else { exit } }
    start Job(4); start Job(1) at 1; start Job(9) at 3; start Job(2) at 6`);
  const path = join(directory, 'log.csv');
  await showRun('--processes', '--out', path);
  expect(parseCsv(readFileSync(path, 'utf8'))).toEqual([
    ['Type', 'Number', 'Entry', 'Exit', 'Time in system', 'Outcome', 'Time in queues', 'Desk.wait', 'size'],
    ['Job', 2, 1, 3, 2, 'lost', 2, 2, 1],
    ['Job', 1, 0, 4, 4, 'finished', 0, 0, 4],
    ['Job', 3, 3, null, null, 'inside', 1, 1, 9],
    ['Job', 4, 6, null, null, 'inside', 1, 1, 2],
  ]);
});

test('the wait for `all` counts at each resource, and that for `any` at the one that served it', async () => {
  const { showRun } = await saveRun(`resource A; resource B
    process Both { use all(A, B) for 2 }
    process Either { use any(B, A) for 1 }
    start Both times 2; start Either`);
  const [heading, ...rows] = parseCsv((await showRun('--processes', '--csv')).stdout);
  const columns = ['Time in queues', 'A.wait', 'B.wait'].map((name) => heading.indexOf(name));
  expect(rows.map((row) => columns.map((column) => row[column]))).toEqual([
    [0, 0, 0],
    [2, 2, 2],
    [4, null, 4],
  ]);
});

test('the wait of a moved request counts for the resource that served it', async () => {
  const { showRun } = await saveRun(`resource A capacity 0; resource B
    process Job { seize A }
    process Mover { requeue A.first to B }
    start Job; start Mover at 3`);
  const records = (await showRun('--processes', '--json')).stdout.trimEnd().split('\n').map(JSON.parse);
  expect(records.find(({ type }) => type === 'Job')).toMatchObject({ wait: 3, waits: { B: 3 } });
});

test.each([
  [['--processes', '13'], 'no-such-replication'],
  [['--replications', '--metric', 'Desk.wai'], 'unknown-metric'],
  [['--processes', '--out', 'log.xlsx'], 'file-wrong-kind'],
  [['--processes', '--replications'], 'conflicting-options'],
])('%j is the usage error %s', async (args, code) => {
  const { status, json } = await (await saveRun(QUEUE)).showRun(...args, '--json');
  expect([status, json().error.code]).toEqual([2, code]);
});
