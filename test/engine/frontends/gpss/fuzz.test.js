import { globSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../../engine/base/diagnostic.ts';
import { decodeGpssFile } from '../../../../engine/frontends/gpss/files/decode.ts';
import { gpssFrontend } from '../../../../engine/frontends/gpss/frontend.ts';
import { VERBS } from '../../../../engine/frontends/gpss/vocabulary.ts';
import { createGpssContainer } from '../../../support/gpss-container.js';

const OPTIONS = { seed: 1, numRuns: 1500 };
const PROCEDURE =
  'PROCEDURE Twice(Arg) BEGIN\nTEMPORARY Sum;\nIF (Arg>0) THEN Sum = Arg#2; ELSE Sum = 0;\nRETURN Sum;\nEND;\n';
const models = globSync('test/cases/gpss/models/*.gps')
  .sort()
  .map((path) => `${readFileSync(path, 'utf8')}ADVANCE (Twice(1))\n${PROCEDURE}`);
const serialize = ({ gpss }) => JSON.stringify(gpss, (key, value) => (key === 'span' ? undefined : value));

/** Returns the model, or null. A text has a model or an error within it, and formatting preserves the model. */
function expectConsistentCheck(text) {
  const { model, diagnostics } = gpssFrontend.check(text, { start: 1 });
  expect(model === null).toBe(diagnostics.some(({ severity }) => severity === 'error'));
  for (const { span } of diagnostics) expect(span.from <= span.to && span.to <= text.length).toBe(true);
  if (!model) return null;
  const formatted = applyEdits(text, gpssFrontend.format(text).edits);
  expect(serialize(gpssFrontend.check(formatted, { start: 1 }).model)).toBe(serialize(model));
  return model;
}

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('1', '2.5', '.5', 'Here', 'P1', 'Q$Line', 'X*2', '*1', 'AC1', 'RN2'),
    fc
      .tuple(tie('expression'), fc.constantFrom(...'+-#/\\@^<=&|'), tie('expression'))
      .map((parts) => `(${parts.join(' ')})`),
    tie('expression').map((argument) => `(Exponential(1,0,${argument}))`),
  ),
}));

function generateOperand({ role, keywords }) {
  if (role === 'attributeClass') return fc.constantFrom('Q', 'FR', 'X');
  return role === 'option' ? fc.constantFrom(...keywords) : expression;
}

const block = fc.oneof(
  ...[...VERBS]
    .filter(([, { kind }]) => kind === 'block')
    .map(([verb, { operators, operands }]) =>
      fc
        .tuple(operators.length > 0 ? fc.constantFrom(...operators) : fc.constant(''), ...operands.map(generateOperand))
        .map(([operator, ...values]) => ({ verb, operator, values })),
    ),
);

test('a generated model is accepted, in any letter case and spacing', () => {
  const property = fc.property(
    fc.array(block, { maxLength: 6 }),
    fc.constantFrom(',', ', ', ' ,\t'),
    (blocks, comma) => {
      const printModel = (separator) =>
        [
          'Here GENERATE 1',
          ...blocks.map(({ verb, operator, values }) => `${verb} ${operator} ${values.join(separator)}`),
        ].join('\n');
      const model = expectConsistentCheck(printModel(','));
      expect(model.gpss.blocks.slice(1).map(({ type, operands }) => [type, operands.length])).toEqual(
        blocks.map(({ verb, values }) => [verb, values.length]),
      );
      expect(serialize(expectConsistentCheck(printModel(comma).toLowerCase()))).toBe(serialize(model));
    },
  );
  fc.assert(property, { ...OPTIONS, numRuns: 300 });
});

test('a mutated model gives a model or a located error', () => {
  const insertion = fc.constantFrom(
    '',
    ...' \n\r\t,;()[]*$#"\'/-+.:0я',
    'BEGIN',
    'END',
    ' FUNCTION ',
    ' EQU ',
    'MX$',
    '1e999',
  );
  const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(6), insertion), { minLength: 1, maxLength: 4 });
  const applyMutation = (text, [position, length, insert]) => {
    const offset = position % text.length;
    return text.slice(0, offset) + insert + text.slice(offset + length);
  };
  fc.assert(
    fc.property(
      fc.constantFrom(...models),
      mutations,
      (text, edits) => void expectConsistentCheck(edits.reduce(applyMutation, text)),
    ),
    OPTIONS,
  );
});

test('a corrupted container gives text or a diagnostic', () => {
  const container = createGpssContainer(`; Каса\n${models[0]}`, 16);
  const property = fc.property(fc.array(fc.tuple(fc.nat(container.length - 1), fc.nat(255))), (changes) => {
    const bytes = Uint8Array.from(container);
    for (const [offset, byte] of changes) bytes[offset] = byte;
    const { text, diagnostic } = decodeGpssFile(bytes);
    if (text === null) expect(diagnostic.code).toMatch(/^gpss-(truncated|foreign)-file$/);
    else expectConsistentCheck(text);
  });
  fc.assert(property, { ...OPTIONS, numRuns: 300 });
});
