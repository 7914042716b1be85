import { expect, test } from 'vitest';
import { estimateReplicationCount } from '../../../engine/report/document/content/replications.ts';

// From a table of Student's distribution: t(2) = 4.303, t(5) = 2.571, t(6) = 2.447, t(9) = 2.262, t(98) = 1.984.
test.each([
  // The standard deviation equals the target: 2.571² > 6 and 2.447² < 7.
  [3, 4.303 / Math.sqrt(3), 7],
  // It is five times the target: 25 · 1.984² = 98.4.
  [10, (5 * 2.262) / Math.sqrt(10), 99],
  [10, 0.999, 10],
  [10, 1.001, 11],
  [10, 1e-6, 2],
])('%i replications at %f times the target half-width call for %i', (count, ratio, expected) => {
  expect(estimateReplicationCount(count, ratio)).toBe(expected);
});
