// Compares a translated page of the manual with its English original.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { marked } from 'marked';
import { splitSections } from '../../renderer/features/help/sections.ts';

const STAMP_PATTERN = /\n+<!-- source: (\w+) -->/;

export const readOriginal = (translationPath) => readFileSync(`docs/${basename(translationPath)}`, 'utf8');

/** Ignores line wrapping and the padding of tables. */
const hashSection = ({ markdown }) => hash('sha256', markdown.replace(/\s+|-{3,}/g, '')).slice(0, 8);

/** Returns `translation` with the hash of each section of `original` under the heading at the same index. */
export function stampTranslation(original, translation) {
  const [originals, sections] = [original, translation].map(splitSections);
  if (sections.length !== originals.length)
    throw new Error(`The translation has ${sections.length} sections, but the original has ${originals.length}.`);
  const stampSection = ({ markdown }, index) =>
    markdown.replace(STAMP_PATTERN, '').replace(/^.*/, `$&\n\n<!-- source: ${hashSection(originals[index])} -->`);
  return sections.map(stampSection).join('');
}

/** Returns what a translation must preserve. Links are sorted, since word order differs between languages. */
function describeStructure({ markdown }) {
  const structure = { 'heading level': [], tables: [], lists: [], 'code blocks': [], links: [] };
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === 'heading') structure['heading level'].push(token.depth);
    if (token.type === 'table') structure.tables.push(`${token.rows.length}×${token.header.length}`);
    if (token.type === 'list') structure.lists.push(token.items.length);
    if (token.type === 'code') structure['code blocks'].push([token.lang, token.text]);
    if (token.type === 'link' || token.type === 'image') structure.links.push(token.href.replace(/^(\.\.\/)+/, ''));
  });
  structure.links.sort();
  return structure;
}

/** Returns a message for each section of `translation` that is stale or whose structure differs from `original`. */
export function listTranslationErrors(original, translation) {
  const [originals, sections] = [original, translation].map(splitSections);
  if (sections.length !== originals.length)
    return [`expected ${originals.length} sections: ${originals.map(({ heading }) => heading).join('; ')}`];
  return originals.flatMap((section, index) => {
    const [expected, actual] = [section, sections[index]].map(describeStructure);
    const errors = Object.keys(expected)
      .map((name) => [name, JSON.stringify(expected[name]), JSON.stringify(actual[name])])
      .filter(([, expectedJson, actualJson]) => expectedJson !== actualJson)
      .map(([name, expectedJson, actualJson]) => `${name}: expected ${expectedJson}, found ${actualJson}`);
    if (STAMP_PATTERN.exec(sections[index].markdown)?.[1] !== hashSection(section))
      errors.push(`stale; revise the translation, then stamp it with the new hash ${hashSection(section)}`);
    return errors.map((error) => `section "${section.heading}": ${error}`);
  });
}
