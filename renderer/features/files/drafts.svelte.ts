/** Unsaved work is copied to the database as it changes, and stays there until it is saved or discarded. */
import { untrack } from 'svelte';
import { UserError } from '../../../engine/base/user-error.ts';
import { createSource, type ModelSource } from '../../../engine/frontends/languages.ts';
import { stateApi } from '../../platform/api/services.ts';
import { openModel } from '../document/document.svelte.ts';
import { t } from '../../platform/locale.svelte.ts';
import { showToast, showErrorToast } from '../../platform/toasts.svelte.ts';
import { workspace, type Origin } from './workspace.svelte.ts';

/** A stored format: a new field must be optional. */
export interface Draft extends Origin, ModelSource {
  readonly id: string;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly changed: number;
}

/** The model to reopen: its draft if there is one, otherwise its origin. */
export type LastOpen = Origin & { readonly id: string };

const DRAFT_KEY_PREFIX = 'draft.';
export const REPORT_KEY_PREFIX = 'report.';
const LAST_OPEN_KEY = 'last-open';
const WRITE_INTERVAL_MS = 150;

/** Values not yet stored, by key; only the latest value of each key is written. */
const pendingWrites: Record<string, unknown> = {};
let activeWrite: Promise<void> | null = null;
let failed = false;

async function drainPendingWrites(): Promise<void> {
  for (let entries = Object.entries(pendingWrites); entries.length > 0; entries = Object.entries(pendingWrites)) {
    for (const [key, value] of entries) {
      await stateApi.set({ key, value });
      if (pendingWrites[key] === value) Reflect.deleteProperty(pendingWrites, key);
    }
    failed = false;
    if (Object.keys(pendingWrites).length > 0) await new Promise((resolve) => setTimeout(resolve, WRITE_INTERVAL_MS));
  }
}

/** Never rejects. After a failure the values stay in `pendingWrites`, until the next change or `flushDrafts`. */
function startWriting(): Promise<void> {
  return (activeWrite ??= drainPendingWrites()
    .catch((error) => {
      // A stopped service has its own banner.
      if (UserError.from(error).code === 'service-lost') return;
      if (!failed) showErrorToast(error);
      failed = true;
    })
    .finally(() => (activeWrite = null)));
}

export function enqueueWrite(key: string, value: unknown): void {
  pendingWrites[key] = value;
  void startWriting();
}

/** Waits for the write in progress, then retries whatever is still not stored. */
export async function flushDrafts(): Promise<void> {
  await activeWrite;
  await startWriting();
}

/** The drafts whose latest text exists only in this page. */
export function listUnstoredDrafts(): Draft[] {
  return Object.entries(pendingWrites).flatMap(([key, value]) =>
    key.startsWith(DRAFT_KEY_PREFIX) && value ? [value as Draft] : [],
  );
}

/** Whether closing the window now would lose typed text. */
export const hasUnstoredDrafts = (): boolean =>
  listUnstoredDrafts().length > 0 || Object.keys(pendingWrites).some((key) => key.startsWith(REPORT_KEY_PREFIX));

/** Null if the open model has nothing unsaved. */
export function createCurrentDraft(): Draft | null {
  const { id, origin, unsaved, title } = workspace;
  return id && unsaved
    ? { ...origin, id, title, ...createSource(openModel.fileText, openModel.language), changed: Date.now() }
    : null;
}

export function storeDraft(draft: Draft): void {
  enqueueWrite(DRAFT_KEY_PREFIX + draft.id, draft);
}

export function removeDraft({ id }: Pick<Draft, 'id'>): void {
  enqueueWrite(DRAFT_KEY_PREFIX + id, null);
}

export function discardDraft(draft: Draft, onUndo: () => void): void {
  removeDraft(draft);
  showToast(t('files:draftDiscarded', { title: draft.title }), { undo: () => (storeDraft(draft), onUndo()) });
}

/** The latest first. */
export async function listDrafts(): Promise<Draft[]> {
  await activeWrite;
  const stored = await stateApi.entries({ prefix: DRAFT_KEY_PREFIX });
  return stored.map(({ value }) => value as Draft);
}

export const loadLastOpen = async (): Promise<LastOpen | null> =>
  (await stateApi.get({ key: LAST_OPEN_KEY })) as LastOpen | null;

/** Stores the open model as the one that the next page load resumes, even if another window has since taken its draft. */
export async function storeOpenModel(): Promise<void> {
  const { id, origin } = workspace;
  const draft = createCurrentDraft();
  if (draft) storeDraft(draft);
  if (id) enqueueWrite(LAST_OPEN_KEY, { id, ...origin });
  await flushDrafts();
}

/** Call it once, as the application is mounted. */
export function startDraftAutosave(): void {
  $effect(() => {
    if (workspace.unsaved) workspace.id ??= crypto.randomUUID();
    const { id } = workspace;
    const draft = createCurrentDraft();
    if (id) untrack(() => (draft ? storeDraft(draft) : removeDraft({ id })));
  });
  $effect(() => {
    const { id, origin } = workspace;
    if (id) untrack(() => enqueueWrite(LAST_OPEN_KEY, { id, ...origin }));
  });
}
