/** Combines the computed content with the user's text, in the user's order, and numbers headings and captions. */
import type { Translate } from '../../base/i18n/message.ts';
import {
  type Block,
  type NumberedBlock,
  type Reference,
  type ReportContent,
  type ReportDocument,
  type SectionPart,
  type TitleLine,
  createParagraphs,
} from './document.ts';
import { name } from './formula.ts';
import type { ReportSpecification, SectionId, TitlePage } from './specification.ts';

/** Adjacent sections of one chapter share a first-level heading, since each such heading starts a page. */
const CHAPTERS: Readonly<Record<string, readonly SectionId[]>> = {
  model: ['scheme', 'flowcharts', 'tables', 'listing'],
  verification: ['hand-table', 'timing', 'theory', 'replications'],
  results: ['results', 'details', 'gpss', 'log', 'notes'],
};
const UNNUMBERED_SECTIONS: readonly SectionId[] = ['task', 'conclusions'];

const findChapter = (id: SectionId): string | undefined =>
  Object.keys(CHAPTERS).find((chapter) => CHAPTERS[chapter].includes(id));

function buildTitleLines(fields: TitlePage, defaultTopic: string, t: Translate): TitleLine[] {
  const read = (field: keyof TitlePage): string => fields[field]?.trim() ?? '';
  const format = (
    field: 'course' | 'topic' | 'variant' | 'student' | 'group' | 'supervisor',
    value = read(field),
  ): string => value && t(`report:title.${field}`, { value: value.replace(/^[«“"]([^«“"»”]*)[»”"]$/, '$1') });
  const texts: Record<TitleLine['role'], string[]> = {
    organization: [read('ministry'), read('institution'), read('department')],
    work: [read('work') || t('report:name')],
    topic: [format('course'), format('topic', read('topic') || defaultTopic), format('variant')],
    author: [format('student'), format('group'), format('supervisor')],
    imprint: [[read('city'), read('year')].filter(Boolean).join(' ')],
  };
  return Object.entries(texts).map(([role, lines]) => ({
    role: role as TitleLine['role'],
    text: lines.filter(Boolean).join('\n'),
  }));
}

/** `(tables 2–4, figure 1).` */
function formatReferences(blocks: readonly NumberedBlock[], t: Translate): (string | Reference)[] {
  const references = blocks.flatMap((block) => ('caption' in block ? { kind: block.kind, number: block.number } : []));
  const spans = [...Map.groupBy(references, ({ kind }) => kind)].flatMap(([kind, [first, ...others]], index) => [
    `${index > 0 ? ', ' : ' ('}${t(`report:reference.${kind}${others.length > 0 ? 's' : ''}`)}\u00a0`,
    first,
    ...others.slice(-1).flatMap((last) => [others.length > 1 ? '–' : ',\u00a0', last]),
  ]);
  return [...spans, ').'];
}

class Numbering {
  readonly #counts = { table: 0, figure: 0, listing: 0, equation: 0 };
  readonly #t: Translate;
  #headingPath: number[] = [];

  constructor(t: Translate) {
    this.#t = t;
  }

  createHeading(level: number, text: string, anchor?: string): NumberedBlock {
    this.#headingPath = [...this.#headingPath.slice(0, level - 1), (this.#headingPath[level - 1] ?? 0) + 1];
    const number = this.#headingPath.join('.');
    return { kind: 'heading', level, number, text, anchor: anchor ?? `heading-${number}` };
  }

  numberBlocks(blocks: readonly Block[]): NumberedBlock[] {
    return blocks.flatMap((block, index): NumberedBlock | NumberedBlock[] => {
      if (block.kind === 'equation') {
        const nextKind = blocks.at(index + 1)?.kind;
        const punctuation = name(nextKind === 'equation' || nextKind === 'legend' ? ',' : '.');
        const lines = block.lines.with(-1, [...block.lines[block.lines.length - 1], ...punctuation]);
        return { ...block, lines, number: ++this.#counts.equation };
      }
      if ('caption' in block)
        return { ...block, label: this.#t(`report:caption.${block.kind}`), number: ++this.#counts[block.kind] };
      if (block.kind !== 'introduction') return block;
      const children = this.numberBlocks(block.blocks);
      return [{ kind: 'introduction', spans: [block.text, ...formatReferences(children, this.#t)] }, ...children];
    });
  }
}

/** Splits `ids` into maximal sequences that belong to one chapter. */
function groupSections(ids: readonly SectionId[]): SectionId[][] {
  const groups: SectionId[][] = [];
  for (const [index, id] of ids.entries()) {
    const continuesChapter = index > 0 && findChapter(id) && findChapter(id) === findChapter(ids[index - 1]);
    if (continuesChapter) groups[groups.length - 1].push(id);
    else groups.push([id]);
  }
  return groups;
}

export function assembleDocument(
  content: ReportContent,
  specification: ReportSpecification,
  t: Translate,
): ReportDocument {
  const { language, titlePage = {}, task = content.task, conclusions = '' } = specification;
  const toParts = (text: string): SectionPart[] =>
    text.trim() ? [{ subjectLabel: '', blocks: createParagraphs(...text.split(/\r\n?|\n/)) }] : [];
  const parts = { ...content.parts, task: toParts(task), conclusions: toParts(conclusions) };
  const hasParts = (id: SectionId): boolean => Boolean(parts[id]?.length);
  const requestedIds = [...new Set(specification.sections ?? content.defaultSections)];
  const ids = requestedIds.filter(
    (id) => hasParts(id) || id === 'title' || (id === 'contents' && requestedIds.some(hasParts)),
  );
  const numbering = new Numbering(t);

  function buildSection(id: SectionId, level: number): NumberedBlock[] {
    const [text, anchor, sectionParts] = [t(`report:section.${id}`), `section-${id}`, parts[id] ?? []];
    if (id === 'title') return [{ kind: 'title', lines: buildTitleLines(titlePage, content.topic, t) }];
    if (id === 'contents') return [{ kind: 'contents', text }];
    return [
      UNNUMBERED_SECTIONS.includes(id)
        ? { kind: 'heading', level, number: '', text, anchor }
        : numbering.createHeading(level, text, anchor),
      ...sectionParts.flatMap(({ subjectLabel, blocks }) => [
        ...(sectionParts.length > 1 ? [numbering.createHeading(level + 1, subjectLabel)] : []),
        ...numbering.numberBlocks(blocks),
      ]),
    ];
  }

  const usedChapters = new Set<string>();
  const blocks = groupSections(ids).flatMap((group) => {
    const chapter = findChapter(group[0]);
    if (!chapter || group.length === 1 || usedChapters.has(chapter)) return group.flatMap((id) => buildSection(id, 1));
    usedChapters.add(chapter);
    return [numbering.createHeading(1, t(`report:chapter.${chapter}`)), ...group.flatMap((id) => buildSection(id, 2))];
  });
  const title = titlePage.topic?.trim() || content.topic || t('report:untitled');
  return { language, title, author: titlePage.student?.trim() ?? '', blocks };
}
