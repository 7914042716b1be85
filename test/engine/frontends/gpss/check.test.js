import { describe, expect, test } from 'vitest';
import { applyEdits, formatDiagnosticMessage } from '../../../../engine/base/diagnostic.ts';
import { LANGUAGES } from '../../../../engine/base/i18n/message.ts';
import { createTranslator } from '../../../../engine/base/i18n/translator.ts';
import { gpssFrontend } from '../../../../engine/frontends/gpss/frontend.ts';
import * as vocabulary from '../../../../engine/frontends/gpss/vocabulary.ts';
import { checkSource } from '../../../../engine/frontends/registry.ts';
import { ENTITY_ATTRIBUTES } from '../../../../engine/ir/gpss/expressions.ts';
import { BLOCK_TYPES } from '../../../../engine/ir/gpss/model.ts';

const { check, format, writeOverrides } = gpssFrontend;
const translators = LANGUAGES.map(createTranslator);
const wrapLines = (lines) => `GENERATE 5\n${lines}\nOut TERMINATE 1\nSTART 1\n`;

function getProgram(text, overrides) {
  const { model, diagnostics } = check(text, overrides);
  expect(diagnostics).toEqual([]);
  return JSON.parse(JSON.stringify(model.gpss, (key, value) => (key === 'span' ? undefined : value)));
}

test('the vocabulary covers the blocks and SNA classes of the IR', () => {
  const blocks = [...vocabulary.VERBS].filter(([, { kind }]) => kind === 'block').map(([name]) => name);
  expect(blocks).toEqual(BLOCK_TYPES);
  expect([...vocabulary.ENTITY_ATTRIBUTES.keys()].sort()).toEqual([...ENTITY_ATTRIBUTES, 'MX'].sort());
});

test('converts indirect addressing, keywords and signs', () => {
  const parameter = { kind: 'attribute', attribute: 'P', entity: { kind: 'number', value: 2 } };
  const { blocks } = getProgram(wrapLines('SAVEVALUE *2-,Q*2\nPREEMPT 1,PR\nLINK 1,PR\nSELECT MIN 1,1,3,,FR'));
  expect(blocks[1]).toMatchObject({ sign: '-', operands: [parameter, { attribute: 'Q', entity: parameter }] });
  expect(blocks[2].operands[1]).toEqual({ kind: 'keyword', keyword: 'PR' });
  expect(blocks[3].operands[1]).toEqual({ kind: 'atomic', attribute: 'PR' });
  expect(blocks[4].operands.slice(3)).toEqual([null, { kind: 'class', attribute: 'FR' }]);
});

test.each([
  ['advance 3,1', 'ADVANCE 3,1'],
  ['020\tADVANCE\t3 , 1 ; коментар', 'ADVANCE 3,1'],
  ['\u00a0ADVANCE\u00a03,1\vBUFFER', 'ADVANCE 3,1\nBUFFER'],
  ['SAVEVALUE Total–,1', 'SAVEVALUE Total-,1'],
  ['ADVANCE(Uniform (1, 2, 3))', 'ADVANCE (UNIFORM(1,2,3))'],
  ['ADVANCE 3 service takes a while', 'ADVANCE 3'],
  ['ADVANCE 3 out of the queue', 'ADVANCE 3'],
  ['TERMINATE вихід', 'TERMINATE'],
  ['* a comment\nSIMULATE\nSEIZE Desk Get it', 'SEIZE DESK'],
  ['TRANSFER 0.2 Out Out', 'TRANSFER .2,Out,Out'],
  ['TRANSFER Out', 'TRANSFER ,Out'],
  ['TEST Е P1,2', 'TEST E P1,2'],
  ['ADVANCE (P1*2)', 'ADVANCE (P1#2)'],
  ['ADVANCE X*P$Kind', 'ADVANCE X*Kind'],
  ['ADVANCE (1+2@3#4^5-6)', 'ADVANCE ((1+(2@(3#(4^5))))-6)'],
  ['ADVANCE (1|2&3=4<5)', 'ADVANCE (1|(2&(3=(4<5))))'],
  ['ADVANCE (P1’GE’2’AND’P2’NE’3)', 'ADVANCE ((P1>=2)&(P2/=3))'],
  ['Kind FUNCTION RN1,D3\n.2,1/\n; note\n.7,2 1,3', 'Kind FUNCTION RN1,D3\n.2,1/.7,2/1,3'],
  ['Kind FUNCTION P1,L2\n,5/,7', 'Kind FUNCTION P1,L2\n1,5/2,7'],
])('reads %j as %j', (typed, clean) => {
  expect(getProgram(wrapLines(typed))).toEqual(getProgram(wrapLines(clean)));
});

test('converts a PLUS procedure', () => {
  const { procedures } = getProgram(
    wrapLines(`ADVANCE (Sum(3))
PROCEDURE Sum(Last) BEGIN
  TEMPORARY Total; TEMPORARY MATRIX Cells[2,3];
  Total = 0; /* comment */
  Again: WHILE (Last > 0) DO BEGIN Total = Total + Last; Last = Last - 1; END;
  IF (Total < 0) THEN GOTO Again;
  ELSE RETURN Total;
END;`),
  );
  expect(procedures).toMatchObject([
    {
      parameters: ['LAST'],
      temporaries: ['TOTAL'],
      matrices: [{ name: 'CELLS', dimensions: [2, 3] }],
      body: [
        { kind: 'assign' },
        { kind: 'label', label: 'AGAIN' },
        { kind: 'while', body: [{ kind: 'assign' }, { kind: 'assign' }] },
        { kind: 'if', body: [{ kind: 'goto' }], otherwise: [{ kind: 'return' }] },
      ],
    },
  ]);
});

const READING_PROCEDURE = 'PROCEDURE Load() BEGIN RETURN Read(1); END;';

test.each([
  ['OPEN ("data.txt"),1', 'error', 'gpss-file-access'],
  ['INCLUDE "other.gps"', 'error', 'gpss-file-access'],
  [`${READING_PROCEDURE}\nADVANCE (Load())`, 'error', 'gpss-file-access'],
  ['Level INTEGRATE (2#Level)', 'error', 'gpss-integration'],
  ['EXPERIMENT Best() BEGIN\nDoCommand("START 1");\nEND;', 'error', 'gpss-experiment'],
  ['STEP 5', 'error', 'gpss-interactive'],
  ['ADVANCE (Datetime())', 'error', 'gpss-unsupported-procedure'],
  ['SIEZE Desk', 'error', 'gpss-misspelt-verb'],
  ['S\u0415IZE Desk', 'error', 'look-alike'],
  ['Лабораторна робота 1', 'error', 'gpss-unknown-verb'],
  ['ADVANCE X$', 'error', 'gpss-missing-name'],
  ['ADVANCE (1 2)', 'error', 'gpss-missing-token'],
  ['ADVANCE 5)', 'error', 'gpss-unexpected-text'],
  ['ADVANCE (Service(1))', 'error', 'gpss-unknown-procedure'],
  ['ADVANCE (Abs(1,5))', 'error', 'gpss-argument-count'],
  ['PROCEDURE Store() BEGIN X$Total = 1; END;', 'error', 'gpss-bad-target'],
  ['SELECT MIN 1,1,3,,Line', 'error', 'gpss-class-expected'],
  ['Stay TABLE M1,P1,1,5', 'error', 'gpss-constant-expected'],
  ['Kind FUNCTION RN1,X3', 'error', 'gpss-function-type'],
  ['INITIAL Q$Line,3', 'error', 'gpss-initial-target'],
  ['INITIAL X$Total,UNSPECIFIED', 'error', 'gpss-unspecified'],
  ['SEIZE', 'error', 'gpss-missing-operand'],
  ['SELECT E 1,1,3', 'error', 'gpss-missing-operand'],
  ['ADVANCE 2,5,1', 'error', 'gpss-extra-operand'],
  ['ADVANCE P1#2', 'error', 'gpss-missing-parentheses'],
  ['ADVANCE 10 + 5', 'error', 'gpss-missing-parentheses'],
  ['ADVANCE (Exponential(1,5))', 'error', 'gpss-distribution-arguments'],
  ['ADVANCE (Exponental(1,0,5))', 'error', 'gpss-misspelt-procedure'],
  ['ADVANCE Y$Time', 'error', 'gpss-unknown-attribute'],
  ['TEST Q$Line,3', 'error', 'gpss-missing-operator'],
  ['PREEMPT Desk,HIGH', 'error', 'gpss-keyword-expected'],
  ['Pumps STORAGE 0', 'error', 'gpss-integer-expected'],
  ['STORAGE 2', 'error', 'gpss-missing-label'],
  ['Stay TABLE M1,0,0,5', 'error', 'gpss-class-width'],
  ['Cells MATRIX ,10000,10000', 'error', 'too-many-cells'],
  ['Kind FUNCTION RN1,D3\n.5,1/1,2\nADVANCE FN$Kind', 'error', 'gpss-function-size'],
  [`ADVANCE ${'('.repeat(100_000)}`, 'error', 'gpss-too-deep'],
  [`ADVANCE (1${'+1'.repeat(100_000)})`, 'error', 'gpss-too-deep'],
  ['Kind FUNCTION RN1,D3\n.5,1/1,2', 'warning', 'gpss-function-size'],
  ['TRANSFER ,Nowhere', 'warning', 'gpss-undefined-block'],
  ['TRANSFER ,Оut', 'warning', 'gpss-misspelt-name'],
  ['ENTER Pumps', 'warning', 'gpss-undefined-entity'],
  ['QUEUE Q1', 'warning', 'gpss-attribute-as-name'],
  ['ADVANCE 5 Spread', 'warning', 'gpss-ignored-text'],
  ['INITIAL XTotal,4', 'warning', 'gpss-initial-ignored'],
])('diagnostic %#', (lines, severity, code) => {
  const { model, diagnostics } = check(wrapLines(lines));
  expect(diagnostics).toMatchObject([{ severity, code, span: { line: 2 } }]);
  expect(model === null).toBe(severity === 'error');
  for (const translate of translators)
    expect(formatDiagnosticMessage(diagnostics[0], translate)).not.toMatch(/\{\{|gpss-/);
});

test.each([READING_PROCEDURE, 'QUEUE P1\nSEIZE FN$Pick\nPick FUNCTION P1,L1\n1,1', 'S1 STORAGE 2\nENTER S1'])(
  'reports nothing for %j',
  (lines) => expect(check(wrapLines(lines)).diagnostics).toEqual([]),
);

test.each([
  ['Out GENERATE 1\nOut TERMINATE', 'gpss-duplicate-label', 2],
  ['PROCEDURE Load() BEGIN\nRETURN 1;', 'gpss-missing-end', 1],
  ['Kind FUNCTION RN1,D2\n.7,1/.5,2\nGENERATE FN$Kind', 'gpss-function-order', 2],
  ['Kind FUNCTION RN1,D2\n.51/1,2\nGENERATE FN$Kind', 'gpss-function-pair', 2],
  ['; a comment', 'gpss-missing-generate', 1],
])('%j gives %s', (text, code, line) => expect(check(text).diagnostics).toMatchObject([{ code, span: { line } }]));

describe('overrides', () => {
  const text = 'Size EQU 2\nPumps STORAGE (Size+1)\nGENERATE Size\nTERMINATE 1';

  test('a dependent capacity follows its EQU', () => {
    const { parameters } = check(text, { set: [['size', '4']], start: 1 }).model;
    expect(parameters).toMatchObject([
      { name: 'SIZE', value: 4 },
      { name: 'PUMPS.capacity', value: 5 },
    ]);
  });

  test('the written text gives the same program', () => {
    const overrides = {
      set: [
        ['Pumps.Capacity', 'Size#3'],
        ['SIZE', '4'],
      ],
      start: 7,
    };
    const written = writeOverrides(text, overrides);
    expect(written.unwritten).toEqual([]);
    expect(getProgram(written.text)).toEqual(getProgram(text, overrides));
    expect(getProgram(written.text).commands).toMatchObject([{}, { capacity: { value: 12 } }, { count: 7 }]);
  });

  test.each([
    [{}, 'gpss-missing-start'],
    [{ start: 1, set: [['Pumps', '2']] }, 'misspelt-override'],
    [{ start: 1, set: [['Other', '2']] }, 'gpss-unknown-override'],
    [{ start: 1, set: [['Pumps.capacity', '1.5']] }, 'bad-override'],
    [{ start: 1, until: 100 }, 'gpss-run-length'],
  ])('%j is refused', (overrides, code) => expect(check(text, overrides).diagnostics).toMatchObject([{ code }]));

  test('a process model takes no termination count', () => {
    expect(checkSource({ text: '' }, { start: 1 }).diagnostics).toMatchObject([{ code: 'gpss-start-option' }]);
  });
});

test('a watch cannot draw a random number, even through a variable', () => {
  const text = wrapLines('Noise VARIABLE RN1+1\nLoad VARIABLE Q$Line#2');
  const { watches } = check(text, {}, ['V$Load > 2', 'V$Noise', 'Q$Line +']);
  expect(watches[0].gpssExpression).toMatchObject({ kind: 'binary', operator: '>' });
  expect(watches.map(({ diagnostics }) => diagnostics[0]?.code)).toEqual([
    undefined,
    'gpss-watch-effect',
    'gpss-missing-value',
  ]);
});

test('formats labels, verbs and operands in columns', () => {
  const text = 'generate 5 ; note\n  Out TEST  L Q1,2\n\tTERMINATE\n';
  expect(applyEdits(text, format(text).edits)).toBe(
    '        generate  5 ; note\nOut     TEST L    Q1,2\n        TERMINATE\n',
  );
});
