import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkModelText } from '../../../../engine/frontends/plab/check.ts';
import { applyEdits } from '../../../../engine/base/diagnostic.ts';
import { formatModelText } from '../../../../engine/frontends/plab/format.ts';
import { parseModelText } from '../../../../engine/frontends/plab/syntax/parse.ts';
import { anyModel, serializeSemantics, MODELS } from './models.js';

const applyFormatting = (text) => applyEdits(text, formatModelText(text).edits);
const listComments = (text) => parseModelText(text).comments.map(({ from, to }) => text.slice(from, to).trimEnd());

test.each([
  [
    'PROCESS  P( a,b :bool )PRIORITY − 1{HOLD a*-2;;EXIT;}',
    'process P(a, b: bool) priority -1 { hold a * -2; exit }\n',
  ],
  ['process P\n{ if x\n{ exit }\n\n\n\nelse\n{\nstop } }', 'process P {\n  if x { exit } else {\n    stop\n  }\n}\n'],
  ['\n\nmodel «Каса» // a  \n\n\n\nresource R [ 2 ]    // b', 'model "Каса" // a\n\nresource R[2]    // b\n'],
  ['param a = [[1,2],\n[3,4]\n]', 'param a = [[1, 2],\n  [3, 4]\n]\n'],
  [
    'process P { // a\n// b\nfor i in 1 .. n . size {}\n// c\n}',
    'process P { // a\n  // b\n  for i in 1..n.size {}\n  // c\n}\n',
  ],
  [
    'process P {\r\nchoose {\r\n0.5 :exit\r\nelse:stop\r\n}}',
    'process P {\r\n  choose {\r\n    0.5: exit\r\n    else: stop\r\n  }\r\n}\r\n',
  ],
  ['transition T {\nx = 1 } // @(1, 2)', 'transition T {\n  x = 1\n} // @(1, 2)\n'],
  [' \n', ''],
])('formats %j', (text, expected) => {
  expect(applyFormatting(text)).toBe(expected);
});

test('leaves a text with a syntax error alone', () => {
  expect(formatModelText('process  P { hold 2,5 }')).toMatchObject({
    edits: [],
    diagnostics: [{ code: 'decimal-comma' }],
  });
});

test('a formatted model is unchanged', () => {
  const { text } = MODELS.find(({ file }) => file.endsWith('everything.plab'));
  expect(applyFormatting(text)).toBe(text);
});

const anyGap = fc.constantFrom(' ', '\t ', '\n', '\n\n\n', ';', ' ; ;', ' // note\n', '\n// note\n', '');

test('is idempotent, and keeps comments and meaning however the text is laid out', async () => {
  const property = fc.property(
    anyModel,
    fc.array(fc.tuple(fc.nat({ max: 2 ** 30 }), anyGap), { minLength: 10, maxLength: 25 }),
    (model, gaps) => {
      let text = model;
      for (const [position, gap] of gaps) {
        const spaces = [...text.matchAll(/\s|(?=[)\]}])|(?<=[([{])/g)];
        const { index, 0: space } = spaces[position % spaces.length];
        const loosened = text.slice(0, index) + gap + text.slice(index + space.length);
        if (parseModelText(loosened).diagnostics.length === 0) text = loosened;
      }
      const formattedText = applyFormatting(text);
      expect(parseModelText(formattedText).diagnostics).toEqual([]);
      expect(applyFormatting(formattedText)).toBe(formattedText);
      expect(listComments(formattedText)).toEqual(listComments(text));
      expect(serializeSemantics(checkModelText(formattedText).model, ['name'])).toBe(
        serializeSemantics(checkModelText(text).model, ['name']),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
