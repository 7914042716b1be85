import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../engine/base/i18n/message.ts';
import { listPages, renderPageHtml, resolveLinkTopic, searchManual } from '../../../renderer/features/help/manual.ts';
import { listHelpTopics } from '../../support/help-topics.js';

const listTopics = (language) =>
  listPages(language).flatMap((page) => [
    page.id,
    ...[...renderPageHtml(page).matchAll(/data-anchor="(.*?)"/g)].map(([, anchor]) => `${page.id}#${anchor}`),
  ]);
const topics = new Set(listTopics('en'));

test('the help topic of every screen, tab and help button exists', () => {
  const helpTopics = listHelpTopics();
  expect(helpTopics).toEqual(expect.arrayContaining(['tutorial', 'optimization', 'nets']));
  expect(helpTopics.filter((topic) => !topics.has(topic))).toEqual([]);
});

test.each(LANGUAGES)('in %s, the topics are the English ones and every link resolves to one', (language) => {
  expect(new Set(listTopics(language))).toEqual(topics);
  const broken = listPages(language).flatMap((page) =>
    [...renderPageHtml(page).matchAll(/<a href="(?!https:)(.*?)"/g)]
      .filter(([, href]) => !topics.has(resolveLinkTopic(href, page.id).replace(/#$/, '')))
      .map(([, href]) => `${page.id}: ${href}`),
  );
  expect(broken).toEqual([]);
});

test('a page without a translation is in English', () => {
  const languages = Object.fromEntries(listPages('uk').map(({ id, language }) => [id, language]));
  expect(languages).toMatchObject({ method: 'uk', architecture: 'en' });
});

test('a search matches the translated text, however its apostrophe or ё is typed, and returns English topics', () => {
  expect(searchManual('КЕРУЮЧА програма перевірка умов', 'uk')).toContainEqual(
    expect.objectContaining({ topic: 'method#the-control-program', heading: 'Керуюча програма' }),
  );
  const listHitPages = (query, language) => searchManual(query, language).map(({ page }) => page.id);
  expect(listHitPages("об'єкти", 'uk')).toContain('method');
  expect(listHitPages('черненького', 'ru')).toContain('method');
  expect(listHitPages('<!-- source', 'uk')).toEqual([]);
});
