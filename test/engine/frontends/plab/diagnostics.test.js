import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../engine/base/i18n/message.ts';
import { createTranslator } from '../../../../engine/base/i18n/translator.ts';
import { checkModelText } from '../../../../engine/frontends/plab/check.ts';
import { decodeModel } from '../../../../engine/frontends/decode.ts';
import { applyEdits, formatDiagnosticMessage, describeFix } from '../../../../engine/base/diagnostic.ts';
import { renameSymbol } from '../../../../engine/frontends/plab/rename.ts';
import { readSamples } from './samples.js';

const translators = LANGUAGES.map(createTranslator);

const SAMPLES = readSamples();
const getOverrideDiagnostic = (name, value) =>
  checkModelText('param tellers = 2', { set: [[name, value]] }).diagnostics[0];

/** Diagnostics that model text alone cannot cause. */
const OTHERS = [
  ['a file in Windows-1251', decodeModel(Uint8Array.of(0xca, 0xe0)).diagnostic],
  ['a file of 5 MB', decodeModel(new Uint8Array(5e6)).diagnostic],
  ['`--set speed=1`', getOverrideDiagnostic('speed', '1')],
  ['`--set teller=1`', getOverrideDiagnostic('teller', '1')],
  ['`--set tellers[3]=1`', getOverrideDiagnostic('tellers[3]', '1')],
  ['`--set tellers=true`', getOverrideDiagnostic('tellers', 'true')],
  ['renaming to `2nd`', renameSymbol('counter a', 8, '2nd').refusal],
  ['renaming to a name in use', renameSymbol('counter a; counter b', 8, 'b').refusal],
  ['renaming a keyword', renameSymbol('counter a', 0, 'b').refusal],
];

function expectTranslated(diagnostic) {
  for (const t of translators) {
    const texts = [formatDiagnosticMessage(diagnostic, t), ...diagnostic.fixes.map((fix) => describeFix(fix, t))];
    for (const text of texts) expect(text).toMatch(/^(?!.*(\{\{|\$t\(|undefined)).+ .+|^\p{Lu}\p{Ll}+$/u);
  }
}

test.each(SAMPLES)('$code: $marked', ({ code, marked, fixed, text }) => {
  const { model, diagnostics } = checkModelText(text);
  expect(diagnostics.map((found) => found.code)).toEqual([code]);
  const [{ span, severity, fixes }] = diagnostics;
  expect(`${text.slice(0, span.from)}⟦${text.slice(span.from, span.to)}⟧${text.slice(span.to)}`).toBe(marked);
  expect(model === null).toBe(severity === 'error');
  expectTranslated(diagnostics[0]);
  for (const fix of fixes) expect(checkModelText(applyEdits(text, fix.edits)).diagnostics).toEqual([]);
  if (fixed) expect(applyEdits(text, fixes[0].edits)).toBe(fixed);
});

test.each(OTHERS)('%s has a translated diagnostic', (_, diagnostic) => expectTranslated(diagnostic));

test('every code of the catalogue has a sample', () => {
  const catalogue = JSON.parse(readFileSync('resources/locales/en/diagnostics.json', 'utf8'));
  const coveredCodes = new Set([...SAMPLES, ...OTHERS.map(([, diagnostic]) => diagnostic)].map(({ code }) => code));
  const plabCodes = Object.keys(catalogue).filter((code) => !code.startsWith('gpss-'));
  expect([...coveredCodes].sort()).toEqual(plabCodes.sort());
});

const INTRODUCTION = `# Diagnostics

The errors and warnings that \`proclab check\`, the forms and the text view report before a run. Codes are stable: \`--json\` gives them
as \`error.code\`. An error prevents the model from running; a warning does not. While the text has syntax errors, only those are shown.

The messages are in \`resources/locales/*/diagnostics.json\`. This page is generated from them by \`npx vitest run diagnostics -u\`.
`;

function formatEntry(example, diagnostic) {
  const message = formatDiagnosticMessage(diagnostic, translators[0]).replace(/[<*_[]/g, '\\$&');
  return `- \`${diagnostic.code}\`${diagnostic.severity === 'warning' ? ' (warning)' : ''}: ${example}\\\n  ${message}`;
}

test('docs/diagnostics.md is current', async () => {
  const firsts = SAMPLES.filter((sample) => SAMPLES.find(({ code }) => code === sample.code) === sample);
  const formatCodeSpan = (text) => (text.includes('`') ? `\`\`\` ${text} \`\`\`` : `\`${text}\``);
  const sections = [...new Set(firsts.map(({ topic }) => topic))].map((topic) => [
    topic,
    firsts
      .filter((sample) => sample.topic === topic)
      .map(({ text }) => formatEntry(formatCodeSpan(text), checkModelText(text).diagnostics[0])),
  ]);
  sections.push(['Files, overrides and renaming', OTHERS.map((other) => formatEntry(...other))]);
  const page = [INTRODUCTION, ...sections.map(([topic, entries]) => `## ${topic}\n\n${entries.join('\n')}\n`)].join(
    '\n',
  );
  const options = { ...(await resolveConfig('docs/diagnostics.md')), parser: 'markdown' };
  await expect(await format(page, options)).toMatchFileSnapshot('../../../../docs/diagnostics.md');
});
