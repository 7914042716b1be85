// `ulimit -f` cuts a write short exactly as a full disk does: part of the data is written, and the next write fails.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createFiles, replaceFile } from '../../../main/files/disk.ts';
import { LAUNCHER, runProclab } from '../../support/built.js';
import { createTemporaryDirectory } from '../../support/directories.js';

/** Above the size of the database's files, and below that of every output in these tests. */
const LIMIT_BYTES = 512 * 1024;

const MODEL = 'run until 10\nparam service = 1\nresource Desk\nprocess Job {use Desk for service}\nstart Job()\n';

function createComments(byteCount) {
  const createLine = () => `// ${crypto.getRandomValues(new Uint8Array(72)).toBase64()}\n`;
  return Array.from({ length: byteCount / 100 }, createLine).join('');
}

function runWithSizeLimit(cwd, args, { limitBytes = LIMIT_BYTES, redirection = '' } = {}) {
  const script = `ulimit -f ${limitBytes / 512}; exec "$@" ${redirection}`;
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  return spawnSync('sh', ['-c', script, 'sh', process.execPath, LAUNCHER, ...args], { cwd, env, encoding: 'utf8' });
}

function createModelDirectory(text) {
  const directory = createTemporaryDirectory();
  writeFileSync(join(directory, 'model.plab'), text);
  return directory;
}

describe.skipIf(process.platform === 'win32')('with too little space', () => {
  test('format --write fails and leaves the model intact', () => {
    const text = MODEL + createComments(4000);
    const directory = createModelDirectory(text);
    const { status, stderr } = runWithSizeLimit(directory, ['format', '--write', 'model.plab'], { limitBytes: 1024 });
    expect([status, stderr]).toEqual([1, expect.stringContaining('not enough disk space for model.plab')]);
    expect(readFileSync(join(directory, 'model.plab'), 'utf8')).toBe(text);
    expect(readdirSync(directory)).toEqual(['model.plab']);
  });

  test('runs export and report fail and leave the former file intact', async () => {
    const directory = createModelDirectory(MODEL + createComments(800_000));
    const databaseArgs = ['--db', join(createTemporaryDirectory(), 'proclab.db')];
    expect((await runProclab(['run', 'model.plab', ...databaseArgs], { cwd: directory })).status).toBe(0);
    for (const [name, args] of [
      ['old.plabruns', ['runs', 'export', '1', '-o']],
      ['old.html', ['report', '1', '--out']],
    ]) {
      writeFileSync(join(directory, name), 'old');
      const { status, stderr } = runWithSizeLimit(directory, [...args, name, ...databaseArgs]);
      expect([status, stderr]).toEqual([1, expect.stringContaining(`not enough disk space for ${name}`)]);
      expect(readFileSync(join(directory, name), 'utf8')).toBe('old');
    }
    expect(readdirSync(directory)).toEqual(['model.plab', 'old.html', 'old.plabruns']);
  });

  test('variants leaves no directory when only its last file does not fit', () => {
    const directory = createModelDirectory(MODEL);
    writeFileSync(join(directory, 'table.csv'), 'variant,service\n1,2\n2,3\n');
    const args = ['variants', 'model.plab', 'table.csv', '--out', 'labs/first', '--threads', '1'];
    const { status, stderr } = runWithSizeLimit(directory, args, { limitBytes: 1024 });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/not enough disk space for .*\.xlsx/)]);
    expect(readdirSync(directory)).toEqual(['model.plab', 'table.csv']);
  });

  test('output redirected to a file fails if it is cut short, and succeeds if it fits', async () => {
    const directory = createModelDirectory(MODEL + createComments(4000));
    const args = ['format', 'model.plab'];
    const { status, stderr } = runWithSizeLimit(directory, args, { limitBytes: 1024, redirection: '> out' });
    expect([status, stderr]).toEqual([1, expect.stringContaining('EFBIG')]);
    expect(runWithSizeLimit(directory, args, { redirection: '> out' }).status).toBe(0);
    expect(readFileSync(join(directory, 'out'), 'utf8')).toBe((await runProclab(args, { cwd: directory })).stdout);
  });
});

test('a failed createFiles keeps an existing directory and its files', async () => {
  const directory = join(createTemporaryDirectory(), 'labs');
  mkdirSync(directory);
  writeFileSync(join(directory, 'second'), 'old');
  await expect(
    createFiles(
      directory,
      new Map([
        ['first', 'new'],
        ['second', 'new'],
      ]),
    ),
  ).rejects.toThrow('EEXIST');
  expect(readdirSync(directory)).toEqual(['second']);
  expect(readFileSync(join(directory, 'second'), 'utf8')).toBe('old');
});

test('replaceFile follows a link, keeps a mode wider than the umask, and finishes writes in call order', async () => {
  const directory = createTemporaryDirectory();
  const [targetPath, linkPath] = [join(directory, `${'ї'.repeat(124)}.plab`), join(directory, 'link.plab')];
  writeFileSync(targetPath, 'old');
  chmodSync(targetPath, 0o666);
  symlinkSync(targetPath, linkPath);
  await Promise.all([replaceFile(linkPath, 'a'.repeat(5e6)), replaceFile(linkPath, 'last')]);
  expect(lstatSync(linkPath).isSymbolicLink()).toBe(true);
  expect([readFileSync(targetPath, 'utf8'), statSync(targetPath).mode & 0o777]).toEqual(['last', 0o666]);
});
