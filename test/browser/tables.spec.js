// Tables and arrays in the forms. Random streams are keyed by name, so results must equal those of the example exactly.
import { resolve } from 'node:path';
import writeXlsxFile from 'write-excel-file/node';
import { expect, test } from './fixtures.js';
import { addDeclaration, addStep, expectNoErrors, fillFields, getDeclaration, getField, openTab } from './forms.js';
import { getButton, openModel, openScreenById, runModel } from './shell.js';

function pasteText(input, text) {
  return input.evaluate((element, pastedText) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pastedText);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

async function appendNamedItem(table, buttonName, name) {
  await getButton(table, buttonName).click();
  await expect(table.locator('input:focus')).toHaveAccessibleName(/^Name of/);
  await table.page().keyboard.type(name);
  await table.page().keyboard.press('Enter');
}

test('the job shop, with one table typed and pasted and one loaded from a file', async ({ page, app }) => {
  await openModel(page, app, '');
  await openScreenById(page, 'model');
  await openTab(page, 'Variables');
  const shop = await addDeclaration(page, 'Add a table', 'Shop');
  for (const name of ['machines', 'minutes']) await appendNamedItem(shop, 'Add a column', name);
  await appendNamedItem(shop, 'Add a row', 'Lathe');
  await fillFields(shop, { 'Lathe, machines': '2', 'Lathe, minutes': '6' });
  await getButton(shop, 'Add a row').click();
  await pasteText(getField(shop, 'Name of row 2'), 'Drill\t1\t4\nSaw\t9\t9\nGrinder\t1\t4\n');
  await getButton(shop, 'Delete row Saw').click();

  const product = await addDeclaration(page, 'Add a table', 'Product');
  const csv = 'Product;share;route\nGear;5;Lathe, Drill, Grinder\nShaft;3;Lathe\nFlange;2;Drill, Lathe, Drill\n';
  const chooser = page.waitForEvent('filechooser');
  await getButton(product, 'Load from a spreadsheet…').click();
  await (await chooser).setFiles({ name: 'products.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await expect(getField(product, 'Shaft, route')).toHaveValue('[Lathe]');
  await fillFields(product, { 'Shaft, route': 'Lathe, Grinder' });

  await openTab(page, 'Resources');
  await addDeclaration(page, 'Add a resource', 'Station', { 'Array size': 'Shop', Capacity: 'Shop.machines' });
  await openTab(page, 'Processes');
  const job = await addDeclaration(page, 'Add a process type', 'Job');
  await getButton(job, 'Parameter').click();
  await page.keyboard.type('kind');
  await page.keyboard.press('Enter');
  await addStep(job, 'For each member of a list', { Name: 'station', List: 'Product.route[kind]' });
  const visit = { Resource: 'Station[station]', Value: 'exponential(Shop.minutes[station])' };
  await addStep(job, 'Use a resource for a time', visit, 0);
  await openTab(page, 'Arrivals');
  await addDeclaration(page, 'Add an input flow', 'Orders', { Mean: '5', kind: 'pick(Product.share)' });
  await openTab(page, 'Run settings');
  await fillFields(page, { 'Run until': '2000' });
  await expectNoErrors(page);
  await runModel(page);
  await expect(page.getByRole('main')).toContainText('Station[Drill]');

  const fetchMetrics = async (...args) => JSON.parse((await app.proclab(...args, '--json')).stdout).metrics;
  const settings = ['--until', '2000', '--warmup', '0', '--replications', '1', '--no-save'];
  const expected = await fetchMetrics('run', resolve('resources/examples/job-shop/model.plab'), ...settings);
  const actual = await fetchMetrics('runs', 'show', '1');
  expect(actual['Station[Drill].wait.mean'].mean).toBeGreaterThan(0);
  expect(expected).toMatchObject(actual);
});

test('an array is edited as a grid, a paste is one undo step, and a workbook offers its sheets', async ({
  page,
  app,
}) => {
  await openModel(page, app, 'param hourly = [1, 2]\n');
  await openScreenById(page, 'model');
  await openTab(page, 'Variables');
  const hourly = getDeclaration(page, 'hourly');
  await getButton(hourly, 'Edit as a grid').click();
  await getField(hourly, '1, 1').click();
  await page.keyboard.press('ArrowDown');
  await expect(getField(hourly, '2, 1')).toBeFocused();
  await pasteText(getField(hourly, '2, 1'), Array.from({ length: 40 }, (_, i) => `${i},5`).join('\n'));
  await getButton(hourly, 'Next rows').click();
  await expect(getField(hourly, '41, 1')).toHaveValue('39.5');
  await page.keyboard.press('Control+z');
  await expect(getField(hourly, '2, 1')).toHaveValue('2');

  const buffer = await writeXlsxFile([
    { sheet: 'Monday', data: [['calls'], [3], [4]] },
    { sheet: 'Friday', data: [['calls'], [6], [12.5], [9]] },
  ]).toBuffer();
  const chooser = page.waitForEvent('filechooser');
  await getButton(hourly, 'Load from a spreadsheet…').click();
  await (await chooser).setFiles({ name: 'calls.xlsx', mimeType: 'application/octet-stream', buffer });
  await getButton(hourly, 'Friday').click();
  await expect(getField(hourly, '2, 1')).toHaveValue('12.5');
  await expect(getField(hourly, '3, 1')).toHaveValue('9');
});
