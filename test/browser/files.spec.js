import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from './fixtures.js';
import { getButton, chooseInMenu, openScreenById, openModel, pickFile, runModel } from './shell.js';

const SHOP = 'model "Shop"\r\nrun until 10\r\noutput price = 2\r\n';

const getTopBar = (page) => page.getByRole('banner');
const listDraftTexts = async (app) =>
  (await app.call('state/entries', { prefix: 'draft.' })).map(({ value }) => value.text);

async function openEditor(page) {
  await openScreenById(page, 'model');
  await page.getByRole('tab', { name: 'Text' }).click();
  return page.locator('.cm-content');
}

async function appendText(page, text) {
  await (await openEditor(page)).press('Control+End');
  await page.keyboard.insertText(text);
  await expect(getTopBar(page)).toContainText('Not saved');
}

test('unsaved work survives a crash, and is saved with its original line endings', async ({ page, app }) => {
  const path = await openModel(page, app, SHOP);
  await appendText(page, '// черга');
  await expect.poll(() => listDraftTexts(app)).toEqual([`${SHOP}// черга`]);
  await app.restart('SIGKILL');
  await expect(getTopBar(page)).toContainText('Not saved');
  await expect(await openEditor(page)).toContainText('// черга');
  expect(readFileSync(path, 'utf8')).toBe(SHOP);

  await page.keyboard.press('Control+s');
  await expect(getTopBar(page)).not.toContainText('Not saved');
  expect(readFileSync(path, 'utf8')).toBe(`${SHOP}// черга`);
  await expect.poll(() => listDraftTexts(app)).toEqual([]);
  await app.restart();
  await expect(getTopBar(page)).toContainText('model.plab');
});

test('opening another model keeps the changes as a draft, which can be discarded and restored', async ({
  page,
  app,
}) => {
  await openModel(page, app, SHOP);
  await appendText(page, '// mine');
  await openScreenById(page, 'start');
  await getButton(page, 'New model').click();
  await expect(getTopBar(page)).toContainText('Untitled');
  await expect.poll(() => listDraftTexts(app)).toHaveLength(1);
  // Until the new model is stored as the open one, a restart would reopen the draft.
  await expect.poll(async () => (await app.call('state/get', { key: 'last-open' })).file).toBeNull();
  await app.restart();
  await getButton(page, 'Discard the draft “Shop”').click();
  await expect.poll(() => listDraftTexts(app)).toEqual([]);
  await getButton(page, 'Undo').click();
  await page.getByRole('button', { name: /^Shop/ }).click();
  await expect(await openEditor(page)).toContainText('// mine');
});

test('two windows on one draft do not overwrite each other', async ({ page, app, context }) => {
  await openModel(page, app, SHOP);
  await appendText(page, '// both');
  await expect.poll(() => listDraftTexts(app)).toHaveLength(1);
  const other = await context.newPage();
  await other.goto(page.url());
  await appendText(other, ' second');
  await appendText(page, ' first');
  await expect
    .poll(async () => (await listDraftTexts(app)).sort())
    .toEqual([`${SHOP}// both first`, `${SHOP}// both second`]);
});

test('an external file change is reloaded, unless that would lose unsaved work', async ({ page, app }) => {
  const path = await openModel(page, app, SHOP);
  writeFileSync(path, 'model "Second"\n');
  await expect(getTopBar(page)).toContainText('Second');

  await appendText(page, '// mine');
  writeFileSync(path, 'model "The third"\n');
  await expect(page.getByText('Another program changed model.plab')).toBeVisible();
  await Promise.all([page.waitForResponse(/saveModel/), page.keyboard.press('Control+s')]);
  expect(readFileSync(path, 'utf8')).toBe('model "The third"\n');
  await getButton(page, 'Save mine over it').click();
  await expect.poll(() => readFileSync(path, 'utf8')).toContain('// mine');

  await expect(getTopBar(page)).not.toContainText('Not saved');
  rmSync(path);
  await expect(page.getByText('has been moved or deleted')).toBeVisible();
  await expect.poll(() => listDraftTexts(app)).toEqual([expect.stringContaining('// mine')]);
});

test('the picker navigates directories and confirms overwriting; an unreadable file leaves the model open', async ({
  page,
  app,
}) => {
  mkdirSync(join(app.home, 'лаби'));
  const existingPath = join(app.home, 'лаби', 'taken.plab');
  writeFileSync(existingPath, 'model "Taken"\n');
  await openModel(page, app, SHOP);
  await page.keyboard.press('Control+Shift+s');
  await getButton(page, 'лаби').click();
  await getButton(page, 'taken.plab').waitFor();
  await pickFile(page, 'taken');
  await getButton(page, 'Choose another name').click();
  await pickFile(page, 'free');
  await expect(getTopBar(page)).toContainText('free.plab');
  expect(readFileSync(existingPath, 'utf8')).toBe('model "Taken"\n');

  writeFileSync(existingPath, Buffer.from([0x2f, 0x2f, 0xca, 0xe0, 0xf1, 0xe0]));
  await page.keyboard.press('Control+o');
  await getButton(page, 'taken.plab').click();
  await expect(page.getByRole('alert')).toContainText('UTF-8');
  await expect(getTopBar(page)).toContainText('free.plab');

  await openScreenById(page, 'start');
  await page.getByRole('button', { name: /^model\.plab/ }).click();
  await expect(getTopBar(page)).toContainText('model.plab');
});

test('a model dropped on the window opens', async ({ page, app }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'SHOP.PLAB'));
    return transfer;
  }, SHOP);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(getTopBar(page)).toContainText('Shop');
  expect(await app.call('files/recent', null)).toEqual([]);
});

const getServiceBanner = (page) => page.getByRole('region', { name: 'No connection to the service' });

test('edits typed while the service is down can be downloaded, also those of a model since closed', async ({
  page,
  app,
}) => {
  await openModel(page, app, SHOP, 'моя крамниця.plab');
  await openEditor(page).then((content) => content.waitFor());
  await expect(getServiceBanner(page)).toBeHidden();
  await app.stop('SIGKILL');
  await appendText(page, '// черга');
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await getButton(page, 'Download the model').click();
  await expect.poll(() => downloads).toHaveLength(1);
  expect(downloads[0].suggestedFilename()).toBe('моя крамниця.plab');
  expect(readFileSync(await downloads[0].path(), 'utf8')).toBe(`${SHOP}// черга`);

  await page.keyboard.press('Control+n');
  await getButton(page, 'Download the model').click();
  await expect.poll(() => downloads).toHaveLength(3);
  const closedModel = downloads.find((download) => download.suggestedFilename() === 'Shop.plab');
  expect(readFileSync(await closedModel.path(), 'utf8')).toBe(`${SHOP}// черга`);
});

test('when the service restarts, its banners close and the edits are stored and can be saved', async ({
  page,
  app,
  context,
}) => {
  const path = await openModel(page, app, SHOP);
  await appendText(page, '// before');
  await expect.poll(() => listDraftTexts(app)).toEqual([`${SHOP}// before`]);
  await app.stop('SIGKILL');
  await appendText(page, ' during');
  await getButton(page, 'Save the model').click();
  await expect(page.getByRole('alert')).toContainText('service has stopped');
  await expect(getServiceBanner(page)).toBeVisible();

  const url = await app.startOnSamePort();
  await (await context.newPage()).goto(url);
  await expect(getServiceBanner(page)).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();
  await expect
    .poll(async () => (await listDraftTexts(app)).sort())
    .toEqual([`${SHOP}// before`, `${SHOP}// before during`]);
  expect(page.url()).toBe(url);
  await getButton(page, 'Save the model').click();
  await expect.poll(() => readFileSync(path, 'utf8')).toBe(`${SHOP}// before during`);
  await runModel(page);
});

test('the banners about a moved file close when it is moved back or saved elsewhere', async ({ page, app }) => {
  const [directory, movedDirectory] = [join(app.home, 'labs'), join(app.home, 'moved')];
  mkdirSync(directory);
  writeFileSync(join(directory, 'shop.plab'), SHOP);
  await page.getByRole('navigation').first().waitFor();
  await page.keyboard.press('Control+o');
  await pickFile(page, join(directory, 'shop.plab'));
  await expect(getTopBar(page)).toContainText('shop.plab');
  const banner = page.getByRole('region', { name: 'shop.plab' });
  async function moveDirectoryAndFailToSave() {
    renameSync(directory, movedDirectory);
    await expect(getTopBar(page)).toContainText('Not saved');
    await getButton(banner, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('no such file');
  }

  await moveDirectoryAndFailToSave();
  renameSync(movedDirectory, directory);
  await expect(banner).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(getTopBar(page)).not.toContainText('Not saved');

  await moveDirectoryAndFailToSave();
  await getButton(banner, 'Save as…').click();
  await pickFile(page, join(app.home, 'copy.plab'));
  await expect(getTopBar(page)).toContainText('copy.plab');
  await expect(banner).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a screen that could not load while the service was down loads after it returns', async ({
  page,
  app,
  context,
}) => {
  await openModel(page, app, SHOP);
  await appendText(page, '// before');
  await app.stop('SIGKILL');
  await appendText(page, ' during');
  await page.locator('[data-screen=data]').click();
  await expect(page.getByRole('alert')).toContainText('service has stopped');
  await (await context.newPage()).goto(await app.startOnSamePort());
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  await openScreenById(page, 'data');
  await expect(await openEditor(page)).toContainText('// before during');
});

test('a table above 160 kB, where fflate would start a worker, is exported as XLSX', async ({ page, app }) => {
  const print = `print time, "${'черга '.repeat(30)}"`;
  const body = Array.from({ length: 8 }, () => print).join('\n');
  await openModel(page, app, `run until 500\nprocess Job { loop {\nhold 1\n${body}\n} }\nstart Job\n`);
  await openScreenById(page, 'step');
  await page.getByRole('tab', { name: 'Hand table' }).click();
  await page.getByRole('table').waitFor();
  await chooseInMenu(getButton(page, 'Export: Hand table'), 'XLSX');
  await pickFile(page, 'large.xlsx');
  await expect(page.getByText('Saved large.xlsx')).toBeVisible();
  const workbook = readFileSync(join(app.home, 'large.xlsx'));
  expect(Math.max(...Object.values(unzipSync(workbook)).map(({ length }) => length))).toBeGreaterThan(160_000);
  expect((await readSheet(workbook)).length).toBeGreaterThan(100);
});

test('an exception in an event handler and a blocked worker are reported', async ({ page, app }) => {
  await openModel(page, app, SHOP);
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { message: 'ResizeObserver loop' })));
  await expect(page.getByRole('alert')).toBeHidden();
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('handler failed') })));
  await expect(page.getByRole('alert')).toContainText('handler failed');
  await getButton(page.getByRole('alert'), 'Dismiss').click();
  await page.evaluate(() => void new Worker(URL.createObjectURL(new Blob(['']))));
  await expect(page.getByRole('alert')).toContainText('worker-src');
});
