import { expect, test } from 'vitest';
import { validateActorPattern } from '../../../engine/debugger/names.ts';

const names = { actors: ['Shopper', 'Door', 'Line[1].Work'], processTypes: ['Shopper'] };

test.each([
  [null, ['Shopper', 'shopper#12', 'Shopper # 3', 'Door', 'Line', 'Line[1].Work']],
  ['unknown-name', ['Shop', 'Shop#1', '#3', 'Line[2]', 'Shopper.3']],
  [
    'invalid-number',
    ['Shopper#abc', 'Shopper#', 'Shopper#0', 'Shopper#03', 'Shopper#-1', 'Shopper#1.5', 'Shopper#1#2'],
  ],
  ['not-numbered', ['Door#1', 'Line#1', 'Line[1].Work#2']],
])('validateActorPattern returns %s', (expected, patterns) => {
  for (const pattern of patterns) expect(validateActorPattern(pattern, names), pattern).toBe(expected);
});
