import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron as electron, expect, test } from '@playwright/test';

const hasBinary = existsSync('node_modules/electron/path.txt');
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
if (!hasBinary || !hasDisplay) {
  console.log(
    `The test of the real desktop window is skipped: there is no ${hasBinary ? 'display' : 'Electron binary'}.`,
  );
}

test('the real desktop window opens a model and runs it from the menu', async () => {
  test.skip(!hasBinary || !hasDisplay);
  const directory = mkdtempSync(join(tmpdir(), 'proclab-'));
  const options = ['--lang=en-US', `--user-data-dir=${directory}`, `--db=${join(directory, 'proclab.db')}`];
  const application = await electron.launch({
    args: ['.', ...options, resolve('test/cases/textbook/bank-by-hand.plab')],
  });
  try {
    const page = await application.firstWindow();
    await expect(page.getByRole('banner')).toContainText('bank-by-hand.plab');
    await application.evaluate(({ Menu }) => {
      const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
      items.find(({ accelerator }) => accelerator === 'CmdOrCtrl+Enter').click();
    });
    await expect(page.getByText(/0[.,]774/).first()).toBeVisible();
  } finally {
    await application.close();
    rmSync(directory, { recursive: true, force: true });
  }
});
