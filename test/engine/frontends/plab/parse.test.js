import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeModel } from '../../../../engine/frontends/decode.ts';
import { parseModelText, parseUncached, parseExpression } from '../../../../engine/frontends/plab/syntax/parse.ts';
import { anyMutation, MODELS } from './models.js';

const parseStatements = (code) => parseModelText(`process P {\n${code}\n}`).declarations[0].body.items;
const listStatementKinds = (code) => parseStatements(code).map(({ kind, broken }) => (broken ? `${kind}!` : kind));

function formatParenthesized(text, node = parseExpression(text).expression) {
  const formatOperand = (part) => formatParenthesized(text, part);
  if (node.kind === 'binary') return `(${formatOperand(node.left)} ${node.operator} ${formatOperand(node.right)})`;
  if (node.kind === 'unary') return `(${node.operator} ${formatOperand(node.operand)})`;
  if (node.kind === 'conditional')
    return `(${formatOperand(node.condition)} ? ${formatOperand(node.then)} : ${formatOperand(node.otherwise)})`;
  return text.slice(node.from, node.to);
}

test.each([
  ['a or b and not c == d', '(a or (b and (not (c == d))))'],
  ['a + b ± c * d', '(a + (b ± (c * d)))'],
  ['a - b − c', '((a - b) - c)'],
  ['-a ^ b ^ -c * d', '((- (a ^ (b ^ (- c)))) * d)'],
  ['1 + if a then b else c or d', '(1 + (a ? b : (c or d)))'],
  ['p.start.time[1] > .5e1', '(p.start.time[1] > .5e1)'],
])('%s groups as %s', (text, expected) => {
  expect(formatParenthesized(text)).toBe(expected);
});

test.each([
  ['tick T; tick = 1; tick(1); tick[1] += 2', ['tick', 'assign', 'call', 'assign']],
  ['Clear L; Clear; clear.x = 1', ['clear', 'call', 'assign']],
  ['RETURN; return = 1', ['return', 'assign']],
  ['seize units units units by by timeout timeout else {}', ['seize']],
  ['hold 1\n// why\nelse\n{}\nhold (1 +\n2)', ['hold', 'hold']],
  ['choose {\n0.5: hold 1\nelse: exit\n}', ['choose']],
  ['hold ``; start ``(`a``b`)', ['hold', 'start']],
])('reads %j', (code, kinds) => {
  expect(listStatementKinds(code)).toEqual(kinds);
});

test('until is a keyword after hold only if a value follows', () => {
  const steps = parseStatements('hold until 5; hold until (5); hold until; hold until * 2; hold until else {}');
  expect(steps.map(({ until }) => until !== null)).toEqual([true, true, false, false, false]);
});

test('ranges cover a clause with its keyword, and leave out comments', () => {
  const text = 'process P {\n  seize R[1] timeout (2) else { exit } // why\n}';
  const [step] = parseModelText(text).declarations[0].body.items;
  const ranges = [
    step,
    step.resource,
    step.timeout,
    step.otherwise,
    step.otherwise.value,
    ...parseModelText(text).comments,
  ];
  expect(ranges.map(({ from, to }) => text.slice(from, to))).toEqual([
    'seize R[1] timeout (2) else { exit }',
    'R[1]',
    'timeout (2)',
    'else { exit }',
    '{ exit }',
    '// why',
  ]);
});

describe('error recovery is confined to one line', () => {
  test.each([
    'hold',
    'hold (1',
    'hold f(1 2',
    'x = [1,',
    'print "a',
    'if x = 1 { exit }',
    'if x',
    'foo bar { exit }',
    '@',
    'let',
  ])('%s', (line) => {
    const kinds = listStatementKinds(`stop\n${line}\nhold 1`);
    expect(kinds).toEqual(['stop', expect.stringMatching(/!$/), 'hold']);
  });

  test('and a missing brace within its declaration', () => {
    const { declarations } = parseModelText('process P {\n  hold 1\nprocess Q { exit }\nstart Q');
    expect(declarations.map(({ kind, broken }) => [kind, broken])).toEqual([
      ['process', true],
      ['process', false],
      ['start', false],
    ]);
  });
});

test('incremental parsing matches uncached parsing', async () => {
  const long = MODELS.filter(({ file }) => /labs|everything/.test(file))
    .map(({ text }) => text)
    .join('\n');
  const property = fc.property(fc.array(anyMutation, { minLength: 8 }), (mutations) => {
    let text = long;
    for (const mutate of mutations) {
      text = mutate(text);
      expect(JSON.stringify(parseModelText(text)) === JSON.stringify(parseUncached(text))).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
});

test('a file is UTF-8, with or without a byte-order mark', () => {
  expect(decodeModel(Buffer.from('\ufeffmodel "Каса"\r\n')).text).toBe('model "Каса"\r\n');
  expect(decodeModel(Buffer.from('\ufeffmodel', 'utf16le')).diagnostic.code).toBe('not-utf-8');
  expect(decodeModel(new Uint8Array(4_000_001)).diagnostic.code).toBe('file-too-large');
});
