/** Synchronizes the open model with its file. */
import { UserError } from '../../../engine/base/user-error.ts';
import { getFileExtension } from '../../../engine/frontends/languages.ts';
import { filesApi } from '../../platform/api/services.ts';
import { openModel } from '../document/document.svelte.ts';
import { showModelEditToast } from '../document/undo-toast.ts';
import { t } from '../../platform/locale.svelte.ts';
import { showToast } from '../../platform/toasts.svelte.ts';
import { chooseFile, dismissFileErrors, getBaseName } from '../../platform/file-dialog.svelte.ts';
import { workspace, type Origin } from './workspace.svelte.ts';

function markSaved(file: Origin['file'], text: string): void {
  workspace.id ??= crypto.randomUUID();
  workspace.origin = { ...workspace.origin, file };
  workspace.savedText = text;
  workspace.externalChange = null;
}

/** Without `stamp`, overwrites the file unconditionally. */
export async function saveModelToPath(path: string, stamp?: string): Promise<void> {
  const { id } = workspace;
  const { text, fileText } = openModel;
  const file = await filesApi.saveModel({ path, text: fileText, stamp });
  if (workspace.id === id) markSaved(file, text);
  dismissFileErrors();
  const name = getBaseName(file.path);
  showToast(
    file.path === path ? t('files:saved', { name }) : t('gpss:textCopy', { name, original: getBaseName(path) }),
  );
}

export async function saveAs(): Promise<void> {
  const extension = getFileExtension(openModel.language);
  const name = workspace.fileName ?? `${workspace.title}.${extension}`;
  const path = await chooseFile({ mode: 'save', extensions: [extension], name });
  if (path !== null) await saveModelToPath(path);
}

export async function saveOpenModel(): Promise<void> {
  const { file } = workspace.origin;
  if (!file) return saveAs();
  try {
    await saveModelToPath(file.path, file.stamp);
  } catch (error) {
    const { code } = UserError.from(error);
    // A restarted service permits only the paths of recent files.
    if (code === 'file-not-chosen') return saveAs();
    if (code !== 'changed-outside') throw error;
    workspace.externalChange = 'changed';
  }
}

function applyDiskContent({ text, path, stamp }: Awaited<ReturnType<typeof filesApi.readModel>>): void {
  openModel.replace(text);
  markSaved({ path, stamp }, openModel.text);
  showModelEditToast(t('files:reloaded', { name: getBaseName(path) }));
}

export async function reloadModelFile(path: string): Promise<void> {
  applyDiskContent(await filesApi.readModel({ path }));
}

/** Reloads a file changed by another program, unless the model has unsaved edits. */
export async function handleExternalChange(path: string): Promise<void> {
  const isOpen = (): boolean => workspace.origin.file?.path === path;
  if (!isOpen()) return;
  const read = await filesApi.readModel({ path }).catch(UserError.from);
  if (!isOpen()) return;
  if (read instanceof UserError) {
    if (read.code !== 'service-lost') workspace.externalChange = read.code === 'file-missing' ? 'missing' : 'changed';
  } else if (read.stamp === workspace.origin.file?.stamp) {
    workspace.externalChange = null;
    dismissFileErrors();
  } else if (workspace.isEdited) {
    workspace.externalChange = 'changed';
  } else {
    applyDiskContent(read);
  }
}
