import { setTimeout } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { executeRun } from '../../../main/runner/execute.ts';
import { currentThread } from '../../../main/runner/task.ts';
import { omitElapsedTime } from '../../engine/experiment/runs.js';
import { BANK } from '../../support/in-process.js';

/** Mocks a pool whose batches complete in any order. */
function createDelayedWorkers(threads, delays) {
  let batches = 0;
  return {
    threads,
    async run(...args) {
      await setTimeout(delays[batches++ % delays.length]);
      return structuredClone(await currentThread.run(...args));
    },
  };
}

const SOMETIMES_FAILS = 'run replications 60\nprocess P { assert random() < 0.9 }\nstart P';

test.each([
  ['replications', { text: BANK, overrides: { replications: 40 } }],
  ['a precision', { text: BANK, overrides: {}, precision: { metric: 'Teller.utilization', percent: 3 } }],
  ['a failure', { text: SOMETIMES_FAILS, overrides: {} }],
])('a run with %s is independent of the distribution of its batches', async (_, request) => {
  const singleThreaded = omitElapsedTime(await executeRun(request, currentThread));
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 2, max: 8 }), fc.array(fc.nat(6), { minLength: 3 }), async (threads, delays) => {
      expect(
        omitElapsedTime(await executeRun(request, createDelayedWorkers(threads, delays), { eager: true })),
      ).toEqual(singleThreaded);
    }),
    { seed: 1, numRuns: 6 },
  );
});

test('the interval is reported as it narrows, up to the precision asked for', async () => {
  const progressReports = [];
  const request = { text: BANK, overrides: {}, precision: { metric: 'Teller.wait.mean', percent: 8 } };
  const { result } = await executeRun(request, currentThread, {
    onProgress: (progress) => progressReports.push(progress),
  });
  const [early, last] = [progressReports.find(({ done }) => done >= 9), progressReports.at(-1)].map(
    ({ metrics }) => metrics[0],
  );
  expect(last.halfWidth).toBeLessThan(early.halfWidth);
  expect(last.halfWidth).toBeLessThanOrEqual(0.08 * last.mean);
  expect(progressReports.at(-1)).toMatchObject({ share: 1, done: result.replications });
});

test.each([false, true])('a cancel stops a run in the middle of a replication (mayBlock: %s)', async (mayBlock) => {
  const controller = new AbortController();
  const options = { mayBlock, signal: controller.signal, onProgress: () => controller.abort() };
  await expect(executeRun({ text: BANK, overrides: { until: 1e12 } }, currentThread, options)).rejects.toThrow(/abort/);
});

test('a long run adds one thread per remaining replication during its first replication', async () => {
  const controller = new AbortController();
  const requests = [];
  const mockWorkers = {
    threads: 8,
    run(_, taskInput) {
      requests.push(taskInput);
      controller.abort();
      return Promise.resolve(null);
    },
  };
  const request = { text: BANK, overrides: { until: 1e9, replications: 3 } };
  await expect(executeRun(request, mockWorkers, { mayBlock: true, signal: controller.signal })).rejects.toThrow(
    /abort/,
  );
  expect(requests).toHaveLength(2);
});
