// Tests the shell with a mock of Electron and the real service.
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Server, createServer } from 'node:net';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LANGUAGES } from '../../../engine/base/i18n/message.ts';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { createMenuTemplate } from '../../../main/desktop/menu.ts';
import { serveShell } from '../../../main/desktop/service-side.ts';
import { startShell } from '../../../main/desktop/shell.ts';
import { currentThread } from '../../../main/runner/task.ts';
import { callService } from '../../support/built.js';
import { createTemporaryDirectory } from '../../support/directories.js';
import { subscribeToEvents } from '../service/services.js';
import { createElectronMock } from './electron-mock.ts';

const pollUntil = (read) => expect.poll(read, { timeout: 60_000 });
const createElectronEvent = (fields) => ({ preventDefault: vi.fn(), ...fields });

const services = [];

function onFork(port, entry, [db], { env }) {
  expect(existsSync(join('dist/node', basename(entry)))).toBe(true);
  const service = serveShell(port, { db, workers: currentThread, previousUrl: env.PROCLAB_PREVIOUS_URL });
  services.push(service);
  onTestFinished(async () => (await service)?.close());
}

async function launchShell({ args = [], beforeReady } = {}) {
  const directory = createTemporaryDirectory();
  const electron = createElectronMock({ isFirstInstance: true, onFork });
  const started = startShell(electron, ['.', `--db=${join(directory, 'proclab.db')}`, ...args]);
  beforeReady?.(electron);
  expect(electron.windows).toEqual([]);
  electron.becomeReady();
  await started;
  const [{ window, options }] = electron.windows;
  const getUrl = () => window.webContents.getURL();
  await pollUntil(getUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=/);
  const getMenu = () => electron.Menu.buildFromTemplate.mock.lastCall[0];
  return {
    ...electron,
    folder: directory,
    window,
    options,
    address: getUrl,
    menu: getMenu,
    call: (...args) => callService(getUrl(), ...args),
  };
}

function writeModelFile() {
  const path = join(createTemporaryDirectory(), 'моя модель.plab');
  writeFileSync(path, '// a model');
  return path;
}

test('the window is sandboxed, blocks navigation, and has only clipboard write permission', async () => {
  const { window, options } = await launchShell();
  const { webContents } = window;
  expect(options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(options.webPreferences).not.toHaveProperty('preload');
  expect(webContents.setWindowOpenHandler.mock.lastCall[0]()).toEqual({ action: 'deny' });
  const leaving = createElectronEvent({ url: 'file:///dropped.html' });
  webContents.emit('will-navigate', leaving);
  expect(leaving.preventDefault).toHaveBeenCalled();
  const answers = [];
  for (const permission of ['media', 'openExternal', 'clipboard-sanitized-write']) {
    webContents.session.setPermissionRequestHandler.mock.lastCall[0](webContents, permission, (yes) =>
      answers.push(yes),
    );
  }
  expect(answers).toEqual([false, false, true]);
});

test('the menu follows the page’s language, and its commands reach the page', async () => {
  const { menu, call, address } = await launchShell();
  const findMenuItem = (label) =>
    menu()
      .flatMap(({ submenu }) => submenu)
      .find((each) => each.label === label);
  expect(findMenuItem('Зберегти як…')).toBeDefined();
  await call('state/showLanguage', 'ru');
  await pollUntil(() => findMenuItem('Сохранить как…')).toBeDefined();
  const waitForEvent = await subscribeToEvents({ url: address() });
  findMenuItem('Сохранить как…').click();
  expect(await waitForEvent('menu')).toEqual({ command: 'save-as' });
});

test.each(LANGUAGES)('every menu item is translated in %s', (language) => {
  const menus = [true, false].flatMap((isMac) => createMenuTemplate(createTranslator(language), () => {}, isMac));
  const items = menus.flatMap((menu) => [menu, ...menu.submenu]).filter(({ type }) => type !== 'separator');
  expect(items.filter(({ label }) => label.includes('menu.'))).toEqual([]);
});

test('files are chosen in the system’s dialogs, and only there', async () => {
  const { dialog, call, window, folder: directory } = await launchShell();
  const extensions = ['plab'];
  expect(await call('files/dialog', { mode: 'open', extensions })).toBeNull();

  const path = join(directory, 'bank.plab');
  await expect(call('files/pick', { mode: 'save', extensions, path })).rejects.toThrow('bad-request');
  dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath: join(directory, 'bank') });
  expect(await call('files/dialog', { mode: 'save', extensions, name: 'M/M/1.plab' })).toEqual({
    path,
    replaces: false,
  });
  expect(dialog.showSaveDialog).toHaveBeenCalledWith(
    window,
    expect.objectContaining({
      defaultPath: expect.stringMatching(/M M 1\.plab$/),
      properties: expect.arrayContaining(['showOverwriteConfirmation']),
    }),
  );
  await call('files/saveModel', { path, text: '// saved' });
  expect(readFileSync(path, 'utf8')).toBe('// saved');

  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: [writeModelFile()] });
  expect((await call('files/readModel', await call('files/dialog', { mode: 'open', extensions }))).text).toBe(
    '// a model',
  );
  expect(dialog.showOpenDialog.mock.lastCall[1]).toMatchObject({ defaultPath: directory, properties: ['openFile'] });
});

test.each([
  ['as an argument', (path) => ({ args: ['--some-switch', path] })],
  ['as macOS does it', (path) => ({ beforeReady: ({ app }) => app.emit('open-file', createElectronEvent(), path) })],
])('a double click that starts the application opens the model, %s', async (_, createOptions) => {
  const path = writeModelFile();
  const { call } = await launchShell(createOptions(path));
  await pollUntil(() => call('files/takeOpened')).toBe(path);
  expect((await call('files/readModel', { path })).text).toBe('// a model');
  expect(await call('files/takeOpened')).toBeNull();
});

test('a second instance hands its model to the first, and quits', async () => {
  const first = await launchShell();
  const waitForEvent = await subscribeToEvents({ url: first.address() });
  const path = writeModelFile();
  const second = createElectronMock({ isFirstInstance: false, onFork });
  await startShell(second, [path]);
  expect(second.app.quit).toHaveBeenCalled();
  expect(second.windows).toEqual([]);

  first.app.emit(
    'second-instance',
    createElectronEvent(),
    [],
    '/',
    second.app.requestSingleInstanceLock.mock.lastCall[0],
  );
  await waitForEvent('file-opened');
  expect(await first.call('files/takeOpened')).toBe(path);
  expect(first.window.restore).toHaveBeenCalled();
  expect(first.window.focus).toHaveBeenCalled();
});

test('closing with unsaved work asks for confirmation, and defaults to cancel', async () => {
  const { window, dialog, app, processes } = await launchShell();
  const tryCloseWindow = () => {
    const event = createElectronEvent();
    window.webContents.emit('will-prevent-unload', event);
    return event.preventDefault.mock.calls.length > 0;
  };
  dialog.showMessageBoxSync.mockImplementationOnce((_, { defaultId }) => defaultId);
  expect(tryCloseWindow()).toBe(false);
  dialog.showMessageBoxSync.mockImplementationOnce((_, { buttons }) => buttons.indexOf('Закрити без них'));
  expect(tryCloseWindow()).toBe(true);
  window.emit('closed');
  expect(app.quit).toHaveBeenCalled();
  expect(processes).toHaveLength(1);
});

async function crashService({ processes }, whileStopped) {
  await (await services.at(-1)).close();
  await whileStopped?.();
  processes.at(-1).emit('exit', 134);
  await services.at(-1);
  await new Promise(setImmediate);
}

test('a crashed service restarts on the same URL, so the page is not reloaded', async () => {
  const shell = await launchShell();
  await shell.call('state/set', { key: 'draft', value: 'text' });
  await crashService(shell);
  await pollUntil(() => shell.call('state/get', { key: 'draft' })).toBe('text');
  expect(shell.window.loadURL).toHaveBeenCalledTimes(1);

  shell.window.webContents.emit('render-process-gone', createElectronEvent(), { reason: 'oom' });
  expect(shell.window.loadURL.mock.calls).toEqual([[shell.address()], [shell.address()]]);
  expect(shell.dialog.showErrorBox).not.toHaveBeenCalled();
});

test('a restarted service whose port is taken gets a new port and a new token', async () => {
  const shell = await launchShell();
  const previousUrl = new URL(shell.address());
  const otherServer = createServer();
  onTestFinished(() => otherServer.close());
  await crashService(shell, () => once(otherServer.listen(previousUrl.port, '127.0.0.1'), 'listening'));
  await pollUntil(() => new URL(shell.address()).port).not.toBe(previousUrl.port);
  expect(new URL(shell.address()).search).not.toBe(previousUrl.search);
});

test('after three service crashes the cause is shown, the lock is released and the page stays open', async () => {
  const shell = await launchShell();
  for (let index = 0; index < 3; index++) await crashService(shell);
  expect(shell.processes).toHaveLength(3);
  expect(shell.dialog.showErrorBox.mock.calls).toEqual([['ProcLab', expect.stringContaining('134')]]);
  expect(shell.app.releaseSingleInstanceLock).toHaveBeenCalled();
  expect(shell.app.exit).not.toHaveBeenCalled();
});

async function launchWithService(startService) {
  const electron = createElectronMock({ isFirstInstance: true, onFork: startService });
  electron.becomeReady();
  await startShell(electron, [`--db=${join(createTemporaryDirectory(), 'proclab.db')}`]);
  return electron;
}

async function expectExitWithCause({ app, dialog }, cause) {
  await pollUntil(() => app.exit.mock.calls).toEqual([[1]]);
  expect(dialog.showErrorBox.mock.calls).toEqual([['ProcLab', expect.stringContaining(cause)]]);
  expect(app.releaseSingleInstanceLock).toHaveBeenCalledBefore(dialog.showErrorBox);
}

test('a service that fails to start reports the cause', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen').mockImplementation(function () {
    process.nextTick(() => this.emit('error', new Error('listen EACCES')));
    return this;
  });
  onTestFinished(() => listen.mockRestore());
  await expectExitWithCause(await launchWithService(onFork), 'listen EACCES');
});

test('a service that crashes while loading reports the error line of its stderr', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const electron = await launchWithService(() => {});
  for (let index = 0; index < 3; index++) {
    electron.processes[index].stderr.write('loader:1\n  throw err;\n\nError: Cannot find module x\n    at load\n');
    await new Promise(setImmediate);
    electron.processes[index].emit('exit', 1);
  }
  await expectExitWithCause(electron, '\nError: Cannot find module x');
});

test('a service that never answers times out, with the window visible meanwhile', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const electron = await launchWithService(() => {});
  expect(electron.windows[0].options.show).not.toBe(false);
  vi.advanceTimersByTime(119_000);
  expect(electron.app.exit).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  await expectExitWithCause(electron, '120');
});

test('a page that fails to load reports the cause', async () => {
  const electron = await launchWithService(onFork);
  electron.windows[0].window.loadURL.mockRejectedValue(new Error('ERR_PROXY_CONNECTION_FAILED'));
  await expectExitWithCause(electron, 'ERR_PROXY_CONNECTION_FAILED');
});

test('the context menu offers the clipboard commands that apply', async () => {
  const { window, Menu } = await launchShell();
  function getEnabledRoles(params) {
    Menu.buildFromTemplate.mockClear();
    window.webContents.emit('context-menu', createElectronEvent(), { selectionText: '', editFlags: {}, ...params });
    if (Menu.buildFromTemplate.mock.calls.length === 0) return null;
    expect(Menu.buildFromTemplate.mock.results[0].value.popup).toHaveBeenCalledWith({ window });
    return Menu.buildFromTemplate.mock.lastCall[0].filter(({ enabled }) => enabled).map(({ role }) => role);
  }
  const editFlags = { canCut: true, canCopy: true, canPaste: true, canSelectAll: true };
  expect(getEnabledRoles({ isEditable: true, editFlags })).toEqual(['cut', 'copy', 'paste', 'selectAll']);
  expect(getEnabledRoles({ isEditable: true, editFlags: { canPaste: true } })).toEqual(['paste']);
  expect(getEnabledRoles({ isEditable: false, selectionText: '0.81', editFlags })).toEqual(['copy']);
  expect(getEnabledRoles({ isEditable: false, editFlags })).toBeNull();
});
