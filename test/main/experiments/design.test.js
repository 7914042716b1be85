import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../support/directories.js';
import { runProclabInProcess } from '../../support/in-process.js';

const MODEL = `run until 1
param a = 1
param b = 1
param c = 1
param curvature = 0
var noise = 0
process P { noise = 0 }
start P
output y = 3 + 2 * a - b + 4 * a * b + curvature * c * c + noise
`;
const FACTORS = ['--factor', 'a=0..2', '--factor', 'B=0,5..1,5', '--factor', 'c=-1..1', '--response', 'y'];

let directory;
const getPath = (name) => join(directory, name);
const runCli = async (database, ...args) =>
  (await runProclabInProcess([...args, '--json', '--db', getPath(database)])).json();
const runDesign = (database, file, ...args) =>
  runCli(database, 'design', getPath(file), ...FACTORS, '--threads', '1', ...args);
const runSweep = (database, values, ...args) =>
  runCli(database, 'sweep', getPath('exact.plab'), '--vary', `c=${values}`, '--threads', '1', ...args);
const getCoefficients = (terms) =>
  Object.fromEntries(terms.map(({ term, coefficient }) => [term, Number(coefficient.toFixed(9))]));
const listRunIds = async (database, ...args) =>
  (await runCli(database, 'runs', '--sort', 'id', '--order', 'asc', ...args)).map(({ id }) => id);

beforeEach(() => {
  directory = createTemporaryDirectory();
  writeFileSync(getPath('exact.plab'), MODEL);
  writeFileSync(getPath('noisy.plab'), MODEL.replace('{ noise = 0 }', '{ noise = uniform(-1, 1) }'));
});

test('a composite design recovers an exact polynomial in coded and natural units', async () => {
  const { y } = (await runDesign('a.db', 'exact.plab', '--axial', 'rotatable', '--set', 'curvature=5')).responses;
  // With a = 1 + x1 and b = 1 + x2 / 2, y = 8 + 6 x1 + 1.5 x2 + 2 x1 x2 + 5 c².
  expect(getCoefficients(y.equation)).toEqual({ 1: 8, a: 6, b: 1.5, 'a*b': 2, 'c^2': 5 });
  expect(getCoefficients(y.naturalEquation)).toEqual({ 1: 3, a: 2, b: -1, 'a*b': 4, 'c^2': 5 });
});

test('a fraction attributes an interaction to its alias', async () => {
  const { aliases, responses } = await runDesign('a.db', 'exact.plab', '--generator', 'c = -a*b');
  expect(aliases).toEqual({ 1: ['-a*b*c'], a: ['-b*c'], b: ['-a*c'], c: ['-a*b'] });
  expect(getCoefficients(responses.y.terms)).toEqual({ 1: 8, a: 6, b: 1.5, c: -2 });
});

test('imported shards form one experiment with the results of one machine', async () => {
  for (const shard of [1, 2]) {
    expect((await runDesign(`${shard}.db`, 'noisy.plab', '--shard', `${shard}/2`)).responses).toEqual({ y: null });
  }
  await runCli('1.db', 'runs', 'export', '-o', getPath('1.plabruns'));
  await runCli('2.db', 'experiments', 'export', '1', '-o', getPath('2.plabruns'));
  await runCli('a.db', 'runs', 'import', getPath('1.plabruns'), getPath('2.plabruns'));
  expect(await runCli('a.db', 'experiments')).toMatchObject([{ id: 1, kind: 'design', runCount: 8, savedRunCount: 8 }]);
  expect(await listRunIds('a.db')).toEqual([]);

  const { responses, points } = await runDesign('whole.db', 'noisy.plab');
  expect((await runCli('a.db', 'experiments', 'show', '1')).responses).toEqual(responses);
  expect(await runDesign('a.db', 'noisy.plab')).toMatchObject({ experiment: 1, ran: 0 });
  // Common random numbers would give every point the same variance.
  expect(new Set(points.map(({ metrics }) => metrics.y.variance.toFixed(6))).size).toBe(8);
});

test('deleting an experiment keeps shared and labelled runs, and can be undone', async () => {
  await runSweep('a.db', '1..3');
  expect(await runSweep('a.db', '3..4')).toMatchObject({ experiment: 2, ran: 1 });
  await runCli('a.db', 'runs', 'label', '1', '--name', 'kept');
  await runCli('a.db', 'experiments', 'delete', '1');
  expect(await listRunIds('a.db', '--all')).toEqual([1, 3, 4]);
  expect(await listRunIds('a.db', '--deleted')).toEqual([]);
  await runCli('a.db', 'experiments', 'delete', '2');
  await runCli('a.db', 'experiments', 'undelete', '1');
  expect(await listRunIds('a.db', '--all')).toEqual([1, 2, 3]);
  expect((await runCli('a.db', 'experiments', 'show', '2')).error.code).toBe('no-such-experiment');
});

test('a renamed experiment keeps its name through a rerun, a deletion and an export', async () => {
  await runSweep('a.db', '1..3');
  await runCli('a.db', 'experiments', 'rename', '1', ' Дослід 1 ');
  expect((await runCli('a.db', 'experiments', 'rename', '1', ' ')).error.code).toBe('empty-name');
  await runSweep('a.db', '1..3');
  await runCli('a.db', 'experiments', 'export', '1', '-o', getPath('a.plabruns'));
  await runCli('b.db', 'experiments', 'import', getPath('a.plabruns'));
  expect(await runCli('b.db', 'experiments')).toMatchObject([{ name: 'Дослід 1' }]);

  expect(await runCli('a.db', 'experiments', '--deleted')).toEqual([]);
  await runCli('a.db', 'experiments', 'delete', '1');
  expect(await runCli('a.db', 'experiments', '--deleted')).toMatchObject([{ name: 'Дослід 1', savedRunCount: 3 }]);
  expect((await runCli('a.db', 'experiments', 'rename', '1', 'x')).error.code).toBe('no-such-experiment');
});

test('a schema 1 database keeps its run list and accepts experiments', async () => {
  copyFileSync('test/fixtures/0.1.0/proclab.db', getPath('a.db'));
  const { experiment, fits } = await runSweep(
    'a.db',
    '1..4',
    '--set',
    'curvature=5',
    '--show',
    'y',
    '--fit',
    'quadratic',
  );
  expect([experiment, getCoefficients(fits.y.terms)]).toEqual([1, { 1: 8, c: 0, 'c^2': 5 }]);
  expect(await listRunIds('a.db')).toEqual([1, 2, 3, 4, 5, 6]);
});

test.each([
  [['--factor', 'curvature=1..1'], 'bad-range'],
  [['--factor', 'a=1..2'], 'varied-twice'],
  [['--response', 'z'], 'unknown-metric'],
  [['--replications', '1'], 'needs-replications'],
  [['--plan', 'full', '--generator', 'c=a*b'], 'inapplicable-option'],
])('%j is refused, and saves nothing', async (args, code) => {
  expect((await runDesign('a.db', 'noisy.plab', ...args)).error.code).toBe(code);
  expect(await runCli('a.db', 'experiments')).toEqual([]);
});
