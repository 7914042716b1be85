import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { getButton, chooseInMenu, openScreenById, getHeadlineValue, pickFile, runModel } from './shell.js';

const createModelText = (title) => `model "${title}"
run until 10
param service = 1
resource Desk
process Job { use Desk for service }
start Job()
`;

const saveRun = (app, title, service) =>
  app.call('runs/start', { text: createModelText(title), overrides: { set: [['service', String(service)]] } });
const getRunIdCells = (page) => page.locator('tbody td:nth-child(2)');
const getActionsButton = (page, id) => getButton(page, `Actions for run ${id}`);

test.beforeEach(async ({ page, app }) => {
  await saveRun(app, 'Bank', 2);
  await saveRun(app, 'Порт', 3);
  await saveRun(app, 'Bank', 4);
  await openScreenById(page, 'runs');
  await expect(getRunIdCells(page)).toHaveText(['3', '2', '1']);
});

test('runs are labelled, searched, sorted and grouped, and persist across a restart', async ({ page, app }) => {
  await chooseInMenu(getActionsButton(page, 2), 'Name, tags and notes');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Базовий</b>');
  await page.getByRole('textbox', { name: 'Tags' }).fill('lab 1, final');
  await page.getByRole('textbox', { name: 'Notes' }).fill("it's 100% ready");
  await getButton(page, 'Save').click();
  await expect(page.getByRole('row', { name: 'Порт' })).toContainText('<b>Базовий</b>');

  await app.restart();
  await openScreenById(page, 'runs');
  for (const [search, expectedIds] of [
    ['базовий', ['2']],
    ["it's 100%", ['2']],
    ['bank service=4', ['3']],
    ['service = 3', ['2']],
    ['service > 2', ['3', '2']],
    ['nothing', []],
    ['', ['3', '2', '1']],
  ]) {
    await page.getByRole('searchbox').fill(search);
    await expect(getRunIdCells(page)).toHaveText(expectedIds);
  }
  await getButton(page, 'No.').click();
  await getButton(page, 'No.').click();
  await expect(getRunIdCells(page)).toHaveText(['1', '2', '3']);
  await page.getByLabel('Group by model').check();
  await expect(getRunIdCells(page)).toHaveText(['1', '3', '2']);
  await page.getByRole('combobox', { name: 'Tags' }).selectOption({ label: 'final (1)' });
  await expect(getRunIdCells(page)).toHaveText(['2']);

  await page.getByRole('row', { name: 'Порт' }).press('Enter');
  await expect(getHeadlineValue(page, 'Desk.utilization')).toHaveText('0.3');
  await expect(page.getByText("it's 100% ready")).toBeVisible();
});

test('a run is rerun exactly, and restored with its parameters', async ({ page, app }) => {
  await chooseInMenu(getActionsButton(page, 3), 'Rerun and check');
  await expect(page.getByText('Run 3 reproduces exactly.')).toBeVisible();
  await chooseInMenu(getActionsButton(page, 3), 'Restore the model');
  await expect(page.getByRole('banner')).toContainText('Bank');
  await page.keyboard.press('Control+s');
  await pickFile(page, 'restored');
  await expect(page.getByText('Saved restored.plab')).toBeVisible();
  expect(readFileSync(join(app.home, 'restored.plab'), 'utf8')).toBe(
    createModelText('Bank').replace('service = 1', 'service = 4'),
  );
});

test('deletion can be undone, and an import adds only missing runs', async ({ page, app }) => {
  await getButton(page, 'Tick all').click();
  await getButton(page, 'Export…').click();
  await pickFile(page, 'all');
  await expect(page.getByText('3 runs exported to all.plabruns')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Run 2' }).uncheck();
  await getButton(page, 'Delete').click();
  await expect(getRunIdCells(page)).toHaveText(['2']);
  await getButton(page, 'Undo').click();
  await expect(getRunIdCells(page)).toHaveText(['3', '2', '1']);

  await chooseInMenu(getActionsButton(page, 1), 'Delete');
  await expect(getRunIdCells(page)).toHaveText(['3', '2']);
  writeFileSync(join(app.home, 'foreign.plabruns'), 'not runs');
  await getButton(page, 'Import…').click();
  await getButton(page, 'foreign.plabruns').click();
  await expect(page.getByRole('alert')).toContainText('Nothing was imported');
  await getButton(page, 'Import…').click();
  await getButton(page, 'all.plabruns').click();
  await expect(page.getByText('Runs imported: 1. Already here: 2.')).toBeVisible();
  await expect(getRunIdCells(page)).toHaveText(['3', '2', '1']);
});

test('Delete skips selected runs that a filter hides, even on a double click', async ({ page }) => {
  await getButton(page, 'Tick all').click();
  await page.getByRole('searchbox').fill('service = 4');
  await expect(getRunIdCells(page)).toHaveText(['3']);
  await expect(page.getByText('Ticked: 1')).toBeVisible();
  await getButton(page, 'Delete').click();
  await expect(page.getByText('1 run deleted')).toBeVisible();
  await page.getByRole('searchbox').clear();
  await expect(getRunIdCells(page)).toHaveText(['2', '1']);

  // Deleting the last run of a model resets the filter, and the hidden runs appear under the pointer.
  await getButton(page, 'Tick all').click();
  await page.getByRole('combobox', { name: 'Model' }).selectOption({ label: 'Порт (1)' });
  await expect(getRunIdCells(page)).toHaveText(['2']);
  await getButton(page, 'Delete').dblclick({ delay: 150 });
  await expect(getRunIdCells(page)).toHaveText(['1']);
  await expect(getButton(page, 'Delete')).toBeDisabled();
});

test('deleted runs are listed and restored after a restart', async ({ page, app }) => {
  await getButton(page, 'Tick all').click();
  await getButton(page, 'Delete').click();
  await expect(page.getByText('No saved runs yet')).toBeVisible();
  await app.restart();
  await openScreenById(page, 'runs');
  await getButton(page, 'Deleted runs…').click();
  const dialog = page.getByRole('dialog');
  await expect(getRunIdCells(dialog)).toHaveText(['3', '2', '1']);
  await expect(getButton(dialog, 'Bring back')).toBeDisabled();
  await dialog.getByRole('checkbox', { name: 'Run 1' }).click();
  await dialog.getByRole('cell', { name: 'Порт' }).click();
  await getButton(dialog, 'Bring back').click();
  await expect(dialog).toBeHidden();
  await expect(getRunIdCells(page)).toHaveText(['2', '1']);
  expect((await app.proclab('runs', '--deleted', '--json')).json()).toMatchObject([{ id: 3 }]);
});

test('a run made to a precision is restored with the replications that it reached', async ({ page, app }) => {
  const text =
    'run until 50\nresource Desk\nprocess Job { use Desk for exponential(1) }\nsource Door every 2 { start Job }\n';
  const { result } = await app.call('runs/start', { text, precision: { metric: 'Desk.utilization', percent: 3 } });
  expect(result.replications).toBeGreaterThan(20);
  await chooseInMenu(getActionsButton(page, 4), 'Restore the model');
  await expect(page.locator('[data-screen=model]')).toHaveAttribute('aria-current', 'page');
  await runModel(page);
  const repeated = await app.call('runs/get', { id: 5 });
  expect(repeated.result.replications).toBe(result.replications);
  expect(repeated.result.metrics).toEqual(result.metrics);
});

test('two selected runs open in the comparison', async ({ page }) => {
  const compare = getButton(page.getByRole('main'), 'Compare');
  await page.getByRole('checkbox', { name: 'Run 1' }).check();
  await expect(compare).toBeDisabled();
  await page.getByRole('checkbox', { name: 'Run 3' }).check();
  await compare.click();
  await expect(page.locator('[data-screen=compare]')).toHaveAttribute('aria-current', 'page');
  await expect(page.getByRole('main')).toContainText(/#1 Bank.*#3 Bank/);
});

test('a long list renders only visible rows, and fetches them on scroll', async ({ page, app }) => {
  for (let i = 0; i < 110; i++) await saveRun(app, 'Many', 1);
  await expect(page.getByRole('heading', { name: '113 runs' })).toBeVisible();
  expect(await getRunIdCells(page).count()).toBeLessThan(50);
  await page.getByRole('group', { name: '113 runs' }).press('End');
  await expect(page.getByRole('row', { name: 'Порт' })).toBeInViewport();
});
