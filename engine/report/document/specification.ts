/** What a report contains, as plain data that the window and the command line both fill in. */
import type { Language } from '../../base/i18n/message.ts';

/** In the default order. The name of a section is the translation of `report:section.<id>`. */
export const SECTION_IDS = [
  'title',
  'contents',
  'task',
  'scheme',
  'flowcharts',
  'tables',
  'listing',
  'hand-table',
  'timing',
  'theory',
  'replications',
  'results',
  'details',
  'gpss',
  'comparison',
  'experiment',
  'log',
  'notes',
  'conclusions',
] as const;

export type SectionId = (typeof SECTION_IDS)[number];

/** In page order. The label of a field is the translation of `report:field.<name>`. */
export const TITLE_FIELDS = [
  'ministry',
  'institution',
  'department',
  'work',
  'course',
  'topic',
  'variant',
  'student',
  'group',
  'supervisor',
  'city',
  'year',
] as const;

export type TitleField = (typeof TITLE_FIELDS)[number];
export type TitlePage = Readonly<Partial<Record<TitleField, string>>>;

export const MAX_SUBJECT_COUNT = 50;

export type Subject =
  | { readonly kind: 'run' | 'experiment'; readonly id: number }
  /** The runs after the first are compared with the first. */
  | { readonly kind: 'comparison'; readonly ids: readonly number[] };

export interface ReportSpecification {
  readonly subjects: readonly Subject[];
  readonly language: Language;
  /** In document order; the default is `ReportOutline.defaultSections`. A section without content is omitted. */
  readonly sections?: readonly SectionId[];
  readonly titlePage?: TitlePage;
  /** One paragraph per line; the default is `ReportOutline.task`. */
  readonly task?: string;
  /** One paragraph per line. */
  readonly conclusions?: string;
}

/** What a report on given subjects can contain. */
export interface ReportOutline {
  /** The sections that apply, in the default order. */
  readonly sections: readonly SectionId[];
  readonly defaultSections: readonly SectionId[];
  /** The task that the models state, one paragraph per line. */
  readonly task: string;
  /** Printed if `titlePage.topic` is empty. */
  readonly topic: string;
}
