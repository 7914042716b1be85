import { globSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { expect, test } from './fixtures.js';
import { inspectPage, inspectWithTabs } from './inspect.js';
import { getButton, chooseInMenu, openScreenById, runModel } from './shell.js';

const SCREENS = globSync('renderer/screens/*/screen.ts').map((path) => basename(dirname(path)));

// Each language is tested in both themes: one with empty screens, the other with a model and its runs.
for (const [locale, emptyScheme, filledScheme] of [
  ['en', 'dark', 'light'],
  ['uk', 'dark', 'light'],
  ['ru', 'light', 'dark'],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test(`every empty screen is accessible, translated and fits (${emptyScheme})`, async ({ page, app }) => {
      await page.emulateMedia({ colorScheme: emptyScheme });
      expect(await app.call('runs/ids', {})).toEqual([]);
      await expect(page.locator('html')).toHaveAttribute('lang', locale);
      expect(await page.locator('[data-screen]').count()).toBeLessThanOrEqual(7);
      for (const screen of [...SCREENS, 'what-if']) {
        await openScreenById(page, screen);
        await inspectPage(page, `${locale}-empty-${screen}`);
      }
    });

    test(`every screen of an example is accessible, translated and fits (${filledScheme})`, async ({ page, app }) => {
      test.slow();
      await page.emulateMedia({ colorScheme: filledScheme });
      await page.locator('[data-example]').first().click();
      await expect(page.getByRole('banner')).toContainText(locale === 'en' ? 'One server' : 'Один канал');
      await inspectPage(page, `${locale}-task`);
      await page.getByRole('complementary').getByRole('button').click();
      await runModel(page);
      expect(await app.call('runs/ids', {})).toEqual([1]);
      for (const screen of SCREENS) {
        await openScreenById(page, screen);
        await inspectWithTabs(page, `${locale}-${screen}`);
      }
    });
  });
}

test('the selected language and theme persist across a restart', async ({ page, app }) => {
  await chooseInMenu(getButton(page, 'Theme'), 'Dark');
  await chooseInMenu(getButton(page, 'Language'), 'Українська');
  await expect.poll(() => app.call('state/get', { key: 'preferences' })).toEqual({ theme: 'dark', language: 'uk' });
  await app.restart();
  await expect(getButton(page, 'Початок')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('an unsupported browser shows a notice', async ({ page, app }) => {
  await page.addInitScript(() => {
    for (const { prototype } of [Map, WeakMap]) {
      delete prototype.getOrInsert;
      delete prototype.getOrInsertComputed;
    }
  });
  await app.restart();
  await expect(page.locator('body')).toHaveText(/^This browser is too old/);
});

test('the manual opens at the current screen, follows links and is searchable offline', async ({ page, app }) => {
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).hostname));
  await app.restart();
  await openScreenById(page, 'runs');
  await page.keyboard.press('F1');
  const manual = page.getByRole('complementary', { name: 'Manual' });
  await expect(manual.getByRole('heading', { name: 'Saved runs' })).toBeInViewport();
  await inspectPage(page, 'manual');
  await manual.getByRole('link', { name: 'raw data' }).first().click();
  await expect(manual.getByRole('combobox')).toHaveValue('experiments');
  await manual.getByRole('searchbox').fill('exporting CHARTS');
  await manual.getByRole('button', { name: 'Exporting tables and charts' }).click();
  await expect(manual.getByRole('heading', { name: 'Exporting tables and charts' })).toBeInViewport();
  expect([...hosts]).toEqual(['127.0.0.1']);
});

test('every dialog and menu is accessible', async ({ page, app }) => {
  void app;
  await page.locator('[data-example]').first().click();
  await runModel(page);
  for (const [screen, opener, item] of [
    ['results', 'File'],
    ['results', 'File', 'Open'],
    ['results', 'Replicate to a precision'],
    ['results', /run 1$/i, /name/i],
    ['step', /^Breakpoints/],
    ['step', 'Watches'],
    ['data', 'Paste…'],
  ]) {
    await openScreenById(page, screen);
    await (item ? chooseInMenu(getButton(page, opener), item) : getButton(page, opener).click());
    await page.getByRole('dialog').or(page.getByRole('menu')).waitFor();
    await inspectPage(page, `dialog ${item ?? opener}`.replace(/\W+/g, '-'));
    await page.keyboard.press('Escape');
  }
});
