import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorkCounter, createBatchClaimer } from '../../../main/runner/work-counter.ts';

test('each replication is claimed exactly once, for any sequence of threads and batch sizes', async () => {
  const turns = fc.array(fc.tuple(fc.nat(3), fc.nat(40)), { minLength: 1 });
  const property = fc.property(fc.integer({ min: 1, max: 50 }), fc.nat(200), turns, (first, extraCount, requests) => {
    const workCounter = createWorkCounter(first, first + extraCount);
    const [claimers, claimed] = [[], []];
    for (let turn = 0; turn <= extraCount + 1; turn++) {
      const [thread, maxCount] = requests[turn % requests.length];
      const range = (claimers[thread] ??= createBatchClaimer(workCounter))(maxCount);
      for (let i = 0; i < range?.count; i++) claimed.push(range.first + i);
    }
    expect(claimed).toEqual(Array.from({ length: extraCount + 1 }, (_, i) => first + i));
  });
  await fc.assert(property, { seed: 1 });
});
