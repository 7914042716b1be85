import { expect, test } from './fixtures.js';
import { chooseInMenu, getButton, openModel, openScreenById } from './shell.js';

// Arrivals at 2, 4 and 6; the first service ends at 7.
const TEXT = 'GENERATE 2,,,3\nQUEUE Line\nSEIZE Desk\nDEPART Line\nADVANCE 5\nRELEASE Desk\nTERMINATE 1\nSTART 2\n';

test('a GPSS model stops at a block, and shows its chains and block counts', async ({ page, app }) => {
  const getTable = (name) => page.getByRole('table', { name, exact: true });
  await openModel(page, app, TEXT, 'desk.gps');
  await openScreenById(page, 'step');
  await expect(getTable('FEC')).toContainText('XN#1');
  await page.locator('.cm-lineNumbers').getByText('6', { exact: true }).click();
  await page.getByRole('button', { name: /next breakpoint/i }).click();
  await expect(page.getByLabel('Clock', { exact: true })).toHaveText('7');
  await expect(page.locator('.currentCount span:visible')).toHaveText(['2', '1']);
  await getButton(page.getByRole('main'), 'Step').click();
  await expect(page.getByRole('main')).toContainText('was handed over to it');
  await chooseInMenu(getButton(page, 'Name the tables as in'), 'The process method');
  await expect(getTable('SAL')).toContainText('XN#2');
  await openScreenById(page, 'practice');
  await expect(page.getByRole('main')).toContainText('No questions for a GPSS model');
});

test('the tracks and the hand table follow a run past CLEAR', async ({ page, app }) => {
  await openModel(page, app, `${TEXT}CLEAR\nSTART 1\n`, 'desk.gps');
  await openScreenById(page, 'step');
  await page.getByRole('tab', { name: 'Hand table' }).click();
  const times = page.getByRole('table', { name: 'Hand table' }).getByRole('button');
  await expect(times).toHaveText(['0', '2', '4', '6', '7', '12']);
  await getButton(page, 'To the end').click();
  await expect(times).toHaveText(['2', '4', '6', '7']);
  await page.getByRole('tab', { name: 'Tracks' }).click();
  await expect(page.getByRole('main').locator('canvas')).toBeVisible();
  await getButton(page, 'Back').click();
  await expect(page.getByRole('main')).toContainText('XN#1 moves');
});
