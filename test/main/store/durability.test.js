import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { toJson } from '../../../engine/base/json.ts';
import { runUnprivileged } from '../../support/directories.js';
import { executeModelText } from '../../support/in-process.js';
import { createErrorPattern, openTemporaryStore } from './stores.js';

const run = await executeModelText();

/** Returns a function that spawns a writer process on `database`. The writer is bundled to start quickly. */
async function createWriterSpawner({ database }) {
  const directory = dirname(database.path);
  const [script, input] = [join(directory, 'writer.mjs'), join(directory, 'run.json')];
  await build({
    input: 'test/main/store/writer.js',
    platform: 'node',
    external: ['better-sqlite3'],
    output: { file: script, codeSplitting: false },
  });
  symlinkSync(resolve('node_modules'), join(directory, 'node_modules'), 'junction');
  writeFileSync(input, toJson(run));
  return async (count, onFirstSaved) => {
    const child = spawn(process.execPath, [script, database.path, input, count], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    let printed = '';
    child.stdout.on('data', (chunk) => (printed += chunk)).once('data', () => onFirstSaved?.(child));
    await once(child, 'close');
    return printed.match(/\d+/g).map(Number);
  };
}

function expectIntactDatabase({ database, runs }) {
  expect(database.read((connection) => connection.pragma('integrity_check', { simple: true }))).toBe('ok');
  const expectedJson = toJson(run);
  expect(runs.ids().filter((id) => toJson(runs.load(id)) !== expectedJson)).toEqual([]);
}

test(
  '200 kills at random times during saving leave an intact database with every acknowledged run',
  { timeout: 600_000 },
  async () => {
    const store = openTemporaryStore();
    const write = await createWriterSpawner(store);
    const acknowledged = [];
    let interruptedCount = 0;
    for (const delay of await fc.sample(fc.integer({ min: 0, max: 8 }), { seed: 1, numRuns: 200 })) {
      acknowledged.push(...(await write(Infinity, (child) => setTimeout(() => child.kill('SIGKILL'), delay))));
      if (existsSync(`${store.database.path}-journal`)) interruptedCount++;
    }
    expect(interruptedCount, 'kills that fell inside a transaction').toBeGreaterThan(0);
    expect(new Set(acknowledged).size).toBe(acknowledged.length);
    expect(new Set(acknowledged).difference(new Set(store.runs.ids())).size).toBe(0);
    expectIntactDatabase(store);
  },
);

test('eight writers at once create the database and lose nothing', async () => {
  const store = openTemporaryStore();
  const write = await createWriterSpawner(store);
  const ids = await Promise.all(Array.from({ length: 8 }, () => write(15)));
  expect(ids.flat().sort((a, b) => a - b)).toEqual(Array.from({ length: 120 }, (_, i) => i + 1));
  expectIntactDatabase(store);
});

test('a full disk raises database-full without data loss, and saving resumes once space is free', () => {
  const store = openTemporaryStore();
  const setMaxPageCount = (pages) =>
    store.database.read((connection) => connection.pragma(`max_page_count = ${pages}`));
  store.runs.save(run);
  setMaxPageCount(1);
  expect(() => store.runs.save(run)).toThrow(createErrorPattern('database-full'));
  expect(store.runs.ids()).toEqual([1]);
  setMaxPageCount(1e6);
  expect(store.runs.save(run).id).toBe(2);
  expectIntactDatabase(store);
});

test('in a read-only directory, reads succeed and saving raises database-unwritable', async () => {
  const { runs, database } = openTemporaryStore();
  runs.save(run);
  database.close();
  chmodSync(dirname(database.path), 0o555);
  await runUnprivileged(() => {
    expect(runs.load(1)).toEqual(run);
    expect(() => runs.save(run)).toThrow(createErrorPattern('database-unwritable'));
  }).finally(() => chmodSync(dirname(database.path), 0o700));
});

const createSqlMutator = (sql) => (path) => new Sqlite(path).exec(sql).close();
const createFileMutator = (change) => (path) => writeFileSync(path, change(readFileSync(path)));

test.each([
  ['a text file', createFileMutator(() => 'model "Bank"\n'), 'database-damaged'],
  ['a file of one byte', createFileMutator(() => 'x'), 'database-damaged'],
  ['a database with its header overwritten', createFileMutator((bytes) => bytes.fill(7, 0, 100)), 'database-damaged'],
  ['a database cut short', createFileMutator((bytes) => bytes.subarray(0, 10_000)), 'database-damaged'],
  ['a database with its tables overwritten', createFileMutator((bytes) => bytes.fill(7, 4096)), 'database-damaged'],
  ['a database from a newer version', createSqlMutator('PRAGMA user_version = 1000'), 'database-newer'],
  [
    'another program’s database',
    createSqlMutator('PRAGMA application_id = 0; PRAGMA user_version = 0'),
    'database-foreign',
  ],
])('%s is refused and left untouched', (_, corrupt, code) => {
  const { runs, state, database } = openTemporaryStore();
  runs.save(run);
  database.close();
  corrupt(database.path);
  const before = readFileSync(database.path);
  for (const use of [() => runs.list(), () => runs.save(run), () => state.set('draft', 'text')]) {
    expect(use).toThrow(createErrorPattern(code));
  }
  database.close();
  expect(readFileSync(database.path).equals(before)).toBe(true);
});

test('corruption in an unrelated page blocks saving, and intact runs stay readable', () => {
  const { runs, database } = openTemporaryStore();
  for (let i = 0; i < 3; i++) runs.save(run);
  const page = database.read((connection) =>
    connection.prepare("SELECT min(pageno) FROM dbstat WHERE pagetype = 'overflow'").pluck().get(),
  );
  database.close();
  createFileMutator((bytes) => bytes.fill(7, (page - 1) * 4096, page * 4096))(database.path);
  const before = readFileSync(database.path);
  expect(() => runs.save(run)).toThrow(createErrorPattern('database-damaged'));
  expect(() => runs.load(1)).toThrow(createErrorPattern('database-damaged'));
  expect(runs.load(3)).toEqual(run);
  expect(readFileSync(database.path).equals(before)).toBe(true);
});
