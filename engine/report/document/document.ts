/** A report as plain data. Every string in it is text, never markup. */
import type { Language } from '../../base/i18n/message.ts';
import type { SvgImage } from '../../graphics/svg.ts';
import type { Formula } from './formula.ts';
import type { ReportOutline, SectionId } from './specification.ts';

export type { SvgImage };

/** The text area of an A4 page, in points. */
export const TEXT_AREA = { width: 467, height: 728 };
export const POINTS_PER_PIXEL = 0.75;

/** A table whose cells are formatted and whose columns fit the page. */
export interface PageTable {
  readonly columns: readonly { readonly title: string; readonly width: number; readonly isNumeric: boolean }[];
  readonly rows: readonly (readonly string[])[];
  /** Selects the smaller of the two font sizes. */
  readonly isCompact: boolean;
  /** A short table stays on one page. */
  readonly isShort: boolean;
}

/** `scale` is the printed size of `picture` relative to its size in pixels. */
export type CaptionedBlock = { readonly caption: string } & (
  | { readonly kind: 'table'; readonly table: PageTable }
  | { readonly kind: 'figure'; readonly picture: SvgImage; readonly scale: number }
  | { readonly kind: 'listing'; readonly lines: readonly string[] }
);

export type CaptionKind = CaptionedBlock['kind'];

export interface EquationBlock {
  readonly kind: 'equation';
  readonly lines: readonly Formula[];
}

/**
 * A `note` qualifies the preceding table. A `legend` explains the symbols of the preceding equations; it never has the
 * user's text, and `_{…}` in it is a subscript.
 */
export interface TextBlock {
  readonly kind: 'paragraph' | 'legend' | 'note';
  readonly text: string;
}

/** An `introduction` is a sentence without its full stop, which refers to the captions of its `blocks`. */
export type Block =
  | TextBlock
  | CaptionedBlock
  | EquationBlock
  | { readonly kind: 'introduction'; readonly text: string; readonly blocks: readonly Block[] };

/** What one subject contributes to a section. */
export interface SectionPart {
  readonly subjectLabel: string;
  readonly blocks: readonly Block[];
}

/** The computed part of a report, which does not depend on what the user types. */
export interface ReportContent extends Pick<ReportOutline, 'task' | 'topic' | 'defaultSections'> {
  readonly parts: Readonly<Partial<Record<SectionId, readonly SectionPart[]>>>;
}

export interface Reference {
  readonly kind: CaptionKind;
  readonly number: number;
}

export interface Heading {
  readonly kind: 'heading';
  readonly level: number;
  /** Such as `2.1`; empty for a structural element, such as the conclusions. */
  readonly number: string;
  readonly text: string;
  readonly anchor: string;
}

export interface TitleLine {
  readonly role: 'organization' | 'work' | 'topic' | 'author' | 'imprint';
  readonly text: string;
}

export type NumberedBlock =
  | Heading
  | TextBlock
  | (CaptionedBlock & { readonly label: string; readonly number: number })
  | (EquationBlock & { readonly number: number })
  | { readonly kind: 'introduction'; readonly spans: readonly (string | Reference)[] }
  | { readonly kind: 'contents'; readonly text: string }
  | { readonly kind: 'title'; readonly lines: readonly TitleLine[] };

/** What `output/` writes. */
export interface ReportDocument {
  readonly language: Language;
  readonly title: string;
  readonly author: string;
  readonly blocks: readonly NumberedBlock[];
}

/** The sections that apply to any subjects, since the user types their content or it derives from the others. */
export const TYPED_SECTION_IDS: readonly SectionId[] = ['title', 'contents', 'task', 'conclusions'];

export const CAPTION_SEPARATOR = ' — ';
export const SUBSCRIPT_PATTERN = /_\{(.*?)\}/g;
export const MAX_CONTENTS_LEVEL = 2;

/** Omits the blank texts. */
export const createParagraphs = (...texts: readonly string[]): TextBlock[] =>
  texts.filter((text) => text.trim()).map((text) => ({ kind: 'paragraph', text: text.trim() }));

/** The standards require the text to refer to each figure and table. Returns nothing if `parts` are empty. */
export function introduceBlocks(text: string, ...parts: readonly (readonly Block[])[]): Block[] {
  const blocks = parts.flat();
  return blocks.some((block) => 'caption' in block) ? [{ kind: 'introduction', text, blocks }] : blocks;
}
