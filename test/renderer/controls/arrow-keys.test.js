import { expect, test } from 'vitest';
import { getAdjacentIndex } from '../../../renderer/controls/arrow-keys.ts';

test.each([
  ['ArrowDown', -1, 0],
  ['ArrowDown', 0, 1],
  ['ArrowDown', 2, 0],
  ['ArrowUp', -1, 2],
  ['ArrowUp', 0, 2],
  ['ArrowUp', 2, 1],
  ['Home', 1, undefined],
])('%s at index %i of three items selects %s', (key, index, expected) => {
  expect(getAdjacentIndex(key, index, 3)).toBe(expected);
});
