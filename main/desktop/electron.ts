import type Electron from 'electron';

/** The part of Electron's API that the shell uses. It is injected, so that tests can pass a mock. */
export type Desktop = Pick<
  typeof Electron,
  'app' | 'BrowserWindow' | 'dialog' | 'Menu' | 'nativeTheme' | 'utilityProcess'
>;
