import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { getBoundingBox } from './geometry.js';
import { inspectPage } from './inspect.js';
import { getButton, openScreenById, openModel, pickFile } from './shell.js';

const MODEL = 'run until 10\nparam work = 1\nresource Desk\nprocess Guest { use Desk for work }\nstart Guest\n';

async function chooseDirectory(page, label, path) {
  await page.getByRole('button', { name: label }).click();
  await pickFile(page, path);
}

test('a teacher makes variants, and checks them against their own answer sheet', async ({ page, app }) => {
  const outputDirectory = join(app.home, 'lab');
  mkdirSync(outputDirectory);
  writeFileSync(join(app.home, 'Group.csv'), 'variant;work\n1;2,5\n2;8\n');
  await openModel(page, app, MODEL, 'Desk.plab');
  await openScreenById(page, 'teacher');

  await page.getByRole('button', { name: 'Table of variants' }).click();
  await pickFile(page, join(app.home, 'Group.csv'));
  await chooseDirectory(page, 'Folder to write to', outputDirectory);
  await getButton(page, 'Make variants').click();
  await expect(page.getByRole('row', { name: /work = 2.5/ })).toContainText('0.25');

  writeFileSync(join(outputDirectory, 'copied 2.plab'), MODEL);
  await page.getByRole('button', { name: /^Answer sheet/ }).click();
  await pickFile(page, join(outputDirectory, 'answers.xlsx'));
  await chooseDirectory(page, 'Folder of submissions', outputDirectory);
  await getButton(page, 'Check').click();
  await expect(page.getByText('Passed: 2 of 3.')).toBeVisible();
  await expect(page.getByRole('row', { name: /copied 2/ })).toContainText('Desk.utilization should be 0.8');
  // In too narrow a column, a remark would wrap after every word.
  const remark = await getBoundingBox(page.getByRole('cell', { name: /should be/ }));
  expect(remark.width).toBeGreaterThan(3 * remark.height);
  await inspectPage(page, 'teacher');
});

const TWO_RESOURCES = `run until 10
resource Till
resource Scales
process Buyer { use Scales for 1; use Till for 2.5 }
start Buyer
`;

test('a teacher corrects a variant, a name and the metrics, and a failed check leaves no marks', async ({
  page,
  app,
}) => {
  const directory = join(app.home, 'submitted');
  const sheetPath = join(app.home, 'key.csv');
  mkdirSync(join(directory, 'lab1'), { recursive: true });
  writeFileSync(sheetPath, 'variant,Desk.utilization,Guest.life.mean\n1,0.8,8\n2,0.25,2.5\n');
  writeFileSync(join(directory, 'lab1', 'x.plab'), MODEL.replace('= 1\n', '= 2.5\n'));
  writeFileSync(join(directory, 'ЛР1 варіант 2.plab.txt'), TWO_RESOURCES);
  writeFileSync(join(directory, 'report.docx'), '');
  await openModel(page, app, MODEL, 'Desk.plab');
  await openScreenById(page, 'teacher');
  await page.getByRole('button', { name: /^Answer sheet/ }).click();
  await pickFile(page, sheetPath);
  await chooseDirectory(page, 'Folder of submissions', directory);
  await getButton(page, 'Check').dblclick();
  await expect(page.getByText('Passed: 0 of 2.')).toBeVisible();
  await expect(page.getByText('not model files: report.docx')).toBeVisible();

  const unnamedRow = page.getByRole('row', { name: /x\.plab/ });
  await expect(unnamedRow).toContainText('holds no variant');
  await unnamedRow.getByRole('combobox').selectOption('1');
  await expect(unnamedRow).toContainText('It matches variant 2.');
  await unnamedRow.getByRole('combobox').selectOption('2');
  await expect(page.getByText('Passed: 1 of 2.')).toBeVisible();

  const renamedRow = page.getByRole('row', { name: /ЛР1/ });
  await expect(renamedRow).toContainText('Guest.life.mean should be 2.5. Names: Desk → Till, Guest → Buyer.');
  await page.getByRole('checkbox', { name: 'Guest.life.mean' }).click();
  await expect(page.getByText('Passed: 2 of 2.')).toBeVisible();

  await renamedRow.getByRole('cell').first().click();
  await page.getByLabel('Desk in the submission').selectOption('Scales');
  await expect(renamedRow).toContainText('Desk.utilization should be 0.25. Names: Desk → Scales.');
  await expect(page.getByRole('row', { name: /^Desk.utilization/ })).toContainText('wrong');
  await page.getByRole('row', { name: /^Desk.utilization/ }).scrollIntoViewIfNeeded();
  await inspectPage(page, 'teacher-corrections');

  rmSync(sheetPath);
  await getButton(page, 'Check').click();
  await expect(page.getByRole('alert')).toContainText('key.csv');
  await expect(renamedRow).toHaveCount(0);
});
