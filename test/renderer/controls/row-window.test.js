import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROW_HEIGHT, computeRowWindow, getRowScrollTop } from '../../../renderer/controls/row-window.ts';

test('every row can be scrolled to, with a bounded rendered row count and element height', async () => {
  const property = fc.property(
    fc.integer({ min: 101, max: 2e7 }),
    fc.nat(),
    fc.integer({ min: 200, max: 1200 }),
    (count, n, viewport) => {
      for (const index of [0, n % count, count - 1]) {
        const { from, to, above, below } = computeRowWindow(count, getRowScrollTop(index, count, viewport), viewport);
        expect(index).toBeGreaterThanOrEqual(from);
        expect(index).toBeLessThan(to);
        expect(to - from).toBeLessThan(60);
        expect(above + (to - from) * ROW_HEIGHT + below).toBeLessThan(1e7);
      }
    },
  );
  await fc.assert(property, { seed: 1 });
});
