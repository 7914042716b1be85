import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { exportRuns, importRuns } from '../../../main/store/archive.ts';
import { createTemporaryDirectory } from '../../support/directories.js';
import { BANK, executeModelText } from '../../support/in-process.js';
import { createErrorPattern, openTemporaryStore } from './stores.js';

const runs = [
  await executeModelText(),
  await executeModelText(BANK, { set: [['tellers', '3']] }),
  await executeModelText('process P { assert false }\nstart P'),
];

async function createArchive(name = 'Петренко') {
  const source = openTemporaryStore().runs;
  const ids = runs.map((run) => source.save(run, { name, notes: '=1+1\n<b>', tags: ['лаба'] }).id);
  const path = join(createTemporaryDirectory(), 'lab.plabruns');
  await exportRuns(source, ids, path);
  return { source, path };
}

test('an import preserves all run data and is idempotent', async () => {
  const { source, path } = await createArchive();
  const target = openTemporaryStore().runs;
  expect(await importRuns(target, [path, path])).toEqual({ added: [1, 2, 3], duplicates: 3 });
  expect(target.list()).toEqual(source.list());
  expect([1, 2, 3].map((id) => target.load(id))).toEqual(runs);

  target.label(1, { notes: 'marked' });
  target.delete([2]);
  expect(await importRuns(target, [path])).toEqual({ added: [2], duplicates: 2 });
  expect(target.record(1).notes).toBe('marked');
});

test('the same work done twice is a duplicate, but not under another student’s name', async () => {
  const target = openTemporaryStore().runs;
  const files = [await createArchive(), await createArchive(), await createArchive('Іваненко')].map(({ path }) => path);
  expect(await importRuns(target, files)).toEqual({ added: [1, 2, 3, 4, 5, 6], duplicates: 3 });
});

test('an import keeps the order of creation and every one of several equal runs', async () => {
  const source = openTemporaryStore().runs;
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const run of [runs[0], runs[0], runs[1], runs[0]]) {
    vi.advanceTimersByTime(1000);
    source.save(run);
  }
  vi.useRealTimers();
  const path = join(createTemporaryDirectory(), 'lab.plabruns');
  await exportRuns(source, [4, 3, 2, 1], path);
  const target = openTemporaryStore().runs;
  expect(await importRuns(target, [path])).toEqual({ added: [1, 2, 3, 4], duplicates: 0 });
  expect(target.list()).toEqual(source.list());
  expect(await importRuns(target, [path])).toEqual({ added: [], duplicates: 4 });
  target.delete([2]);
  expect(await importRuns(target, [path])).toEqual({ added: [2], duplicates: 3 });

  // The window of version 0.1.0 wrote the newest run first.
  const [header, ...lines] = gunzipSync(readFileSync(path)).toString().trimEnd().split('\n');
  writeFileSync(path, gzipSync(`${[header, ...lines.toReversed()].join('\n')}\n`));
  const other = openTemporaryStore().runs;
  await importRuns(other, [path]);
  expect(other.list()).toEqual(source.list());

  // One run that was made here stands for one of the three equal runs in the file.
  const overlapping = openTemporaryStore().runs;
  overlapping.save(runs[0]);
  expect(await importRuns(overlapping, [path])).toEqual({ added: [2, 3, 4], duplicates: 1 });
  expect(await importRuns(overlapping, [path])).toEqual({ added: [], duplicates: 4 });
});

const createArchiveMutator = (change) => (bytes) => gzipSync(change(gunzipSync(bytes).toString()));

test.each([
  ['an empty file', () => '', 'archive-foreign'],
  ['a model', () => BANK, 'archive-foreign'],
  ['other JSON', () => gzipSync('{"runs": []}\n'), 'archive-foreign'],
  ['an endless line', () => gzipSync(Buffer.alloc(1e7)), 'archive-foreign'],
  ['a newer format', createArchiveMutator((text) => text.replace('"version":1', '"version":3')), 'archive-newer'],
  ['a missing run', createArchiveMutator((text) => text.replace(/[^\n]*\n$/, '')), 'archive-damaged'],
  ['a field of the wrong type', createArchiveMutator((text) => text.replace('"log":[]', '"log":5')), 'archive-damaged'],
  [
    'too few figures',
    createArchiveMutator((text) => text.replace(/"\$float64":"[^"]*"/, '"$float64":""')),
    'archive-damaged',
  ],
])('%s is rejected, and the valid file in the same import is not added', async (_, corrupt, code) => {
  const { path } = await createArchive();
  writeFileSync(`${path}2`, corrupt(readFileSync(path)));
  const target = openTemporaryStore().runs;
  await expect(importRuns(target, [path, `${path}2`])).rejects.toThrow(createErrorPattern(code));
  expect(target.list().total).toBe(0);
});

test('a flipped byte or truncation at any offset is detected', async () => {
  const { path } = await createArchive();
  const bytes = readFileSync(path);
  const target = openTemporaryStore().runs;
  const GZIP_HEADER = 10;
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: GZIP_HEADER, max: bytes.length - 1 }), fc.boolean(), async (at, cut) => {
      writeFileSync(path, cut ? bytes.subarray(0, at) : bytes.with(at, bytes[at] ^ 0xff));
      await expect(importRuns(target, [path])).rejects.toThrow(createErrorPattern('archive-(damaged|foreign)'));
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(target.list().total).toBe(0);
});

test('a missing file is named as such', async () => {
  await expect(importRuns(openTemporaryStore().runs, ['none.plabruns'])).rejects.toThrow(
    createErrorPattern('file-missing'),
  );
});
