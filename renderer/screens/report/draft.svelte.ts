/** The report that the user is writing. Every change is stored at once, under a key for each field. */
import type { SectionId, Subject, TitlePage } from '../../../engine/report/document/specification.ts';
import { enqueueWrite, REPORT_KEY_PREFIX } from '../../features/files/drafts.svelte.ts';
import { stateApi } from '../../platform/api/services.ts';
import { showToast } from '../../platform/toasts.svelte.ts';

/** A stored format. */
export interface ReportDraft {
  readonly subjects: readonly Subject[];
  /** All sections in the user's order; empty for the default order. */
  readonly sectionOrder: readonly SectionId[];
  /** Whether a section is included, where the user has chosen. */
  readonly sectionChoices: Readonly<Partial<Record<SectionId, boolean>>>;
  readonly titlePage: TitlePage;
  /** Null for the task that the model states. */
  readonly task: string | null;
  readonly conclusions: string;
}

let draft = $state.raw<ReportDraft>({
  subjects: [],
  sectionOrder: [],
  sectionChoices: {},
  titlePage: { year: String(new Date().getFullYear()) },
  task: null,
  conclusions: '',
});
let isLoaded = false;

export const getDraft = (): ReportDraft => draft;

/** Must resolve before `updateDraft` is called, or stored text would be overwritten. */
export async function loadDraft(): Promise<void> {
  const entries = isLoaded ? [] : await stateApi.entries({ prefix: REPORT_KEY_PREFIX });
  if (isLoaded) return;
  const stored = entries.map(({ key, value }) => [key.slice(REPORT_KEY_PREFIX.length), value]);
  draft = { ...draft, ...(Object.fromEntries(stored) as Partial<ReportDraft>) };
  isLoaded = true;
}

export function updateDraft(change: Partial<ReportDraft>): void {
  draft = { ...draft, ...change };
  for (const [field, value] of Object.entries(change)) enqueueWrite(REPORT_KEY_PREFIX + field, value);
}

/** Applies `change`, and offers to undo it until one of its fields is edited, so that undo cannot overwrite new text. */
export function updateDraftWithUndo(change: Partial<ReportDraft>, message: string, { persistent = false } = {}): void {
  const fields = Object.keys(change) as (keyof ReportDraft)[];
  const previous = Object.fromEntries(fields.map((field) => [field, draft[field]]));
  updateDraft(change);
  showToast(message, {
    persistent,
    undo: () => updateDraft(previous),
    canUndo: () => fields.every((field) => draft[field] === change[field]),
  });
}
