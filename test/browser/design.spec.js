import { expect, test } from './fixtures.js';
import { inspectPage } from './inspect.js';
import { getButton, openModel, openScreenById, pickFile } from './shell.js';

const MODEL = `model "Plane"
run until 1
param a = 0
param b = 0
param c = 0
var noise = 0
process P { noise = uniform(-0.001, 0.001) }
start P
output y = 3 + 2 * a - b + 4 * a * c + noise
`;
/** With every range 0..2, a = 1 + x1 and so on. A chance term can only have a tiny coefficient. */
const EQUATION = /^y = 8 \+ 6·x1 − 1·x2 \+ 4·x3 .*\+ 4·x1·x3/;

test('a 2³ design gives its equation, and reopens after a restart', async ({ page, app }) => {
  const openTab = (name) => page.getByRole('tab', { name, exact: true }).click();
  await openModel(page, app, MODEL, 'plane.plab');
  await openScreenById(page, 'experiments');
  await openTab('Design');
  await getButton(page, 'Add a factor').click();
  await getButton(page, 'Add a factor').click();
  await page.getByLabel('Response').selectOption('y');
  await getButton(page, 'Run 8 scenarios').click();
  await expect(page.getByText(EQUATION)).toBeVisible();
  await expect(page.getByText(/Cochran’s test: G = /)).toBeVisible();
  await expect(page.locator('canvas[width]')).toHaveCount(3);
  await inspectPage(page, 'design');

  await page.getByLabel('Plan', { exact: true }).selectOption('fractional');
  await getButton(page, 'Run 4 scenarios').click();
  await expect(page.getByRole('table', { name: 'Aliases: c = a*b' })).toBeVisible();
  await expect(page.locator('canvas[width]')).toHaveCount(3);

  await app.restart();
  expect((await app.call('runs/list', {})).total).toBe(0);
  await openScreenById(page, 'experiments');
  await openTab('Saved');
  await getButton(page, 'Delete experiment 2').click();
  await expect(getButton(page, 'Delete experiment 2')).toBeHidden();
  await getButton(page, 'Deleted experiments…').click();
  await page.getByRole('checkbox', { name: 'Experiment 2' }).check();
  await getButton(page, 'Bring back').click();
  await getButton(page, 'Rename experiment 2').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Half fraction');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('cell', { name: 'Half fraction' })).toBeVisible();
  await inspectPage(page, 'saved-experiments');
  await getButton(page, 'Export experiment 1').click();
  await pickFile(page, 'plane.plabruns');
  await expect(page.getByText(/plane\.plabruns/)).toBeVisible();
  await openScreenById(page, 'runs');
  await getButton(page, 'Import…').click();
  await getButton(page, 'plane.plabruns').click();
  await expect(page.getByText(/Already here: 8\. Experiments in the file: 1\./)).toBeVisible();
  await openScreenById(page, 'experiments');
  await getButton(page, 'Open').last().click();
  await expect(page.getByText(EQUATION)).toBeVisible();
  await expect(page.locator('canvas[width]')).toHaveCount(3);
});

test('a failure in a design is worded in the terms of the forms', async ({ page, app }) => {
  await openModel(page, app, 'param a = 0\nprocess P { assert a < 1 }\nstart P\noutput y = a\n');
  await openScreenById(page, 'experiments');
  await page.getByRole('tab', { name: 'Design', exact: true }).click();
  await getButton(page, 'Run 2 scenarios').click();
  await expect(page.getByText(/^a = 2: The condition of a step “/)).toBeVisible();
});
