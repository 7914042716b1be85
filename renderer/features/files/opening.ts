/** Commands that open a model. None prompts about unsaved changes, which are retained as a draft. */
import { allExamples, localizeExampleModel, type Example } from '../../../engine/base/examples.ts';
import { UserError } from '../../../engine/base/user-error.ts';
import { LIMITS } from '../../../engine/ir/limits.ts';
import {
  createSource,
  decodeModelFile,
  findFileLanguage,
  hasModelExtension,
  MODEL_EXTENSIONS,
  type ModelSource,
} from '../../../engine/frontends/languages.ts';
import { filesApi } from '../../platform/api/services.ts';
import { openModel } from '../document/document.svelte.ts';
import { NEW_GPSS_MODEL, NEW_MODEL } from '../document/template.ts';
import { locale, t } from '../../platform/locale.svelte.ts';
import { navigateToScreen } from '../../platform/navigation.svelte.ts';
import { preserveAcrossReload } from '../../platform/reload.ts';
import { side } from '../../platform/side-panel.svelte.ts';
import { showToast } from '../../platform/toasts.svelte.ts';
import { chooseFile, dismissFileErrors } from '../../platform/file-dialog.svelte.ts';
import { createCurrentDraft, loadLastOpen, listDrafts, removeDraft, storeDraft, type Draft } from './drafts.svelte.ts';
import { NO_ORIGIN, workspace } from './workspace.svelte.ts';

function switchModel(loadModel: () => void): void {
  const previousDraft = createCurrentDraft();
  loadModel();
  dismissFileErrors();
  if (previousDraft)
    showToast(t('files:draftKept', { title: previousDraft.title }), { undo: () => openDraft(previousDraft) });
  if (side.panel?.kind !== 'help') side.panel = workspace.example ? { kind: 'task', asked: false } : null;
  navigateToScreen('model');
}

/** The draft gets a new id, so that two windows never overwrite each other's drafts. */
function resumeDraft(draft: Draft): void {
  const { file, exampleId } = draft;
  workspace.loadModel(draft, { file, exampleId }, { unsaved: true });
  const newDraft = createCurrentDraft();
  if (newDraft) storeDraft(newDraft);
  removeDraft(draft);
  // If the service rejects the path, Save prompts for it again.
  if (file) filesApi.watchModel(file).catch(() => (workspace.origin = { file: null, exampleId }));
}

function loadExample(example: Example): void {
  workspace.loadModel(
    { text: localizeExampleModel(example, locale.language), language: example.language },
    { file: null, exampleId: example.id },
  );
}

/** Opens `source` as a model that has no file yet. */
export function openSource(source: ModelSource): void {
  switchModel(() => workspace.loadModel(source, NO_ORIGIN));
}

export function createNewModel(): void {
  openSource({ text: NEW_MODEL });
}

export function createNewGpssModel(): void {
  openSource({ text: NEW_GPSS_MODEL, language: 'gpss' });
}

export function openExample(example: Example): void {
  switchModel(() => loadExample(example));
}

export function openDraft(draft: Draft): void {
  switchModel(() => resumeDraft(draft));
}

export async function openPath(path: string): Promise<void> {
  const { text, language, ...file } = await filesApi.readModel({ path });
  switchModel(() => workspace.loadModel({ text, language }, { file, exampleId: null }));
}

export async function openFile(): Promise<void> {
  const path = await chooseFile({ mode: 'open', extensions: MODEL_EXTENSIONS });
  if (path !== null) await openPath(path);
}

/** A dropped file has no path, so the model opens as a copy. Other file types propagate to the current screen. */
export async function openDroppedFile(event: DragEvent): Promise<void> {
  const file = event.dataTransfer?.files[0];
  if (!file || !hasModelExtension(file.name)) return;
  event.preventDefault();
  event.stopPropagation();
  const language = findFileLanguage(file.name);
  const bytes = new Uint8Array(await file.slice(0, LIMITS.fileSize + 1).arrayBuffer());
  const { text, diagnostic } = decodeModelFile(bytes, language);
  if (text === null) throw UserError.fromDiagnostics([diagnostic]);
  openSource({ text, language });
}

/** Opens the file passed by the operating system (a double click), if any. */
export async function openPendingFile(): Promise<void> {
  const path = await filesApi.takeOpened();
  if (path !== null) await openPath(path);
}

/** Null if no model has been opened. `source` is for a model that no draft, file or example holds. */
function createModelSnapshot() {
  const { id, origin } = workspace;
  const draft = createCurrentDraft();
  const source = draft || origin.file || origin.exampleId ? null : createSource(openModel.fileText, openModel.language);
  return id === null ? null : { id, ...origin, draft, source, overrides: openModel.overrides };
}

/**
 * After a reload, restores this window's model, whatever other windows have opened since. Otherwise restores the model
 * that was open when the application last ran.
 */
export async function restoreLastModel(): Promise<void> {
  const snapshot = preserveAcrossReload('model', createModelSnapshot);
  const last = snapshot ?? (await loadLastOpen());
  const draft = snapshot ? snapshot.draft : (await listDrafts()).find(({ id }) => id === last?.id);
  const example = allExamples.find(({ id }) => id === last?.exampleId);
  if (draft) {
    resumeDraft(draft);
  } else if (last?.file) {
    // A missing file is reported in the list of recent files.
    const read = await filesApi.readModel({ path: last.file.path }).catch(() => null);
    if (read) workspace.loadModel(read, { file: { path: read.path, stamp: read.stamp }, exampleId: last.exampleId });
  } else if (example) {
    loadExample(example);
  } else if (snapshot?.source) {
    workspace.loadModel(snapshot.source, NO_ORIGIN);
  }
  if (snapshot && workspace.id) openModel.overrides = snapshot.overrides;
}
