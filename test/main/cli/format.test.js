import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProclab } from '../../support/built.js';
import { createTemporaryDirectory } from '../../support/directories.js';

const [UNFORMATTED, FORMATTED] = ['PROCESS P{HOLD 1}\r\n', 'process P { hold 1 }\r\n'];

function writeModelFile(text) {
  const file = join(createTemporaryDirectory(), 'model.plab');
  writeFileSync(file, text);
  return file;
}

test('prints or checks without touching the file, and changes it with --write', async () => {
  const file = writeModelFile(UNFORMATTED);
  expect(await runProclab(['format', file])).toMatchObject({ status: 0, stdout: FORMATTED });
  expect((await runProclab(['format', file, '--check'])).status).toBe(1);
  expect(readFileSync(file, 'utf8')).toBe(UNFORMATTED);
  expect((await runProclab(['format', file, '--write', '--json'])).json().files).toEqual([
    { file, changed: true, text: FORMATTED },
  ]);
  expect(readFileSync(file, 'utf8')).toBe(FORMATTED);
  expect((await runProclab(['format', file, '--check'])).status).toBe(0);
});

test('a syntax error in any file leaves all of them as they were', async () => {
  const files = [writeModelFile(UNFORMATTED), writeModelFile('process P {\n  hold 2,5\n}')];
  const result = await runProclab(['format', ...files, '--write', '--json']);
  expect([result.status, result.json().error]).toMatchObject([1, { code: 'decimal-comma', line: 2, column: 8 }]);
  expect(readFileSync(files[0], 'utf8')).toBe(UNFORMATTED);
});
