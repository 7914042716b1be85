// Bare `proclab`, in a copy of the build whose Electron is absent or a shell script.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dependencies } from '../../../package.json';
import { runProclab } from '../../support/built.js';
import { createTemporaryDirectory } from '../../support/directories.js';

const writeShellScript = (path, text) => writeFileSync(path, `#!/bin/sh\n${text}\n`, { mode: 0o755 });

function createInstallation(electron) {
  const root = createTemporaryDirectory();
  for (const path of ['dist', 'main/launcher', 'package.json']) cpSync(path, join(root, path), { recursive: true });
  const electronDirectory = join(root, 'node_modules/electron');
  mkdirSync(join(root, 'node_modules'));
  for (const name of Object.keys(dependencies))
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name));
  if (electron) mkdirSync(join(electronDirectory, 'dist'), { recursive: true });
  if (electron?.install) writeFileSync(join(electronDirectory, 'install.js'), electron.install);
  if (electron?.binary) {
    writeFileSync(join(electronDirectory, 'path.txt'), 'electron');
    writeShellScript(join(electronDirectory, 'dist/electron'), electron.binary);
  }
  mkdirSync(join(root, 'bin'));
  writeShellScript(join(root, 'bin/xdg-open'), `echo "$1" > '${root}/opened'`);
  const env = { PATH: `${root}/bin:${process.env.PATH}`, LANG: 'C', DISPLAY: ':no-such-display' };
  return { root, env, launcher: join(root, 'main/launcher/proclab.js') };
}

describe.runIf(process.platform === 'linux')('proclab with no command', () => {
  test('starts Electron on the application, with the model and the database', async () => {
    const { root, env, launcher } = createInstallation({ binary: 'printf "%s\\n" "$@" > arguments' });
    writeFileSync(join(root, 'bank.plab'), '');
    expect(await runProclab(['bank.plab', '--db', 'x.db'], { launcher, env, cwd: root })).toMatchObject({
      status: 0,
      stdout: '',
    });
    expect(readFileSync(join(root, 'arguments'), 'utf8')).toBe(`${root}\n--db=${root}/x.db\n${root}/bank.plab\n`);
  });

  test.each([
    ['there is no display', { binary: 'exit 0' }, ''],
    ['does not have', undefined],
    ['could not be downloaded (Error: offline)', { install: 'console.error("Error: offline"); process.exit(1)' }],
    ['FATAL: no sandbox', { binary: 'echo "FATAL: no sandbox" >&2; exit 133' }],
  ])('prints the cause and falls back to the browser: %s', async (reason, electron, display) => {
    const { root, env, launcher } = createInstallation(electron);
    const child = spawn(process.execPath, [launcher, '--db', join(root, 'x.db')], {
      env: { ...env, DISPLAY: display ?? env.DISPLAY },
    });
    onTestFinished(() => child.kill());
    const stderrChunks = child.stderr.toArray();
    const url = String(await once(child.stdout, 'data')).trim();
    expect(await (await fetch(url)).text()).toContain('<title>ProcLab</title>');
    if (display !== '')
      await expect.poll(() => readFileSync(join(root, 'opened'), 'utf8'), { timeout: 60_000 }).toBe(`${url}\n`);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect((await stderrChunks).join('')).toContain(reason);
  });
});
