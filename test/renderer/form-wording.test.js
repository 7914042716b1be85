// The rules that every message obeys in the forms and in a run's results.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../engine/base/i18n/message.ts';
import { createTranslator } from '../../engine/base/i18n/translator.ts';
import { checkModelText } from '../../engine/frontends/plab/check.ts';
import { DECLARATION_FORMS, listClauseKeywords, STATEMENT_FORMS } from '../../engine/frontends/plab/syntax/keywords.ts';
import { parseModelText } from '../../engine/frontends/plab/syntax/parse.ts';
import { findDestination } from '../../renderer/features/forms/destinations.ts';
import {
  createFormTranslator,
  describeFormFix,
  formatDiagnosticInForm,
} from '../../renderer/features/forms/wording.ts';
import { readSamples } from '../engine/frontends/plab/samples.js';

const readCatalogue = (language, name) =>
  JSON.parse(readFileSync(`resources/locales/${language}/${name}.json`, 'utf8'));

const SAMPLES = readSamples().map((sample) => ({ ...sample, diagnostic: checkModelText(sample.text).diagnostics[0] }));
/** A line with a syntax error has no fields, and is fixed in the text. */
const FORM_SAMPLES = SAMPLES.filter(({ text }) => parseModelText(text).diagnostics.length === 0);
/** No form can cause these or has a field that fixes them, although their lines parse. */
const TEXT_ONLY_CODES = ['repeated-clause', 'attach-without-name', 'not-in-segment'];

const KEYS = [
  ...new Set(FORM_SAMPLES.map(({ code }) => code))
    .difference(new Set(TEXT_ONLY_CODES))
    .values()
    .map((code) => `diagnostics:${code}`),
  ...['runtime', 'advice'].flatMap((namespace) =>
    Object.keys(readCatalogue('en', namespace))
      .filter((code) => !code.startsWith('gpss-'))
      .map((code) => `${namespace}:${code}`),
  ),
];

const KEYWORDS = new Set(
  [...DECLARATION_FORMS, ...STATEMENT_FORMS].flatMap(([word, form]) => [word, ...listClauseKeywords(form)]),
);
/** A field accepts expressions, so their syntax is allowed: a placeholder, a property, a conditional, an aggregate. */
const EXPRESSION_PATTERN = /\{\{.*?\}\}|\w+(\.\w+)+|if .* then .* else|for \S+ in/g;

/** In English a keyword is usually also a plain word, so only unambiguous syntax is detected there. */
function findSyntax(message, language) {
  const prose = message.replace(EXPRESSION_PATTERN, '');
  if (language === 'en')
    return prose.match(/[{}]|run until|\b(hold|wait) until [a-z]\b|\b(param|var)\b|\ban? else\b/g) ?? [];
  return (prose.match(/[{}]|[a-z]+/g) ?? []).filter((word) => KEYWORDS.has(word) || /[{}]/.test(word));
}

const UNPARSABLE_INPUTS = '5 min|= 2|a = 1|5 +|(1|[1,|"a|x y z|new P|hold 5|exit|5 else|5; 6|{|5 }|5$|1,500'.split('|');
const SOURCE = { text: 'resource R\nlist R2 of process' };
const getParams = (key) => ({ name: key.endsWith('this-list') ? 'R2' : 'R', line: 1, fault: 'discrete-sum' });

describe.each(LANGUAGES)('in %s', (language) => {
  const t = createTranslator(language);
  const formatInForm = (key) => createFormTranslator(t, SOURCE)(key, getParams(key));

  test('no message has the syntax of a statement or a declaration', () => {
    const violations = KEYS.filter((key) => findSyntax(formatInForm(key), language).length > 0);
    expect(violations.map((key) => `${key}: ${formatInForm(key)}`)).toEqual([]);
  });

  test('the text view and a GPSS model keep the syntax wording', () => {
    expect(findSyntax(t('diagnostics:timeout-without-else'), language)).not.toEqual([]);
    const translateGpss = createFormTranslator(t, { text: '', language: 'gpss' });
    expect(translateGpss('runtime:too-many-processes', { limit: 1 })).toBe(
      t('runtime:too-many-processes', { limit: 1 }),
    );
  });

  test('no parameter or fix button of a reworded diagnostic has such syntax', () => {
    const { diagnostics: reworded } = readCatalogue(language, 'form-messages');
    for (const { code, text, diagnostic } of FORM_SAMPLES.filter(({ code }) => reworded[code])) {
      const message = formatDiagnosticInForm(diagnostic, { text }, t);
      expect.soft(message, code).not.toMatch(/\{\{|\$t\(/);
      const labels = diagnostic.fixes.map((fix) => describeFormFix(diagnostic, fix, t));
      for (const wording of [message, ...labels]) expect.soft(findSyntax(wording, language), wording).toEqual([]);
    }
  });

  test('the error of a field’s unparsable input has no such syntax', () => {
    for (const input of UNPARSABLE_INPUTS) {
      for (const text of [`process P { hold \`${input}\` }`, `resource R capacity \`${input}\``]) {
        const [diagnostic] = checkModelText(text).diagnostics;
        const message = formatDiagnosticInForm(diagnostic, { text }, t);
        const withoutQuotes = message.replace(/[“«].*?[”»]/g, '');
        expect.soft(findSyntax(withoutQuotes, language), `${diagnostic.code} for ${input}: ${message}`).toEqual([]);
      }
    }
  });

  test('every reworded message exists, and has the labels of the English one, all of which exist', () => {
    const listLabelKeys = (message) => [...message.matchAll(/\$t\((.*?)\)/g)].map(([, key]) => key).sort();
    const [english, catalogue] = ['en', language].map((each) => readCatalogue(each, 'form-messages'));
    for (const group of ['diagnostics', 'runtime', 'advice', 'fix']) {
      const originals = readCatalogue('en', group === 'fix' ? 'diagnostics' : group);
      for (const [code, message] of Object.entries(catalogue[group])) {
        expect.soft(Object.hasOwn(originals, code), code).toBe(true);
        expect.soft(listLabelKeys(message), code).toEqual(listLabelKeys(english[group][code]));
        expect.soft(listLabelKeys(message).filter((key) => t(key) === key.split(':')[1])).toEqual([]);
      }
    }
  });
});

test('a message has a button to a tab exactly if it names that tab, and the button’s field is one that it names', () => {
  const catalogue = readCatalogue('en', 'form-messages');
  for (const key of KEYS) {
    const [namespace, code] = key.split(':');
    const message = catalogue[namespace][code] ?? '';
    const destination = findDestination(key, getParams(key), SOURCE.text);
    expect.soft(destination?.tab, key).toBe(/forms:tab\.(\w+)/.exec(message)?.[1]);
    if (destination?.field) expect.soft(message, key).toContain(`forms:field.${destination.field})`);
  }
});

test.each([
  ['resource A', 'resources'],
  ['list A of process', 'resources'],
  ['counter A', 'statistics'],
  ['tally A', 'statistics'],
  ['resource A[2]', undefined],
  ['param A = 1', undefined],
])('a surplus index of “%s” leads to the size field on the tab %s', (text, tab) => {
  const expected = tab ? { tab, field: 'size', range: { from: 0, to: text.length } } : null;
  expect(findDestination('diagnostics:not-an-array', { text: 'A' }, text)).toEqual(expected);
});

describe('a warning', () => {
  const text =
    'resource Lane[2]\r\nlist L of P\r\nprocess P {\r\n  hold -1 // a; b\r\n  hold 1; seize Lane[1]\r\n}\r\nstart P';
  const t = createFormTranslator(createTranslator('en'), { text });

  test.each([
    [4, 'P, step “Hold for”:'],
    [5, 'P:'],
    [7, 'Line 7:'],
  ])('on line %i starts with "%s"', (line, expected) => {
    expect(t('advice:negative-delay', { line, count: 1 }).slice(0, expected.length)).toBe(expected);
  });

  test('of overload names the capacity field only for a resource', () => {
    expect(t('advice:overload', { name: 'Lane[2]' })).toContain('“Capacity”');
    expect(t('advice:overload', { name: 'L' })).not.toContain('“Capacity”');
    expect(findDestination('advice:overload', { name: 'L' }, text)).toBeNull();
  });
});
