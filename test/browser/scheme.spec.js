import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { chooseInMenu, getButton, openModel, openScreenById, pickFile } from './shell.js';

test('the scheme of an example is drawn, exports, and leads to the forms', async ({ page, app }) => {
  const tile = page.locator('[data-example=port]');
  await tile.scrollIntoViewIfNeeded();
  await expect(tile.locator('[aria-hidden] > svg[width]').last()).toBeVisible();
  await tile.click();
  await openScreenById(page, 'model');
  await page.getByRole('tab', { name: 'Scheme' }).click();
  const berth = page.locator('[data-node="channel:Berth"]');
  await expect(berth).toContainText('capacity 3');

  await page.getByLabel('Black and white').check();
  for (const format of ['SVG', 'PNG']) {
    await chooseInMenu(getButton(page, 'Export the drawing'), format);
    await pickFile(page, `port.${format.toLowerCase()}`);
    await expect(page.getByText(`port.${format.toLowerCase()}`).last()).toBeVisible();
  }
  expect(readFileSync(join(app.home, 'port.svg'), 'utf8')).toMatch(/^<svg .*stroke="#000000".*Berth/);
  await expect(() => expect(readFileSync(join(app.home, 'port.png'), 'latin1').slice(1, 4)).toBe('PNG')).toPass();

  await getButton(page, 'Flowchart').click();
  await expect(page.locator('[data-node="Coaster/start"]')).toBeVisible();
  await getButton(page, 'Scheme').click();
  await berth.locator('path').dblclick();
  await expect(page.getByRole('tab', { selected: true }).last()).toContainText('Resources');
});

test('an indirect address is drawn from a short run', async ({ page, app }) => {
  const text = 'GENERATE 1,,,2\nASSIGN 1,(XN1+6)\nSEIZE P1\nADVANCE 5\nRELEASE P1\nTERMINATE 1\nSTART 2';
  await openModel(page, app, text, 'indirect.gps');
  await page.getByRole('tab', { name: 'Scheme' }).click();
  await expect(page.locator('[data-node^="channel:"]')).toContainText(['7', '8']);
  await openScreenById(page, 'step');
  await page.getByRole('tab', { name: 'Scheme' }).click();
  await expect(page.locator('[data-node^="channel:"]')).toContainText(['7', '8']);
});
