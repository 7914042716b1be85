import { chmodSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replaceFile } from '../../../main/files/disk.ts';
import { createTemporaryDirectory, runUnprivileged } from '../../support/directories.js';
import { subscribeToEvents, startTemporaryService } from './services.js';

const pickPath = ({ call }, mode, path, extensions = ['plab']) => call('files/pick', { mode, path, extensions });
const createExpectedError = (code) => ({ key: `system:${code}` });

test('only chosen files are read or written', async () => {
  const service = await startTemporaryService();
  const { call, home } = service;
  mkdirSync(join(home, 'labs'));
  const path = join(home, 'labs-other.plab');
  writeFileSync(path, '// private');
  await pickPath(service, 'folder', join(home, 'labs'), []);
  await call('state/set', { key: 'files.recent', value: [path] });

  const input = { text: '', content: '', stamp: '', ids: [] };
  for (const route of [
    'files/read',
    'files/readModel',
    'files/saveModel',
    'files/watchModel',
    'files/write',
    'runs/export',
    'runs/import',
  ]) {
    for (const each of [path, `${home}/labs/../labs-other.plab`, `${home}/labs/script.sh`]) {
      await expect(call(route, { ...input, path: each })).rejects.toMatchObject(createExpectedError('file-not-chosen'));
    }
  }
  await expect(pickPath(service, 'open', service.db)).rejects.toMatchObject(createExpectedError('file-wrong-kind'));
  expect(readFileSync(path, 'utf8')).toBe('// private');

  const table = join(home, 'labs', 'table.xlsx');
  await call('files/write', { path: table, content: Uint8Array.of(0, 255, 7) });
  expect(await call('files/read', { path: table })).toEqual(Uint8Array.of(0, 255, 7));
});

test('the picker lists directories and matching files, appends the extension, and reports an existing file', async () => {
  const service = await startTemporaryService();
  const { call, home } = service;
  for (const name of ['lab10.plab', 'lab2.PLAB', 'notes.txt', '.hidden.plab']) writeFileSync(join(home, name), '');
  mkdirSync(join(home, 'old'));
  const { entries } = await call('files/list', { extensions: ['plab'] });
  expect(entries.map(({ name }) => name)).toEqual(['old', 'lab2.PLAB', 'lab10.plab']);
  expect(await pickPath(service, 'save', join(home, 'lab10'))).toEqual({
    path: join(home, 'lab10.plab'),
    replaces: true,
  });
  expect(await pickPath(service, 'save', join(home, 'v1.5'))).toEqual({
    path: join(home, 'v1.5.plab'),
    replaces: false,
  });
});

test('a change made outside is noticed and not overwritten, even across a restart', async () => {
  const first = await startTemporaryService();
  const { path } = await pickPath(first, 'save', join(first.home, 'банк'));
  const { stamp } = await first.call('files/saveModel', { path, text: '// mine' });
  const waitForEvent = await subscribeToEvents(first);
  writeFileSync(path, '// somebody else’s');
  expect(await waitForEvent('file-changed')).toEqual({ path });
  await first.stop();

  const { call } = await startTemporaryService({ home: first.home });
  expect(await call('files/recent')).toEqual([{ path, name: 'банк.plab', exists: true }]);
  await expect(call('files/saveModel', { path, text: '// more', stamp })).rejects.toMatchObject(
    createExpectedError('changed-outside'),
  );
  const theirs = await call('files/readModel', { path });
  expect(theirs.text).toBe('// somebody else’s');
  await call('files/saveModel', { path, text: '// both', stamp: theirs.stamp });
  expect(readFileSync(path, 'utf8')).toBe('// both');
});

test('a model is saved even when the database is damaged', async () => {
  const home = createTemporaryDirectory();
  writeFileSync(join(home, 'proclab.db'), 'This is not a database.');
  const service = await startTemporaryService({ home });
  const { path } = await pickPath(service, 'save', join(home, 'bank'));
  await service.call('files/saveModel', { path, text: '// safe' });
  expect(readFileSync(path, 'utf8')).toBe('// safe');
});

test('file replacement is atomic and preserves permissions', async () => {
  const directory = createTemporaryDirectory();
  const path = join(directory, 'model.plab');
  const texts = ['a'.repeat(3e6), 'b'.repeat(2e6)];
  writeFileSync(path, texts[0], { mode: 0o640 });
  const seen = new Set();
  const reader = setInterval(() => seen.add(readFileSync(path).length));
  for (let i = 1; i <= 10; i++) await replaceFile(path, texts[i % 2]);
  clearInterval(reader);
  expect(seen.difference(new Set([3e6, 2e6])).size).toBe(0);
  expect([readdirSync(directory), statSync(path).mode & 0o777]).toEqual([['model.plab'], 0o640]);
});

test.each([
  ['folder', 0o555, 0o666],
  ['file', 0o777, 0o444],
])('a read-only %s is named, and the file stays as it was', async (_, directoryMode, fileMode) => {
  const directory = createTemporaryDirectory();
  const path = join(directory, 'model.plab');
  await replaceFile(path, 'old');
  chmodSync(path, fileMode);
  chmodSync(directory, directoryMode);
  const error = await runUnprivileged(() => replaceFile(path, 'new').catch((error) => error));
  chmodSync(directory, 0o700);
  expect([error.code, readFileSync(path, 'utf8')]).toEqual(['file-denied', 'old']);
});
