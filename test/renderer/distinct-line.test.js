import { expect, test } from 'vitest';
import { findDistinctLine } from '../../renderer/screens/start/distinct-line.ts';

test.each([
  ['a\nb\nc', ['a', 'a\nb'], 'c'],
  ['a\nb', ['a', 'a\nb\nc'], 'b'],
  ['a\r\n\r\n  b  = 1', ['a\nb = 1'], ''],
  ['a', [], ''],
])('%j differs from %j by the line %j', (text, otherTexts, expectedLine) => {
  expect(findDistinctLine(text, otherTexts)).toBe(expectedLine);
});
