// Tests the page in Chromium against the built desktop service process. The test mocks the Electron shell.
import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';

const MODEL = resolve('test/cases/textbook/bank-by-hand.plab');

test('the page opens a double-clicked model, handles menu commands and uses native dialogs', async ({ page }) => {
  const directory = mkdtempSync(join(tmpdir(), 'proclab-'));
  const execArgv = ['--require', resolve('test/browser/parent-port.cjs')];
  const service = fork('dist/node/service.cjs', [join(directory, 'proclab.db')], { execArgv });
  const messages = on(service, 'message');
  async function waitForMessage(kind) {
    const [message] = (await messages.next()).value;
    return message.kind === kind ? message : waitForMessage(kind);
  }
  try {
    const { url } = await waitForMessage('ready');
    service.send({ kind: 'open', path: MODEL });
    await page.goto(url);
    expect(await waitForMessage('language')).toMatchObject({ language: 'en' });
    await expect(page.getByRole('banner')).toContainText('bank-by-hand.plab');

    service.send({ kind: 'menu', command: 'run' });
    await expect(page.getByText('0.774').first()).toBeVisible();

    service.send({ kind: 'menu', command: 'save-as' });
    const { id, request } = await waitForMessage('dialog');
    expect(request).toMatchObject({ mode: 'save', extensions: ['plab'] });
    service.send({ kind: 'chosen', id, path: join(directory, 'copy') });
    await expect(page.getByRole('banner')).toContainText('copy.plab');
    expect(readFileSync(join(directory, 'copy.plab'), 'utf8')).toBe(readFileSync(MODEL, 'utf8'));

    service.send({ kind: 'open', path: MODEL });
    await expect(page.getByRole('banner')).toContainText('bank-by-hand.plab');

    // The menu's Undo acts on the focused search field, and does not undo model edits.
    const priority = page.getByRole('textbox', { name: 'Priority', exact: true }).first();
    await priority.click();
    await page.keyboard.type('7');
    service.send({ kind: 'menu', command: 'help' });
    await page.getByRole('searchbox').click();
    await page.keyboard.type('q');
    for (const command of ['undo', 'undo', 'undo', 'help']) service.send({ kind: 'menu', command });
    await expect(page.getByRole('searchbox')).toHaveCount(0);
    await expect(priority).toHaveValue('17');
    await expect(page.getByRole('banner')).toContainText('Not saved');
    await priority.click();
    service.send({ kind: 'menu', command: 'undo' });
    await expect(priority).toHaveValue('1');
  } finally {
    service.kill();
    await once(service, 'exit');
    rmSync(directory, { recursive: true, force: true });
  }
});
