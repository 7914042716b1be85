import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { listHelpTopics } from '../../support/help-topics.js';
import { listTranslationErrors, readOriginal, stampTranslation } from '../../support/translations.js';

/** The pages that every language must have. */
const REQUIRED_PAGES = [...new Set(['tutorial', 'method', ...listHelpTopics().map((topic) => topic.split('#')[0])])];
const TRANSLATIONS = globSync('docs/{uk,ru}/*.md');

test.each(REQUIRED_PAGES)('the page %s is translated into Ukrainian and Russian', (id) => {
  expect([`docs/uk/${id}.md`, `docs/ru/${id}.md`].filter((path) => !existsSync(path))).toEqual([]);
});

test.each(TRANSLATIONS)('%s matches its English original', (path) => {
  expect(listTranslationErrors(readOriginal(path), readFileSync(path, 'utf8'))).toEqual([]);
});

test.each(TRANSLATIONS)('every file that %s links to exists', (path) => {
  const targets = [...readFileSync(path, 'utf8').matchAll(/\]\((?!https:)([^)#\s]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(path), target)))).toEqual([]);
});

const TAIL = '\n\n| a | b |\n| --- | --- |\n| 1 | 2 |\n\n- x\n- y\n\n```sh\n# no heading\n```\n';
const ORIGINAL = `# Runs\n\nA run is saved.\n\n## Seeds\n\nSee [waits](language.md#waits).${TAIL}`;
const TRANSLATION = stampTranslation(
  ORIGINAL,
  `# Прогони\n\nПрогін збережено.\n\n## Зерна\n\nДив. [очікування](../language.md#waits).${TAIL}`,
);

test('an English edit makes only its section stale, until the translation is stamped again', () => {
  const edited = ORIGINAL.replace('is saved', 'is not saved');
  const stamped = stampTranslation(edited, TRANSLATION);
  const [, newHash] = /source: (\w+)/.exec(stamped);
  expect(listTranslationErrors(edited, TRANSLATION)).toEqual([expect.stringMatching(`"Runs": stale.* ${newHash}$`)]);
  expect(listTranslationErrors(edited, stamped)).toEqual([]);
  expect(stampTranslation(ORIGINAL, stamped)).toBe(TRANSLATION);
});

test('reformatting the English page makes no section stale', () => {
  const reformatted = ORIGINAL.replace('A run is', 'A run\nis').replace('| --- |', '| ------- |');
  expect(listTranslationErrors(reformatted, TRANSLATION)).toEqual([]);
});

test.each([
  ['heading level', '## Зерна', '### Зерна'],
  ['expected 2 sections', '## Зерна', 'Зерна'],
  ['tables', '| 1 | 2 |\n', ''],
  ['lists', '- y\n', ''],
  ['code blocks', 'no heading', 'не заголовок'],
  ['links', '#waits', '#очікування'],
])('a structural difference is reported as "%s"', (message, from, to) => {
  expect(listTranslationErrors(ORIGINAL, TRANSLATION.replace(from, to))).toEqual([expect.stringContaining(message)]);
});
