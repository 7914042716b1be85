// The main workflow without a pointer: every control is reached by Tab or the arrow keys.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { expectNoErrors, getField } from './forms.js';
import { getButton, getHeadlineValue } from './shell.js';

const MAX_TAB_STOPS = 80;

async function focusByKeyboard(target, key = 'Tab') {
  await target.waitFor();
  for (let i = 0; i < MAX_TAB_STOPS && !(await target.evaluate((it) => it === document.activeElement)); i++) {
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

async function activateByKeyboard(target, key) {
  await focusByKeyboard(target, key);
  await target.page().keyboard.press('Enter');
}

async function submitFilePicker(page, name) {
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.press('Control+a');
  await page.keyboard.type(`${name}\n`);
  await page.getByText(`Saved ${name}`).waitFor();
}

const openScreen = (page, screen) => activateByKeyboard(page.locator(`[data-screen=${screen}]`));

test('a model is built, run, saved and found again by keyboard', async ({ page, app }) => {
  const { keyboard } = page;

  await openScreen(page, 'model');
  await activateByKeyboard(getButton(page, 'Add a process type'));
  await expect(getField(page, 'Name')).toBeFocused();
  await keyboard.type('Part\n');
  await activateByKeyboard(getButton(page, 'Add a step'));
  await keyboard.type('use\n');
  await expect(getField(page, 'Resource')).toBeFocused();
  await keyboard.type('Lathe');
  await activateByKeyboard(getButton(page, 'Create resource Lathe'));
  await focusByKeyboard(getField(page, 'Value'));
  await keyboard.type('2,5\n');

  await focusByKeyboard(page.getByRole('tab', { selected: true }), 'Shift+Tab');
  await keyboard.press('ArrowRight');
  await activateByKeyboard(getButton(page, 'Add an input flow'));
  await focusByKeyboard(page.getByRole('combobox', { name: 'Interval' }));
  await keyboard.press('Home');
  await focusByKeyboard(getField(page, 'First arrival at'));
  await keyboard.type('0');
  await expectNoErrors(page);

  // The interarrival time is 10 and the service time is 2.5.
  await keyboard.press('Control+Enter');
  await expect(getHeadlineValue(page, 'Lathe.utilization')).toContainText('0.25');

  await keyboard.press('Control+s');
  await submitFilePicker(page, 'lathe.plab');
  expect(readFileSync(join(app.home, 'lathe.plab'), 'utf8')).toContain('use Lathe for 2.5');

  await openScreen(page, 'runs');
  await activateByKeyboard(page.getByRole('row').filter({ hasText: '0.25' }));
  await expect(getHeadlineValue(page, 'Lathe.utilization')).toContainText('0.25');
});

test('an example is stepped through, swept, compared and reported on by keyboard', async ({ page, app }) => {
  const { keyboard } = page;
  await activateByKeyboard(page.locator('[data-example=tellers]'));

  await openScreen(page, 'step');
  await page.getByRole('table').first().waitFor();
  await keyboard.press('ArrowRight');
  await expect(page.getByText('activation 1', { exact: true })).toBeVisible();

  await openScreen(page, 'experiments');
  await focusByKeyboard(page.getByLabel('Values'));
  await keyboard.type('3..4\n');
  for (const tellers of [3, 4]) {
    await focusByKeyboard(page.getByLabel(`Compare tellers = ${tellers}`));
    await keyboard.press('Space');
  }
  await activateByKeyboard(getButton(page, 'Compare the ticked'), 'Shift+Tab');
  await expect(page.getByRole('row', { name: /Teller: mean wait/ })).toContainText('lower');

  await activateByKeyboard(getButton(page.getByRole('main'), 'Report'));
  await expect(getButton(page, 'Save HTML')).toBeEnabled();
  await activateByKeyboard(getButton(page, 'Save HTML'));
  await submitFilePicker(page, 'tellers.html');
  expect(readFileSync(join(app.home, 'tellers.html'), 'utf8')).toContain('Teller: mean wait');
});
