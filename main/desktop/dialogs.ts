import { join } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Translate } from '../../engine/base/i18n/message.ts';
import { asFileName } from '../../engine/report/file-name.ts';
import type { Dialog } from '../files/dialogs.ts';
import type { Desktop } from './electron.ts';

export async function showFileDialog(
  { dialog }: Desktop,
  window: BrowserWindow,
  { mode, extensions, name = '', folder: directory }: Parameters<Dialog>[0],
): Promise<string | null> {
  const filters = [{ name: extensions.map((extension) => `*.${extension}`).join(', '), extensions: [...extensions] }];
  if (mode === 'save') {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(directory, asFileName(name)),
      filters,
      // On Linux the overwrite confirmation is off by default.
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? null : filePath;
  }
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: directory,
    ...(mode === 'folder'
      ? { properties: ['openDirectory', 'createDirectory'] }
      : { properties: ['openFile'], filters }),
  });
  return canceled ? null : filePaths[0];
}

/** Called only when the page failed to store its draft. */
export function confirmDiscardChanges({ dialog }: Desktop, window: BrowserWindow, t: Translate): boolean {
  const buttonIndex = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: t('desktop:unsaved.message'),
    detail: t('desktop:unsaved.detail'),
    buttons: [t('desktop:unsaved.stay'), t('desktop:unsaved.close')],
    defaultId: 0,
    cancelId: 0,
  });
  return buttonIndex === 1;
}
