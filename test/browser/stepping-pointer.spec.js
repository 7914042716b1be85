import { NAME_WIDTH, getTrackY } from '../../engine/graphics/tracks/draw.ts';
import { expect, test } from './fixtures.js';
import { getBoundingBox } from './geometry.js';
import { inspectPage } from './inspect.js';
import { getButton, openScreenById, openModel, runModel } from './shell.js';

const getExplanation = (page) =>
  page.getByRole('region', { name: 'Why this one?' }).getByRole('status').filter({ hasText: /[a-z]/ });

async function openStepScreen(page, app, text, name = 'first.plab') {
  await openModel(page, app, text, name);
  await openScreenById(page, 'step');
  await expect(getExplanation(page)).toContainText('Nothing has run yet');
}

async function addEntry(page, label, text) {
  await page.getByRole('dialog').getByLabel(label, { exact: true }).fill(text);
  await getButton(page, `Add: ${label}`).click();
}

const PROCESS_LABEL = 'When a process (Car#3), or any of a type (Car), runs';
const SHOP = `run until 300.5
var stock = 0
process Shopper { stock += 1 }
source Door every 1 { start Shopper }`;

test('the hand table shows the last rows at the end of a long run, and follows a move back', async ({ page, app }) => {
  await openStepScreen(page, app, SHOP);
  await page.getByRole('tab', { name: 'Hand table' }).click();
  const table = page.getByRole('table', { name: 'Hand table' });
  await expect(table.getByRole('button').first()).toHaveText('0');
  await getButton(page, 'To the end').click();
  await expect(table.getByRole('button').last()).toHaveText('300');
  await expect(table.getByRole('button')).toHaveCount(100);
  await expect(page.getByLabel('From time')).toHaveValue('201');
  await expect(table.locator('[aria-current]')).toContainText(/stock = \d+; ends/);
  await expect(table.locator('[aria-current]')).toBeInViewport();
  await inspectPage(page, 'step-hand-table-end');

  await getButton(table, '298').click();
  await expect(table.locator('[aria-current]').getByRole('button')).toHaveText('298');
  await expect(table.getByRole('button').first()).toHaveText('201');
  await page.getByLabel('To time').fill('150');
  await page.keyboard.press('Enter');
  await expect(table.getByRole('button').first()).toHaveText('150');
});

test('a click on a passive event that covers an active one goes to the passive one', async ({ page, app }) => {
  const text = `run until 10
var ready = false
process Waiter { hold 5; wait until ready }
process Opener priority -1 { hold 5; ready = true; hold 5 }
start Waiter
start Opener`;
  await openStepScreen(page, app, text);
  await page.getByRole('tab', { name: 'Tracks' }).click();
  const canvas = page.getByRole('img', { name: /^Tracks/ }).locator('canvas');
  await expect(async () => {
    const { width } = await getBoundingBox(canvas);
    await canvas.click({ position: { x: (NAME_WIDTH + width) / 2, y: getTrackY(0) } });
    await expect(page.getByLabel('Clock', { exact: true })).toHaveText('5', { timeout: 1000 });
  }).toPass();
  await expect(getExplanation(page)).toContainText('Waiter#1 runs: its condition “ready” holds');
});

test('a breakpoint that can never be hit is rejected', async ({ page, app }) => {
  await openStepScreen(page, app, SHOP);
  await getButton(page, 'Breakpoints').click();
  const dialog = page.getByRole('dialog');
  await addEntry(page, PROCESS_LABEL, 'Shopper#abc');
  await expect(dialog.getByRole('alert')).toContainText('as in Shopper#3');
  await addEntry(page, PROCESS_LABEL, 'Door#1');
  await expect(dialog.getByRole('alert')).toContainText('Door is not a process type');
  await addEntry(page, PROCESS_LABEL, 'Shopper#2');
  await expect(dialog.getByRole('listitem')).toHaveText(['Stop: Shopper#2']);
});

test('breakpoints and watches survive an edit, and are not applied to another model', async ({ page, app }) => {
  const breakpointsButton = page.getByRole('button', { name: /^Breakpoints/ });
  const watches = page.getByRole('list', { name: 'Watches' }).getByRole('listitem');
  async function expectProbes(breakpoints, watchTexts) {
    await breakpointsButton.click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(breakpoints);
    await page.keyboard.press('Escape');
    await expect(watches).toHaveText(watchTexts);
  }
  await openStepScreen(page, app, SHOP);
  await breakpointsButton.click();
  await addEntry(page, PROCESS_LABEL, 'shopper#2');
  await addEntry(page, 'At an interval of model time', '7');
  await page.keyboard.press('Escape');
  await getButton(page, 'Watches').click();
  await page.getByRole('dialog').getByRole('textbox').fill('stock + 1');
  await page.keyboard.press('Enter');
  await expect(watches).toHaveText(['stock + 1 = 1']);
  await page.keyboard.press('Escape');

  await openScreenById(page, 'model');
  await page.getByRole('tab', { name: 'Text' }).click();
  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('\nvar other = 1');
  await page.keyboard.press('Control+s');
  await runModel(page);
  await openScreenById(page, 'step');
  await expectProbes(['Stop: shopper#2', 'Stop: every 7 of time'], ['stock + 1 = 1']);

  await openStepScreen(page, app, SHOP.replace('every 1', 'every 2'), 'second.plab');
  await expectProbes([], []);
});

test('practice explains a wrong answer, and a double click neither undoes it nor skips the explanation', async ({
  page,
  app,
}) => {
  await openModel(page, app, 'process Early { }\nprocess Late { }\nstart Early at 1\nstart Late at 5', 'first.plab');
  await openScreenById(page, 'practice');
  const form = page.getByRole('main').locator('form');
  await getButton(form, '5').click();
  await form.getByRole('button', { name: 'Late#1' }).dblclick();
  await getButton(form, 'Check').dblclick();
  await expect(form.getByRole('status')).toContainText('The clock cannot go to 5 yet: Early#1 must run at 1.');
  await expect(form.getByRole('status')).toContainText('Late#1 cannot run at 1: it is scheduled for 5.');
  await inspectPage(page, 'practice-wrong-pick');
  await getButton(form, 'Next question').dblclick();

  await getButton(form, '5').click();
  await form.getByRole('button', { name: 'Late#1' }).click();
  await getButton(form, 'Check').focus();
  // A second keydown without a keyup is an auto-repeat.
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await getButton(form, 'Show the score').click();
  await expect(page.getByRole('heading', { name: '1 of 2 right' })).toBeVisible();
});

test('Compare converts a run in seconds to minutes, and refuses an unknown unit', async ({ page, app }) => {
  for (const [unit, duration] of [
    ['min', 2],
    ['с', 90],
    ['tick', 2],
  ]) {
    const text = `model "Job in ${unit}" unit "${unit}"\nresource R\nprocess Job { use R for ${duration} }\nstart Job times 2`;
    await openModel(page, app, text, `${unit}.plab`);
    await runModel(page);
  }
  await openScreenById(page, 'compare');
  const main = page.getByRole('main');
  await main.getByText('Job in min').click();
  await main.getByText('Job in с').click();
  await expect(main).toContainText('converted from “с” to “min”');
  const row = page.getByRole('table', { name: 'Differences' }).getByRole('row').filter({ hasText: /2\.25/ }).first();
  await expect(row).toContainText('lower');
  await inspectPage(page, 'compare-units');
  await getButton(page, 'Add a run').click();
  await page.getByRole('dialog').getByText('Job in tick').click();
  await expect(main).toContainText('“tick” of run 3 cannot be converted');
});
