import { expect, test } from 'vitest';
import { applyEdits } from '../../../../engine/base/diagnostic.ts';
import { checkModelText } from '../../../../engine/frontends/plab/check.ts';
import { declareUnknownName } from '../../../../engine/frontends/plab/edits/callees.ts';
import { parseModelText } from '../../../../engine/frontends/plab/syntax/parse.ts';

test.each([
  ['process', 'start Courier', 'process Courier() {}'],
  ['process', 'process P { start Courier(1, 2) }', 'process Courier(x1, x2) {}'],
  ['procedure', 'process P { Unload(1) }', 'procedure Unload(x1) {}'],
  ['function', 'param a = max(1, 2, tangent(3))', 'function tangent(x1) = 1'],
  ['var', 'process P { hold max(1, speed) }', 'var speed = 0'],
])('a %s declared for "%s" fits its use', (kind, text, expected) => {
  const [{ span }] = checkModelText(text).diagnostics;
  const fixed = applyEdits(text, declareUnknownName(parseModelText(text), kind, span)).replace('``', '1');
  expect(fixed).toContain(expected);
  expect(checkModelText(fixed).diagnostics).toEqual([]);
});
