import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { expectNoErrors, fillFields, getField, openTab } from './forms.js';
import { getCentre } from './geometry.js';
import { inspectPage } from './inspect.js';
import { chooseInMenu, getButton, getHeadlineValue, openScreenById, pickFile, runModel } from './shell.js';

const getNode = (page, id) => page.locator(`[data-node="${id}"]`);
const getSymbol = (page, id) => getNode(page, id).locator('path');

async function dragBetween(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** Drags the palette's `element` onto the arc from the node `sourceId` to the node `targetId`. */
async function dropOnEdge(page, element, sourceId, targetId) {
  const edge = page.locator(`[data-edge^="${sourceId}->${targetId}|"] path`).first();
  await edge.waitFor({ state: 'attached' });
  await dragBetween(page, await getCentre(getButton(page, element)), await getCentre(edge));
}

test('a two-station line with losses is built on the scheme, played, run and exported', async ({ page, app }) => {
  await openScreenById(page, 'model');
  await openTab(page, 'Scheme');
  const inspector = page.getByRole('region', { name: 'Fields of the symbol' });
  const setConstant = async (name, value) => {
    await inspector.getByRole('combobox', { name }).first().selectOption({ index: 0 });
    await getField(inspector, 'Value').first().fill(value);
  };

  await getButton(page, 'Source').dragTo(page.getByText('Nothing to draw yet'));
  await setConstant('Interval', '10');
  await dropOnEdge(page, 'Station with losses', 'source:Flow', 'Job/end');
  await getField(inspector, 'Name').fill('Lathe');
  await page.keyboard.press('Enter');
  await setConstant('Duration', '15');
  await fillFields(inspector, { 'Places in the queue': '0' });
  await expect(getNode(page, 'queue:Lathe')).toContainText('limit 0');
  await dropOnEdge(page, 'Station', 'channel:Lathe', 'Job/end');
  await getField(inspector, 'Name').fill('Drill');
  await page.keyboard.press('Enter');
  await setConstant('Duration', '4');
  await expect(getNode(page, 'channel:Drill')).toContainText('t = 4');

  await dropOnEdge(page, 'Delay', 'channel:Lathe', 'queue:Drill');
  const delay = getNode(page, 'Job/hold#1');
  await delay.click();
  await page.keyboard.press('Delete');
  await expect(delay).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(delay).toBeVisible();
  await page.keyboard.press('Control+y');
  await expect(delay).toHaveCount(0);

  const start = await getCentre(getSymbol(page, 'channel:Drill'));
  await dragBetween(page, start, { x: start.x, y: start.y - 100 });
  await expect(getButton(page, 'Reset the position')).toBeVisible();
  const getRise = async () =>
    (await getCentre(getSymbol(page, 'channel:Lathe'))).y - (await getCentre(getSymbol(page, 'queue:Drill'))).y;
  await expect.poll(getRise).toBeGreaterThan(70);
  await expectNoErrors(page);
  await inspectPage(page, 'scheme-editing');

  await chooseInMenu(getButton(page, 'Export the drawing'), 'SVG');
  await pickFile(page, 'line.svg');
  const readSavedFile = (name) => readFileSync(join(app.home, name), 'utf8');
  await expect(() => expect(readSavedFile('line.svg')).toMatch(/Lathe.*Drill.*Loss|Lathe.*Loss.*Drill/)).toPass();

  await openScreenById(page, 'step');
  await page.getByRole('tab', { name: 'Scheme' }).click();
  await page.getByLabel('Model time per second').selectOption({ label: '20 per second' });
  await getButton(page, 'Animate').click();
  await expect(page.locator('[data-count="channel:Lathe"]')).toHaveText('1/1');
  await expect(page.locator('[data-token]').first()).toBeAttached();
  await page.getByLabel('Model time per second').selectOption({ label: '500 per second' });
  await expect(getButton(page, 'Animate')).toBeDisabled();
  await expect(page.getByLabel('Clock', { exact: true })).toHaveText('480');

  // Every second arrival is lost. Those at 10, 30, …, 450 leave the drill by 480: 23 × 4 / 480 = 0.192.
  await runModel(page);
  await expect(getHeadlineValue(page, 'Drill.utilization')).toContainText('0.192');
  await page.getByRole('tab', { name: 'Scheme' }).click();
  await expect(page.locator('[data-flow="Job/end"]')).toHaveText('23');
  await chooseInMenu(getButton(page, 'Export the drawing'), 'SVG');
  await pickFile(page, 'results.svg');
  await expect(() => expect(readSavedFile('results.svg')).toMatch(/>23<.*fill="#\w+"[^>]*>ρ 0.192</s)).toPass();
});

test.describe('in Ukrainian', () => {
  test.use({ locale: 'uk-UA', viewport: { width: 1280, height: 720 } });

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- requesting `app` starts the service.
  test('clicks on the palette append each element', async ({ page, app }) => {
    await openScreenById(page, 'model');
    await openTab(page, 'Схема');
    await getButton(page, 'Джерело').waitFor();
    await inspectPage(page, 'scheme-editing-uk-empty');
    for (const [element, id] of [
      ['Джерело', 'source:Потік'],
      ['Розгалуження', 'Заявка/choose#1'],
      ['Затримка', 'Заявка/hold#1'],
      ['Пристрій із втратами', 'channel:Пристрій'],
    ]) {
      await getButton(page, element).click();
      await expect(getNode(page, id)).toBeVisible();
      await inspectPage(page, `scheme-editing-uk-${id.replace(/[/:#]/g, '-')}`);
    }
    await page.getByLabel('Показати всі поля').check();
    await expect(getField(page, 'Одиниць')).toBeVisible();
    await getButton(page, 'Відкрити у формі').click();
    await expect(page.getByRole('tab', { selected: true }).last()).toContainText('Ресурси');
  });
});
