// These need the npm registry and take minutes, so they have a command of their own: `npm run test:install`.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { createTemporaryDirectory } from '../support/directories.js';
import { expectWorkingInstallation } from './smoke-test.js';

const runNpm = async (cwd, ...args) => (await promisify(execFile)('npm', args, { cwd })).stdout;

async function packTarball() {
  const directory = createTemporaryDirectory();
  await runNpm('.', 'pack', '--pack-destination', directory);
  return join(directory, `proclab-${version}.tgz`);
}

test.each([
  ['a tarball', packTarball],
  ['a git URL', () => `git+${pathToFileURL('.')}`],
])('installed from %s, it runs and serves', { timeout: 900_000 }, async (_, source) => {
  const project = createTemporaryDirectory();
  writeFileSync(join(project, 'package.json'), '{}');
  await runNpm(project, 'install', '--prefer-offline', '--no-audit', await source());
  expect(await runNpm(project, 'exec', '--no', '--', 'proclab', '--version')).toBe(`${version}\n`);
  await expectWorkingInstallation(join(project, 'node_modules/proclab'));
});
