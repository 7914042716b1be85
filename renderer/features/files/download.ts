/** Saving through the browser's downloads, which needs no service. */
import { asFileName } from '../../../engine/report/file-name.ts';
import { getFileExtension, type ModelSource } from '../../../engine/frontends/languages.ts';
import { openModel } from '../document/document.svelte.ts';
import { listUnstoredDrafts } from './drafts.svelte.ts';
import { workspace } from './workspace.svelte.ts';

function downloadModel(name: string, { text, language }: ModelSource): void {
  const suffix = `.${getFileExtension(language)}`;
  const link = document.createElement('a');
  link.download = asFileName((name.toLowerCase().endsWith(suffix) ? name.slice(0, -suffix.length) : name) + suffix);
  // The URL is never revoked: the browser may read it only after the user has answered its dialog.
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/x-proclab' }));
  link.click();
}

/** Downloads the open model, and every other model whose draft has not reached the database. */
export function downloadUnsavedModels(): void {
  downloadModel(workspace.fileName ?? workspace.title, { text: openModel.fileText, language: openModel.language });
  for (const draft of listUnstoredDrafts()) if (draft.id !== workspace.id) downloadModel(draft.title, draft);
}
