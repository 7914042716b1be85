import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { BrowserWindow, UtilityProcess } from 'electron';
import { UserError } from '../../engine/base/user-error.ts';
import { LANGUAGES, type Language, type Translate } from '../../engine/base/i18n/message.ts';
import { createTranslator } from '../../engine/base/i18n/translator.ts';
import { hasModelExtension } from '../../engine/frontends/languages.ts';
import { confirmDiscardChanges, showFileDialog } from './dialogs.ts';
import type { Desktop } from './electron.ts';
import { createContextMenuTemplate, createMenuTemplate } from './menu.ts';
import type { ToService, ToShell } from './protocol.ts';
import { createWindow } from './window.ts';

/** The shell stops restarting after this many crashes within a minute. */
const MAX_CRASH_COUNT = 3;
/** Long enough for a first start from a slow disk under an antivirus scan. */
const START_TIMEOUT_SECONDS = 120;
const MAX_STDERR_LENGTH = 10_000;

/** Releases the single-instance lock first, since the error box blocks until it is dismissed. */
function exitWithError({ app, dialog }: Desktop, message: string): void {
  app.releaseSingleInstanceLock();
  dialog.showErrorBox('ProcLab', message);
  app.exit(1);
}

/** Manages the window and the service process. Either is restarted after a crash, and the page restores its draft. */
class Shell {
  readonly #desktop: Desktop;
  readonly #db: string | undefined;
  readonly #window: BrowserWindow;
  #service: UtilityProcess | undefined;
  #t: Translate = (key) => key;
  #crashTimes: number[] = [];
  #quitting = false;
  #startTimer: NodeJS.Timeout | undefined;
  #serviceUrl: string | undefined;
  /** Undefined while the window has no working page. */
  #loadedUrl: string | undefined;
  /** The model to open once the service is ready; null after that. */
  #pendingOpen: { path?: string } | null = {};

  constructor(desktop: Desktop, db: string | undefined) {
    this.#desktop = desktop;
    this.#db = db;
    const window = (this.#window = createWindow(desktop));
    window.webContents.on('will-prevent-unload', (event) => {
      if (confirmDiscardChanges(desktop, window, this.#t)) event.preventDefault();
    });
    window.webContents.on('context-menu', (_event, params) => {
      const template = createContextMenuTemplate(this.#t, params);
      if (template.length > 0) desktop.Menu.buildFromTemplate(template).popup({ window });
    });
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      this.#loadedUrl = undefined;
      this.#recover(reason, () => void this.#loadPage());
    });
    window.on('closed', () => {
      this.#quitting = true;
      clearTimeout(this.#startTimer);
      this.#service?.kill();
      desktop.app.quit();
    });
    this.#setLanguage(LANGUAGES.find((language) => desktop.app.getLocale().startsWith(language)) ?? 'en');
    this.#startService();
  }

  open(path: string | undefined): void {
    if (this.#pendingOpen) this.#pendingOpen.path = path ?? this.#pendingOpen.path;
    else if (path) this.#send({ kind: 'open', path });
    if (this.#window.isMinimized()) this.#window.restore();
    this.#window.focus();
  }

  #startService(): void {
    this.#pendingOpen ??= {};
    const entry = join(import.meta.dirname, 'service.cjs');
    this.#service = this.#desktop.utilityProcess.fork(entry, this.#db ? [this.#db] : [], {
      serviceName: 'ProcLab',
      stdio: ['ignore', 'inherit', 'pipe'],
      // The URL holds the token, and other users can read a process's arguments.
      env: { ...process.env, PROCLAB_PREVIOUS_URL: this.#serviceUrl ?? '' },
    });
    let stderr = '';
    this.#service.stderr?.setEncoding('utf8').on('data', (chunk: string) => {
      stderr = (stderr + chunk).slice(-MAX_STDERR_LENGTH);
      console.error(chunk.trimEnd());
    });
    this.#service.on('message', (message: ToShell) => void this.#receive(message));
    this.#service.on('exit', (code) => {
      const errorLine = stderr.match(/^(\w*Error|FATAL ERROR)\b.*/gm)?.at(-1);
      this.#recover(errorLine ?? this.#t('desktop:exitCode', { code: String(code) }), () => this.#startService());
    });
    clearTimeout(this.#startTimer);
    this.#startTimer = setTimeout(
      () => this.#fail('startFailed', this.#t('desktop:startTimeout', { seconds: START_TIMEOUT_SECONDS })),
      START_TIMEOUT_SECONDS * 1000,
    );
  }

  /** Does nothing while the service is starting, or if the page is already on its URL and reconnects by itself. */
  async #loadPage(): Promise<void> {
    const url = this.#serviceUrl;
    if (this.#pendingOpen || !url || url === this.#loadedUrl) return;
    try {
      await this.#window.loadURL(url);
      this.#loadedUrl = url;
    } catch (error) {
      // With a page loaded, the rejection means that the user chose to stay with its unsaved work.
      if (!this.#loadedUrl) this.#recover(String(error), () => void this.#loadPage());
    }
  }

  async #receive(message: ToShell): Promise<void> {
    if (message.kind === 'language') this.#setLanguage(message.language);
    else if (message.kind === 'failed') this.#fail('startFailed', this.#t(message.problem.key, message.problem.params));
    else if (message.kind === 'dialog') {
      this.#send({
        kind: 'chosen',
        id: message.id,
        path: await showFileDialog(this.#desktop, this.#window, message.request),
      });
    } else {
      if (this.#pendingOpen?.path) this.#send({ kind: 'open', path: this.#pendingOpen.path });
      this.#pendingOpen = null;
      clearTimeout(this.#startTimer);
      this.#serviceUrl = message.url;
      await this.#loadPage();
    }
  }

  #send(message: ToService): void {
    this.#service?.postMessage(message);
  }

  #setLanguage(language: Language): void {
    const { Menu } = this.#desktop;
    this.#t = createTranslator(language);
    const template = createMenuTemplate(
      this.#t,
      (command) => this.#send({ kind: 'menu', command }),
      process.platform === 'darwin',
    );
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }

  #recover(cause: string, restart: () => void): void {
    if (this.#quitting) return;
    this.#crashTimes = [...this.#crashTimes.filter((time) => Date.now() - time < 60_000), Date.now()];
    if (this.#crashTimes.length < MAX_CRASH_COUNT) return restart();
    this.#fail(this.#serviceUrl ? 'crashed' : 'startFailed', cause);
  }

  /** Shows `cause` and exits; but a loaded page stays open without a service, so that its edits can be downloaded. */
  #fail(messageKey: 'crashed' | 'startFailed', cause: string): void {
    if (this.#quitting) return;
    this.#quitting = true;
    clearTimeout(this.#startTimer);
    this.#service?.kill();
    const message = `${this.#t(`desktop:${this.#loadedUrl ? 'serviceStopped' : messageKey}`)}\n\n${cause}`;
    if (!this.#loadedUrl) return exitWithError(this.#desktop, message);
    this.#desktop.app.releaseSingleInstanceLock();
    this.#desktop.dialog.showErrorBox('ProcLab', message);
  }
}

export async function startShell(desktop: Desktop, args: string[]): Promise<void> {
  const { app } = desktop;
  const { values, positionals } = parseArgs({ args, strict: false });
  let [path] = positionals.filter(hasModelExtension).map((arg) => resolve(arg));
  // A second instance's arguments arrive reordered and mixed with Chromium's, so it sends the path itself.
  if (!app.requestSingleInstanceLock({ path })) return app.quit();

  let openFile = (openedPath?: string): void => void (path = openedPath ?? path);
  app.on('second-instance', (_event, _argv, _workingDirectory, data) =>
    openFile((data as { path?: string } | null)?.path),
  );
  // On macOS a double click comes as this event, before the application is ready.
  app.on('open-file', (event, openedPath) => {
    event.preventDefault();
    openFile(openedPath);
  });

  await app.whenReady();
  try {
    const shell = new Shell(desktop, typeof values.db === 'string' ? values.db : undefined);
    openFile = (openedPath) => shell.open(openedPath);
    openFile(path);
  } catch (error) {
    const { key, params } = UserError.from(error).data;
    exitWithError(desktop, createTranslator('en')(key, params));
  }
}
