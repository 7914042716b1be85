/** A mock of the Electron API that the shell uses, type-checked against Electron's declarations. */
import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import type Electron from 'electron';
import { vi } from 'vitest';
import type { Desktop } from '../../../main/desktop/electron.ts';

/** Calling a member that is not in `members` throws. */
function createMock<Real>(members: Partial<Real>): Real & EventEmitter {
  return Object.assign(new EventEmitter(), members) as Real & EventEmitter;
}

function createWindow(): Electron.BrowserWindow {
  const session = createMock<Electron.Session>({
    setPermissionRequestHandler: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
    setSpellCheckerLanguages: vi.fn(),
  });
  let currentUrl = '';
  return createMock<Electron.BrowserWindow>({
    webContents: createMock<Electron.WebContents>({
      session,
      setWindowOpenHandler: vi.fn(),
      getURL: () => currentUrl,
    }),
    loadURL: vi.fn(async (url) => void (currentUrl = url)),
    isMinimized: () => true,
    restore: vi.fn(),
    focus: vi.fn(),
  });
}

/** The two ends of a utility process. Messages are cloned and arrive later, as between processes. */
function createProcess(): [Electron.UtilityProcess, Electron.ParentPort] {
  const child: Electron.UtilityProcess = createMock<Electron.UtilityProcess>({
    postMessage: (message) =>
      void setImmediate(() => port.emit('message', { data: structuredClone(message), ports: [] })),
    stderr: new PassThrough(),
    kill: () => child.emit('exit', 0),
  });
  const port: Electron.ParentPort = createMock<Electron.ParentPort>({
    postMessage: (message) => void setImmediate(() => child.emit('message', structuredClone(message))),
  });
  return [child, port];
}

export interface ElectronMock extends Desktop {
  readonly windows: { window: Electron.BrowserWindow; options?: Electron.BrowserWindowConstructorOptions }[];
  readonly processes: Electron.UtilityProcess[];
  becomeReady(): void;
}

export interface Options {
  readonly isFirstInstance: boolean;
  /** Called instead of the utility process's entry module. */
  readonly onFork: (port: Electron.ParentPort, entry: string, args?: string[], options?: Electron.ForkOptions) => void;
}

export function createElectronMock({ isFirstInstance, onFork }: Options): ElectronMock {
  const ready = Promise.withResolvers<undefined>();
  const windows: ElectronMock['windows'] = [];
  const processes: ElectronMock['processes'] = [];
  function BrowserWindow(options?: Electron.BrowserWindowConstructorOptions): Electron.BrowserWindow {
    const window = createWindow();
    windows.push({ window, options });
    return window;
  }
  return {
    windows,
    processes,
    becomeReady: () => ready.resolve(undefined),
    BrowserWindow: BrowserWindow as unknown as typeof Electron.BrowserWindow,
    app: createMock<Electron.App>({
      requestSingleInstanceLock: vi.fn(() => isFirstInstance),
      releaseSingleInstanceLock: vi.fn(),
      whenReady: () => ready.promise,
      getLocale: () => 'uk',
      quit: vi.fn(),
      exit: vi.fn(),
    }),
    dialog: createMock<Electron.Dialog>({
      showOpenDialog: vi.fn(async () => ({ canceled: true, filePaths: [] })),
      showSaveDialog: vi.fn(async () => ({ canceled: true, filePath: '' })),
      showMessageBoxSync: vi.fn(() => 0),
      showErrorBox: vi.fn(),
    }),
    Menu: createMock<typeof Electron.Menu>({
      buildFromTemplate: vi.fn(() => createMock<Electron.Menu>({ popup: vi.fn() })),
      setApplicationMenu: vi.fn(),
    }),
    nativeTheme: createMock<Electron.NativeTheme>({ shouldUseDarkColors: false }),
    utilityProcess: createMock<Desktop['utilityProcess']>({
      fork(entry, args, options) {
        const [child, port] = createProcess();
        processes.push(child);
        onFork(port, entry, args, options);
        return child;
      },
    }),
  };
}
