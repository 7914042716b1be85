/** The pages of docs/ and their translations in docs/LANGUAGE/, bundled, as HTML. */
import { Marked } from 'marked';
import { escapeHtml } from '../../../engine/base/escape-html.ts';
import type { Language } from '../../../engine/base/i18n/message.ts';
import { splitSections } from './sections.ts';

const sources = import.meta.glob<string>('../../../docs/**/*.md', { eager: true, query: '?raw', import: 'default' });
const imageUrls = import.meta.glob<string>('../../../docs/**/*.png', { eager: true, query: '?url', import: 'default' });
const DOCS_DIRECTORY = '../../../docs/';

/** A student's pages come first; the others follow by name. */
const PAGE_ORDER = [
  'tutorial',
  'window',
  'forms',
  'diagrams',
  'stepping',
  'method',
  'language',
  'text-view',
  'nets',
  'gpss',
  'gpss-semantics',
  'experiments',
  'designs',
  'optimization',
  'teaching',
];

export interface ManualSection {
  /** The anchor of the English heading at the same index, so that a topic is valid in every language. */
  readonly anchor: string;
  readonly heading: string;
  readonly markdown: string;
}

export interface ManualPage {
  /** The file's name without `.md`. */
  readonly id: string;
  /** English if the page has no translation into the requested language. */
  readonly language: Language;
  readonly title: string;
  readonly sections: readonly ManualSection[];
}

const rankPage = (id: string): number => (PAGE_ORDER.includes(id) ? PAGE_ORDER.indexOf(id) : PAGE_ORDER.length);

const PAGE_IDS = Object.keys(sources)
  .map((path) => path.slice(DOCS_DIRECTORY.length, -'.md'.length))
  .filter((id) => !id.includes('/'))
  .sort((a, b) => rankPage(a) - rankPage(b));

/** Creates the anchor of `heading` by GitHub's rules, so that the same links work on GitHub and in the application. */
function createAnchor(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

function createPage(id: string, language: Language): ManualPage {
  const originals = splitSections(sources[`${DOCS_DIRECTORY}${id}.md`]);
  const translation = sources[`${DOCS_DIRECTORY}${language}/${id}.md`] as string | undefined;
  const sections = (translation ? splitSections(translation) : originals).map(({ heading, markdown }, index) => ({
    anchor: createAnchor(originals.at(index)?.heading ?? heading),
    heading: heading.replaceAll('`', ''),
    markdown,
  }));
  return { id, language: translation ? language : 'en', title: sections[0].heading, sections };
}

const pagesByLanguage: Partial<Record<Language, ManualPage[]>> = {};

export function listPages(language: Language): readonly ManualPage[] {
  return (pagesByLanguage[language] ??= PAGE_IDS.map((id) => createPage(id, language)));
}

function renderSectionHtml({ anchor, markdown }: ManualSection): string {
  const parser = new Marked({
    renderer: {
      // The panel's title is an `h2`.
      heading({ depth, tokens }) {
        return `<h${depth + 2} data-anchor="${anchor}">${this.parser.parseInline(tokens)}</h${depth + 2}>`;
      },
      code: ({ text }) => `<pre tabindex="0">${escapeHtml(text)}</pre>`,
      html: ({ text }) => (text.startsWith('<!--') ? '' : escapeHtml(text)),
      // A translation is one directory deeper than its original.
      image: ({ href, text }) =>
        `<img src="${imageUrls[DOCS_DIRECTORY + href.replace(/^\.\.\//, '')] ?? ''}" alt="${escapeHtml(text)}">`,
    },
  });
  return parser.parse(markdown, { async: false });
}

export const renderPageHtml = ({ sections }: ManualPage): string => sections.map(renderSectionHtml).join('');

/** Returns the topic, such as `language#waits`, of the relative link `href` on the page `pageId`. */
export function resolveLinkTopic(href: string, pageId: string): string {
  const [file, anchor = ''] = decodeURI(href).split('#');
  return `${file.replace(/^.*\/|\.md$/g, '') || pageId}#${anchor}`;
}

export interface SearchHit {
  readonly topic: string;
  readonly heading: string;
  readonly page: ManualPage;
}

const normalizeSearchText = (text: string): string => text.toLowerCase().replaceAll('ё', 'е').replace(/[’ʼ]/g, "'");

/** Returns the sections that contain every word of `query`, heading matches first. */
export function searchManual(query: string, language: Language): SearchHit[] {
  const words = normalizeSearchText(query).split(/\s+/).filter(Boolean);
  const containsAllWords = (text: string): boolean => words.every((word) => normalizeSearchText(text).includes(word));
  return listPages(language)
    .flatMap((page) =>
      page.sections
        .filter(({ markdown }) => containsAllWords(markdown.replace(/<!--.*?-->/gs, '')))
        .map(({ anchor, heading }) => ({ topic: `${page.id}#${anchor}`, heading, page })),
    )
    .sort((a, b) => Number(containsAllWords(b.heading)) - Number(containsAllWords(a.heading)));
}
