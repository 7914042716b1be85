import { join } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Desktop } from './electron.ts';

/** The page needs only clipboard write permission, to copy tables and charts. */
const isPermitted = (permission: string): boolean => permission === 'clipboard-sanitized-write';

/** Creates a sandboxed window without a preload script. Only the shell can navigate it. */
export function createWindow(desktop: Desktop): BrowserWindow {
  const window = new desktop.BrowserWindow({
    title: 'ProcLab',
    icon: join(import.meta.dirname, '../../resources/packaging/icon.png'),
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    // Shown at once, in the page's `--page` colour: on Wayland a hidden window may never emit `ready-to-show`.
    backgroundColor: desktop.nativeTheme.shouldUseDarkColors ? '#12161d' : '#f4f6f9',
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // In memory: each launch is a new origin, so a cache on disk would only grow.
      partition: 'window',
    },
  });
  const { webContents } = window;
  // A session downloads dictionaries for its languages even where no window checks spelling.
  webContents.session.setSpellCheckerLanguages([]);
  webContents.session.setPermissionRequestHandler((_, permission, callback) => callback(isPermitted(permission)));
  webContents.session.setPermissionCheckHandler((_, permission) => isPermitted(permission));
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => {
    if (event.url !== webContents.getURL()) event.preventDefault();
  });
  return window;
}
