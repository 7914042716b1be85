// Real threads, in the built product.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { runProclab } from '../../support/built.js';
import { createTemporaryDirectory } from '../../support/directories.js';
import { BANK, executeModelText } from '../../support/in-process.js';
import { startTemporaryService } from '../service/services.js';

test('the command line gives the same results on one thread and on three', async () => {
  const file = join(createTemporaryDirectory(), 'bank.plab');
  writeFileSync(file, BANK);
  const runWithThreads = async (threads) => {
    const { json } = await runProclab([
      'run',
      file,
      '--no-save',
      '--json',
      '--until',
      '4e5',
      '--replications',
      '24',
      '--threads',
      threads,
    ]);
    return { ...json(), seconds: 0 };
  };
  const one = await runWithThreads('1');
  expect(one.replications).toBe(24);
  expect(await runWithThreads('3')).toEqual(one);
});

test('the service’s threads give what one thread gives', async () => {
  const service = await startTemporaryService();
  const { result } = await service.call('runs/start', { text: BANK, overrides: { replications: 50 } });
  expect({ ...result, seconds: 0 }).toEqual({
    ...(await executeModelText(BANK, { replications: 50 })).result,
    seconds: 0,
  });
});

test('a thread crash fails only its own run', async () => {
  const preload = JSON.stringify(resolve('test/main/runner/dying-threads.cjs'));
  const service = await startTemporaryService({ env: { NODE_OPTIONS: `--require ${preload}` } });
  const [crashed, concurrent] = await Promise.allSettled([
    service.call('runs/start', { text: BANK, overrides: { until: 1e12, replications: 1 } }),
    service.call('runs/start', { text: BANK, overrides: { replications: 3000 } }),
  ]);
  expect(crashed.reason.key).toBe('system:worker-died');
  expect(concurrent.value.result.replications).toBe(3000);
  expect((await service.call('runs/start', { text: BANK })).record.id).toBe(2);
});
