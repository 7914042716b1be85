import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';
import { getBoundingBox } from './geometry.js';
import { inspectPage } from './inspect.js';
import { getButton, getHeadlineValue, openModel, openScreenById } from './shell.js';

const BANK = readFileSync('resources/examples/tellers/model.plab', 'utf8');
const SHOP = `Service EQU 8
Chairs STORAGE 2
  GENERATE 5,3
  QUEUE Line
  ENTER Chairs
  DEPART Line
  ADVANCE Service,4
  LEAVE Chairs
  TERMINATE 1
  START 200
`;

const getField = (page, name) => page.getByRole('textbox', { name, exact: true });
const waitForCompletion = (page) => expect(page.locator('.stack[aria-busy=false]')).toBeVisible({ timeout: 20_000 });

/** Drags the slider's thumb to `fraction` of its track. */
async function dragSlider(page, name, fraction) {
  const slider = page.getByRole('slider', { name, exact: true });
  const { x, y, width, height } = await getBoundingBox(slider);
  const startFraction = await slider.evaluate(({ value, min, max }) => (value - min) / (max - min));
  await page.mouse.move(x + width * startFraction, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * fraction, y + height / 2, { steps: 8 });
  await page.mouse.up();
}

test('a dragged slider updates the figures, which are saved only on request', async ({ page, app }) => {
  await openModel(page, app, BANK, 'bank.plab');
  await openScreenById(page, 'what-if');
  await dragSlider(page, 'tellers', 0.5);
  await expect(getField(page, 'tellers')).toHaveValue('4');
  await page.reload();
  await expect(getField(page, 'tellers')).toHaveValue('4');
  await waitForCompletion(page);
  const cells = page.getByRole('row', { name: /mean wait/ }).getByRole('cell');
  await expect(cells.last()).toHaveText('lower');
  const scenarioText = await cells.nth(-3).innerText();
  // Erlang's C formula for M/M/4 at an offered load of 2.5.
  expect(parseFloat(scenarioText)).toBeCloseTo(0.533, 1);
  // The utilisation on the scheme is 2.5 / 4.
  await expect(page.locator('[data-result]').filter({ hasText: /0\.62\d/ })).toHaveCount(1);
  expect(await app.call('runs/ids', {})).toEqual([]);

  await getButton(page, 'Save as a run').click();
  await expect(page.getByRole('main').getByRole('tablist')).toBeVisible();
  await expect(getHeadlineValue(page, 'Teller.wait.mean')).toHaveText(scenarioText);
  expect(await app.call('runs/ids', {})).toEqual([1]);

  await openScreenById(page, 'what-if');
  await getButton(page, 'Apply to the model').click();
  await expect(getButton(page, 'Reset')).toBeDisabled();
  await expect(getField(page, 'tellers')).toHaveValue('4');
  await getButton(page, 'Undo').last().click();
  await getButton(page, 'Reset').click();
  await expect(getField(page, 'tellers')).toHaveValue('3');

  await getField(page, 'tellers').fill('-1');
  await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
  await expect(getButton(page, 'Save as a run')).toBeDisabled();

  await openModel(page, app, SHOP, 'shop.gps');
  await openScreenById(page, 'what-if');
  await dragSlider(page, 'CHAIRS.capacity', 0.4);
  await expect(getField(page, 'CHAIRS.capacity')).toHaveValue('3');
  await waitForCompletion(page);
  await expect(page.getByRole('cell', { name: 'lower' }).first()).toBeVisible();
  await inspectPage(page, 'what-if-gpss');
  await getButton(page, 'Apply to the model').click();
  await expect(getButton(page, 'Reset')).toBeDisabled();
  await expect(getField(page, 'CHAIRS.capacity')).toHaveValue('3');
});

test.describe('in Ukrainian at 1280×720', () => {
  test.use({ locale: 'uk', viewport: { width: 1280, height: 720 } });

  test('an overloaded scenario has a warning, and the screen fits', async ({ page, app }) => {
    await openModel(page, app, BANK, 'bank.plab');
    await openScreenById(page, 'what-if');
    await getField(page, 'service').fill('3,2');
    await waitForCompletion(page);
    await expect(page.getByRole('main').getByRole('note')).toContainText('Teller');
    await inspectPage(page, 'what-if-uk');
  });
});
