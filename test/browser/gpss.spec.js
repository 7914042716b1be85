import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGpssContainer } from '../support/gpss-container.js';
import { expect, test } from './fixtures.js';
import { inspectPage } from './inspect.js';
import { chooseInMenu, getButton, getHeadlineValue, openModel, openScreenById, pickFile, runModel } from './shell.js';

// Customer n arrives at 10n and leaves 4 later, so 5 customers take until 54 and keep the barber busy for 20.
const BARBER =
  '; Перукарня\nCut\tEQU 4\n\tGENERATE 10\n\tSEIZE Barber\n\tADVANCE Cut\n\tRELEASE Barber\n\tTERMINATE 1\n';

async function enterStartCount(page, count) {
  await page.getByRole('dialog').getByLabel('START').fill(String(count));
  await page.keyboard.press('Enter');
}

test('a container file runs with a typed START count, is reported, compared and saved as text', async ({
  page,
  app,
}) => {
  const container = createGpssContainer(BARBER);
  const path = await openModel(page, app, container, 'lab.gps');
  const editor = page.locator('.cm-content');
  await expect(editor).toContainText('Перукарня');
  await expect(page.getByRole('tab')).toHaveText(['Text', 'Scheme']);
  await page.getByRole('tab', { name: 'Scheme' }).click();
  await expect(
    page
      .locator('[data-node]')
      .filter({ hasText: /Barber/i })
      .first(),
  ).toBeVisible();

  await page.keyboard.press('F5');
  await getButton(page.getByRole('dialog'), 'Cancel').click();
  await expect(page.getByRole('banner')).not.toContainText('Not saved');
  await page.keyboard.press('F5');
  await enterStartCount(page, 5);
  await expect(page.locator('pre')).toContainText(/0\.000 +54\.000 +5 +1 +0/);
  await expect(page.locator('pre')).toContainText(/BARBER +5 +0\.370 +4\.000/);

  await getButton(page, 'Save as text…').click();
  await pickFile(page, 'report.txt');
  await expect(page.getByText('Saved report.txt')).toBeVisible();
  const report = readFileSync(join(app.home, 'report.txt'), 'utf8');
  writeFileSync(join(app.home, 'equal.gpr'), createGpssContainer(report));
  writeFileSync(join(app.home, 'other.gpr'), createGpssContainer(report.replace('0.370', '0.371')));
  await getButton(page, 'Compare with .gpr…').click();
  await pickFile(page, 'equal.gpr');
  await expect(page.getByText(/equal\.gpr: The file agrees/)).toBeVisible();
  await getButton(page, 'Compare with .gpr…').click();
  await pickFile(page, 'other.gpr');
  await expect(page.getByRole('row').filter({ hasText: 'BARBER' })).toContainText(/0\.371\s*0\.370/);

  await openScreenById(page, 'step');
  const timeline = page.getByRole('slider');
  await getButton(page.getByRole('main'), 'Step').click();
  await expect(getButton(page, 'Back')).toBeEnabled();
  await expect(timeline).not.toHaveValue('0');
  await getButton(page, 'Back').click();
  await expect(timeline).toHaveValue('0');

  await openScreenById(page, 'model');
  await page.getByRole('tab', { name: 'Text' }).click();
  await editor.getByText('Cut').first().click();
  await page.keyboard.press('End');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('6');
  await page.keyboard.press('Control+s');
  await expect(page.getByRole('banner')).toContainText('lab.text.gps');
  expect(readFileSync(path)).toEqual(container);
  expect(readFileSync(join(app.home, 'lab.text.gps'), 'utf8')).toMatch(/EQU 6.*START +5/s);

  await runModel(page);
  await expect(getHeadlineValue(page, 'BARBER.utilization')).toContainText('0.536');
  await openScreenById(page, 'runs');
  for (const id of [1, 2]) await page.getByRole('checkbox', { name: `Run ${id}` }).check();
  await page
    .getByRole('main')
    .getByRole('button', { name: /^Compare/ })
    .click();
  await expect(
    page
      .getByRole('row')
      .filter({ hasText: /BARBER/ })
      .first(),
  ).toContainText(/0\.37.*0\.53|0\.53.*0\.37/);
});

test('a new GPSS model has completion, operand help and diagnostics, and the next model has its forms', async ({
  page,
  app,
}) => {
  await getButton(page, 'New GPSS model').click();
  await page.locator('.cm-line').nth(1).click();
  await page.keyboard.type('SEIZE Clerk\nrelea');
  await page.getByRole('option', { name: 'RELEASE' }).click();
  await page.keyboard.type(' Cl');
  await page.getByRole('option', { name: 'Clerk' }).click();
  await page.keyboard.type('\nADVANCE 5,');
  await expect(page.locator('.cm-active-operand')).toContainText('half-range');
  await page.keyboard.type('2\nSEZE Clerk');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('SEZE');
  await expect(page.locator('.cm-content')).toContainText('RELEASE Clerk');
  // The click fails if the operand panel covers the toast.
  await page.keyboard.press('F5');
  await page.getByRole('alert').getByRole('button').click();

  await openModel(page, app, 'run until 10\n');
  await expect(page.getByRole('tab', { selected: true })).toContainText('Processes');
});

test('a model without START is swept, and a restored run keeps its replications', async ({ page, app }) => {
  await openModel(page, app, BARBER, 'lab.gps');
  await page.getByLabel('Seed').fill('7');
  await openScreenById(page, 'experiments');
  await page.locator('form button[type=submit]').click();
  await enterStartCount(page, 5);
  await expect(page.getByRole('table').last()).toContainText('0.283');
  expect((await app.call('runs/list', { all: true })).runs[0].seed).toBe(7);

  await openScreenById(page, 'model');
  await page.getByLabel('Replications').fill('3');
  await runModel(page);
  await chooseInMenu(page.getByRole('main').getByRole('button', { name: /^Actions/ }), /Restore/);
  await expect(page.getByLabel('Replications')).toHaveValue('3');
});

test('variants take --start, and a submission without START is graded with the key’s', async ({ app }) => {
  writeFileSync(join(app.home, 'lab.gps'), createGpssContainer(BARBER));
  writeFileSync(join(app.home, 'table.csv'), 'Variant,Cut\n1,3\n2,8\n');
  await app.proclab('variants', 'lab.gps', 'table.csv', '--out', 'key', '--start', '5');
  mkdirSync(join(app.home, 'class'));
  writeFileSync(join(app.home, 'class', '1.gps'), createGpssContainer(BARBER.replace('EQU 4', 'EQU 3')));
  writeFileSync(join(app.home, 'class', '2.gps'), BARBER.replace('EQU 4', 'EQU 7'));
  const { stdout } = await app.proclab('grade', 'class', 'key/answers.xlsx', '--json');
  expect(JSON.parse(stdout).submissions).toMatchObject([
    { startCount: 5, marks: [{ mark: 'right' }] },
    { startCount: 5, marks: [{ mark: 'wrong' }] },
  ]);
});

test.describe(() => {
  test.use({ locale: 'uk', viewport: { width: 1280, height: 720 } });

  test('a GPSS example is accessible, translated and fits', async ({ page, app }) => {
    await page.locator('[data-example=gpss-phone-lines]').scrollIntoViewIfNeeded();
    await expect(page.locator('[data-example=gpss-phone-lines] svg')).toBeVisible({ timeout: 30_000 });
    await page.locator('[data-example=gpss-phone-lines]').click();
    await page.locator('.cm-line').filter({ hasText: 'GATE' }).click();
    await inspectPage(page, 'uk-gpss-text');
    await runModel(page);
    await expect(page.locator('pre')).toContainText('LOSSSHARE');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Телефонні лінії');
    await inspectPage(page, 'uk-gpss-report');
    expect(await app.call('runs/ids', {})).toEqual([1]);
  });
});
