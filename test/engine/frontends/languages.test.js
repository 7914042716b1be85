import { expect, test } from 'vitest';
import { createSource, findFileLanguage, hasModelExtension } from '../../../engine/frontends/languages.ts';
import { computeRunKey } from '../../../main/store/key.ts';

test.each([
  ['bank.plab', 'plab', true],
  ['BANK.PLAB', 'plab', true],
  ['7.plab (1).txt', 'plab', false],
  ['runs.plabruns', undefined, false],
  ['plab', undefined, false],
])('%s has the language %s', (path, language, hasExtension) => {
  expect([findFileLanguage(path), hasModelExtension(path)]).toEqual([language, hasExtension]);
});

test('a source omits the default language', () => {
  expect(createSource('run until 1', 'plab')).toStrictEqual({ text: 'run until 1' });
});

test('only a language other than the default changes the run key', () => {
  const request = { text: 'run until 1', overrides: {} };
  expect(computeRunKey({ ...request, language: 'plab' })).toBe(computeRunKey(request));
  expect(computeRunKey({ ...request, language: 'other' })).not.toBe(computeRunKey(request));
});
