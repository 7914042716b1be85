import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listGpssCompletions } from '../../../../engine/frontends/gpss/completions.ts';
import { findOperandIndex, readLineFields } from '../../../../engine/frontends/gpss/syntax/line-fields.ts';
import { ENTITY_ATTRIBUTES, SYSTEM_ATTRIBUTES, VERBS } from '../../../../engine/frontends/gpss/vocabulary.ts';

const MODEL = 'Mean EQU 5\nHall STORAGE 2\nGENERATE Mean\nBack QUEUE Line\nSEIZE Clerk\nTERMINATE 1\n';
const listWords = (line) => listGpssCompletions(MODEL + line, MODEL.length + line.length).map(({ text }) => text);

test.each([
  ['RELEASE ', ['Clerk']],
  ['10 Exit depart ', ['Line']],
  ['ENTER ', ['Hall']],
  ['TRANSFER .5,,', ['Back']],
  ['TEST L Q$', ['Line']],
  ['TEST L (Q$Line+1),3,', ['Back']],
  ['LOGIC ', ['S', 'R', 'I']],
  ['START 1,', ['NP']],
  ['SEIZE Clerk ', []],
  ['SEIZE Clerk ; ', []],
  ['* ', []],
])('the completions after "%s" are %j', (line, expected) => {
  expect(listWords(line)).toEqual(expected);
});

test('verbs follow a label, and library procedures are offered only in an expression', () => {
  expect(listWords('Exit ')).toContain('TERMINATE');
  expect(listWords('ADVANCE ')).toEqual(expect.arrayContaining(['Mean', 'AC1', 'FN$']));
  expect(listWords('ADVANCE ')).not.toContain('EXPONENTIAL');
  expect(listWords('ADVANCE (')).toContain('EXPONENTIAL');
});

test.each([
  ['GENERATE', -1],
  ['GENERATE ,,,', 3],
  ['ADVANCE (Normal(1,5,', 0],
  ['ADVANCE (Normal(1,5,2)),', 1],
  ['TEST ', -1],
  ['TEST >= P1,', 1],
  ['SEIZE A ; b,', -1],
])('the end of "%s" is in operand %i', (line, expected) => {
  expect(findOperandIndex(line, readLineFields(line), line.length)).toBe(expected);
});

test('every verb, operand role and SNA has a help text', () => {
  const { verb, role, attribute, operand } = JSON.parse(readFileSync('resources/locales/en/gpss.json', 'utf8'));
  expect(new Set(Object.keys(verb))).toEqual(new Set(VERBS.keys()));
  expect(new Set(Object.keys(attribute))).toEqual(new Set([...SYSTEM_ATTRIBUTES, ...ENTITY_ATTRIBUTES.keys()]));
  const undescribed = [...VERBS].flatMap(([name, { operands }]) =>
    operands.filter((signature, index) => !role[signature.role] && !operand[`${name}-${'ABCDEFGH'[index]}`]),
  );
  expect(undescribed).toEqual([]);
});
