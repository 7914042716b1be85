import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../support/directories.js';
import { expectWorkingInstallation } from './smoke-test.js';

const run = promisify(execFile);

/** The marker by which Electron's binary is found to have fuses, then their format and number. */
const FUSES = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09';

/** Replaces Electron with a script that, like the real binary, runs as Node if ELECTRON_RUN_AS_NODE is set. */
function createMockElectronDist() {
  const directory = createTemporaryDirectory();
  mkdirSync(join(directory, 'resources'));
  const script = `#!/bin/sh\n[ "$ELECTRON_RUN_AS_NODE" ] && exec '${process.execPath}' "$@"\n# ${FUSES}111111111\n`;
  writeFileSync(join(directory, 'electron'), script, { mode: 0o755 });
  return directory;
}

test.runIf(process.platform === 'linux')(
  'the packaged application works outside the checkout',
  { timeout: 600_000 },
  async () => {
    const output = createTemporaryDirectory();
    const settings = [`-c.electronDist=${createMockElectronDist()}`, `-c.directories.output=${output}`];
    await run(process.execPath, ['node_modules/electron-builder/cli.js', '--linux', '--dir', ...settings], {
      env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
    });
    const unpacked = join(
      output,
      readdirSync(output).find((name) => name.endsWith('-unpacked')),
    );
    const application = join(unpacked, 'resources/app');
    await expectWorkingInstallation(application);

    const { main, version } = JSON.parse(readFileSync(join(application, 'package.json'), 'utf8'));
    expect(existsSync(join(application, main))).toBe(true);
    expect((await run(join(unpacked, 'resources/bin/proclab'), ['--version'])).stdout).toBe(`${version}\n`);
    const [, [runAsNode, , nodeOptions, inspect]] = readFileSync(join(unpacked, 'proclab-desktop'), 'utf8').split(
      FUSES,
    );
    expect([runAsNode, nodeOptions, inspect]).toEqual(['1', '0', '0']);
  },
);
