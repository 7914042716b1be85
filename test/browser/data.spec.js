import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { inspectPage } from './inspect.js';
import { getButton, openScreenById, getHeadlineValue, openModel, pickFile, runModel } from './shell.js';

const MODEL = `run until 200000
resource Desk
process Guest { use Desk for 1 }
source Door every 10 { start Guest }
`;

/** Evenly spread quantiles of an exponential distribution with mean 4, shuffled. */
const TIMES = Array.from({ length: 211 }, (_, i) => -4 * Math.log((((i * 62) % 211) + 0.5) / 211));

test('a measured column is fitted, inserted into the model and run', async ({ page, app }) => {
  const rows = TIMES.map((time, i) => `${i + 1};${time.toFixed(2).replace('.', ',')}`);
  writeFileSync(join(app.home, 'desk.csv'), ['Заміри;', ';', '№;Час, хв', ...rows].join('\r\n'));
  const path = await openModel(page, app, MODEL, 'counter.plab');
  await openScreenById(page, 'data');
  await getButton(page, 'Open CSV or XLSX…').click();
  await pickFile(page, 'desk.csv');

  const ranking = page.getByRole('table', { name: 'Distributions, the best first' });
  await expect(ranking.getByRole('row').nth(1)).toContainText(/exponential\(3\.99\d*\).*not rejected/s);
  await expect(ranking.getByRole('row', { name: /uniform/ })).toContainText('< 0.001');
  await expect(page.getByRole('img', { name: 'Q–Q plot' })).toBeVisible();
  await inspectPage(page, 'a fit');

  await ranking.getByText('uniform').click();
  await expect(page.getByRole('table', { name: /The χ² test of uniform/ })).toBeVisible();
  await ranking.getByText('exponential').click();
  await getButton(page, 'Put into the model').click();
  await page.keyboard.press('Control+s');
  await expect.poll(() => readFileSync(path, 'utf8')).toMatch(/use Desk for exponential\(3\.99\d*\) \}/);
  await runModel(page);
  expect(parseFloat(await getHeadlineValue(page, 'Desk.utilization').innerText())).toBeCloseTo(0.4, 1);
});

test('pasted numbers with an ambiguous comma prompt for the decimal mark', async ({ page, app }) => {
  void app;
  await openScreenById(page, 'data');
  await getButton(page, 'Paste…').click();
  await page.getByRole('dialog').getByRole('textbox').fill('1,5\n2,5\n8,5\n3,5');
  await getButton(page, 'Read').click();
  await expect(page.getByRole('alert')).toContainText('“1,5” may be one number');
  await getButton(page, 'The decimal mark is a comma').click();
  await expect(page.getByRole('table', { name: 'The sample' }).getByRole('cell').nth(1)).toHaveText('4');
});

async function pasteTable(page, text) {
  await openScreenById(page, 'data');
  await getButton(page, 'Paste…').click();
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  await getButton(page, 'Read').click();
}

const getSummaryCells = (page) => page.getByRole('table', { name: 'The sample' }).getByRole('cell');

test('the parsed table is shown, and its row and column selection can be changed', async ({ page, app }) => {
  void app;
  await pasteTable(page, 'Заміри\n№;Час, с;Черга\n1;30;0\n2;90;4\n4;45;1\n5;75;7\nНайдовше;90;7');
  const preview = page.getByRole('table', { name: 'The table as read' });
  await expect(preview.getByRole('row').last()).toContainText(/Найдовше.*total or statistic/s);
  await expect(page.getByLabel('Unit', { exact: true }).locator(':checked')).toHaveText('seconds');
  await expect(getSummaryCells(page).nth(1)).toHaveText('60');
  await inspectPage(page, 'the table as read');

  await preview.getByRole('checkbox', { name: 'Use line 7' }).click();
  await expect(getSummaryCells(page).nth(1)).toHaveText('66');
  await preview.getByRole('checkbox', { name: 'Use line 3' }).click();
  await expect(getSummaryCells(page).nth(1)).toHaveText('75');
  await expect(page.getByText('Lines left out by you: 3.')).toBeVisible();
  await page.getByLabel('Column', { exact: true }).selectOption({ label: 'Черга' });
  await expect(getSummaryCells(page).nth(1)).toHaveText('3');
  await getButton(page, 'Reset choices').click();
  await expect(getSummaryCells(page).nth(1)).toHaveText('60');
});

test('an ambiguous time and a mistyped value are resolved with the buttons', async ({ page, app }) => {
  void app;
  await pasteTable(page, 'Час\n2:30\n1:30\n3:0o\n0:30\n3:30');
  await getButton(page, 'Minutes and seconds').click();
  await expect(page.getByRole('alert')).toContainText('In line 4');
  await getButton(page, 'Leave the line out').click();
  await expect(getSummaryCells(page).nth(1)).toHaveText('2');
});

test('data in seconds are converted to minutes, and inserted once on a double click', async ({ page, app }) => {
  const path = await openModel(page, app, `model "Desk" unit "хв"\n${MODEL}`, 'counter.plab');
  await pasteTable(page, 'Service, s\n90\n30\n150');
  await expect(page.getByText('converted from seconds to the model’s minutes')).toBeVisible();
  await page.getByLabel('What').selectOption({ label: 'The values as they are: durations' });
  await getButton(page, 'Put into the model').dblclick();
  await page.keyboard.press('Control+s');
  await expect
    .poll(() => readFileSync(path, 'utf8').match(/^param .*/gm))
    .toEqual(['param service_data = [1.5, 0.5, 2.5]']);
});

test('insertion is disabled until an unknown model unit is selected', async ({ page, app }) => {
  await openModel(page, app, `model "Desk" unit "ticks"\n${MODEL}`, 'counter.plab');
  await pasteTable(page, 'Service, s\n90\n30\n150');
  await expect(getButton(page, 'Put into the model')).toBeDisabled();
  await page.getByLabel('The model’s unit of time').selectOption({ label: 'minutes' });
  await expect(page.getByText('from 0.5 to 2.5')).toBeVisible();
  await expect(getButton(page, 'Put into the model')).toBeEnabled();
});
