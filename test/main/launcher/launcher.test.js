import { expect, test } from 'vitest';
import manifest from '../../../package.json';
import { runProclab } from '../../support/built.js';

const minNodeVersion = Number(manifest.engines.node.replace('>=', ''));

function runWithNodeVersion(version) {
  const versionOverride = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  return runProclab(['--version'], { env: { NODE_OPTIONS: `--import="data:text/javascript,${versionOverride}"` } });
}

test('on a Node.js older than package.json asks for, it says which to install', async () => {
  const version = `${minNodeVersion - 1}.9.0`;
  expect(await runWithNodeVersion(version)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(`needs Node.js ${minNodeVersion} or later, and this is ${version}`),
  });
});

test.each([`${minNodeVersion}.0.0`, '100.1.0'])('it runs on Node.js %s', async (version) => {
  expect(await runWithNodeVersion(version)).toMatchObject({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
});
