import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

const PLURAL = /_(one|few|many|other)$/;

function flattenEntries(value, path = '') {
  if (typeof value === 'string') return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flattenEntries(inner, path ? `${path}.${key}` : key));
}

const readCatalogue = (language, file) =>
  flattenEntries(JSON.parse(readFileSync(`resources/locales/${language}/${file}`, 'utf8')));

/** Each key with the parameters that its texts use. */
function getParametersByKey(language, file) {
  const keys = {};
  for (const [key, text] of readCatalogue(language, file)) {
    const used = [...text.matchAll(/\{\{(\w+)/g)].map((match) => match[1]).filter((name) => name !== 'count');
    const stem = key.replace(PLURAL, '');
    keys[stem] = [...new Set([...(keys[stem] ?? []), ...used])].sort();
  }
  return keys;
}

const translations = readdirSync('resources/locales/en').flatMap((file) => [
  ['uk', file],
  ['ru', file],
]);

test.each(translations)('%s/%s has the keys and parameters of the English file, and every plural', (language, file) => {
  expect(getParametersByKey(language, file)).toEqual(getParametersByKey('en', file));
  const keys = readCatalogue(language, file).map(([key]) => key);
  const plurals = keys
    .filter((key) => PLURAL.test(key))
    .flatMap((key) => ['one', 'few', 'many', 'other'].map((form) => key.replace(PLURAL, `_${form}`)));
  expect(keys).toEqual(expect.arrayContaining(plurals));
});
