// Finds or installs the programs that the tests drive: a Chromium, and GNU parallel for sharded sweeps.
import { spawnSync } from 'node:child_process';
import { findChromium, findOnPath } from './chromium.js';

function tryCommand(command, ...args) {
  console.error(`Preparing the tests: ${[command, ...args].join(' ')}`);
  return spawnSync(command, args, { stdio: 'inherit' }).status === 0;
}

function installWithApt(packages) {
  const sudo = process.getuid() === 0 ? [] : ['sudo'];
  const runApt = (...args) => tryCommand(...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args);
  // One by one, since a system that has no Chromium of its own may well have the other.
  if (runApt('update')) for (const name of packages) runApt('install', '-y', '--no-install-recommends', name);
}

const missing = [!findChromium() && 'chromium', !findOnPath('parallel') && 'parallel'].filter(Boolean);
if (missing.length > 0 && findOnPath('apt-get')) installWithApt(missing);

if (!findChromium() && !tryCommand(process.execPath, 'node_modules/playwright/cli.js', 'install', 'chromium')) {
  console.error('The tests need Chromium or Chrome. Put it on PATH, or its path in the variable CHROMIUM.');
  process.exit(1);
}
