// The application shell in Ukrainian, whose labels are the longest: reloading, drafts, and text that must not be cut.
import { expect, test } from './fixtures.js';
import { inspectPage } from './inspect.js';
import { getButton, getHeadlineValue, openModel, openScreenById, runModel } from './shell.js';

test.use({ locale: 'uk' });

const CLINIC = `model "Міська поліклініка № 12" unit "хв"
run until 20
param інтервалНадходження = 1
resource ЛікарТерапевт
counter прибулоПацієнтів
counter зареєстрованоКарток
counter заповненоАнкет
counter перевіреноНаправлень
counter поставленоПечаток
counter виданоТалонів
process ПацієнтЗаЗаписом priority 2 {
  прибулоПацієнтів += 1
  зареєстрованоКарток += 1
  заповненоАнкет += 1
  перевіреноНаправлень += 1
  поставленоПечаток += 1
  виданоТалонів += 1
  use ЛікарТерапевт timeout 15.125 for 30 else { exit }
}
start ПацієнтЗаЗаписом() times 4
`;

const getTab = (page, name) => page.getByRole('tab', { name, exact: true });

/** Lists the text of the elements of `locator` that are clipped by their own box. */
const listClippedTexts = (locator) =>
  locator.evaluateAll((elements) =>
    elements
      .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
      .map((it) => it.textContent),
  );

async function expectTabAfterReload(page, screen, tabName) {
  await getTab(page, tabName).click();
  await page.reload();
  await expect(page.locator(`[data-screen=${screen}]`)).toHaveAttribute('aria-current', 'page');
  await expect(getTab(page, tabName)).toHaveAttribute('aria-selected', 'true');
}

test('a reload returns to the same screen, tab, model and run, whatever another window opens', async ({
  page,
  app,
  context,
}) => {
  await openModel(page, app, CLINIC, 'clinic.plab');
  const otherPage = await context.newPage();
  await otherPage.goto(page.url());
  await otherPage.locator('[data-example=tellers]').click();
  await expect.poll(async () => (await app.call('state/get', { key: 'last-open' })).exampleId).toBe('tellers');
  await otherPage.close();

  await expectTabAfterReload(page, 'model', 'Пріоритети');
  await expect(page.getByRole('banner')).toContainText('clinic.plab');
  await runModel(page);
  await expectTabAfterReload(page, 'results', 'Модель');
  await expect(getHeadlineValue(page, 'ЛікарТерапевт.utilization')).toHaveText('1');

  // A double click on a screen below the expanded one must not open the screen that moves under the pointer.
  await page.locator('[data-screen=experiments]').dblclick({ delay: 50 });
  await expectTabAfterReload(page, 'experiments', 'Що, якщо');
  await inspectPage(page, 'navigation-what-if');
});

test('an empty model is not run, and drafts with one title show what differs', async ({ page, app }) => {
  for (const name of ['Каса', 'Верстат']) {
    await getButton(page, 'Нова модель').click();
    await getTab(page, 'Текст').click();
    await page.locator('.cm-content').press('Control+End');
    await page.keyboard.insertText(`counter усього\nresource ${name}`);
    await openScreenById(page, 'start');
  }
  await getButton(page, 'Нова модель').click();
  await openScreenById(page, 'start');
  await page.reload();
  await expect(page.getByRole('main').locator('code')).toHaveText(['resource Верстат', 'resource Каса']);
  await expect(page.getByRole('heading', { name: 'Продовжити' })).toBeVisible();

  await page.locator('[data-tour=run]').click();
  await expect(page.getByText('Запускати ще нічого')).toBeVisible();
  await expect(page.locator('[data-screen=model]')).toHaveAttribute('aria-current', 'page');
  expect(await app.call('runs/ids', {})).toEqual([]);
});

test('no text is cut in the saved runs, the Step banner or the process state table', async ({ page, app }) => {
  await openModel(page, app, CLINIC, 'clinic.plab');
  await app.call('runs/start', { text: CLINIC, name: 'Базовий варіант з одним лікарем', tags: ['курсова'] });
  await openScreenById(page, 'step');
  for (let i = 0; i < 4; i++) await getButton(page.getByRole('main'), 'Крок').click();

  for (const width of [1280, 1024]) {
    await page.setViewportSize({ width, height: 720 });
    await openScreenById(page, 'step');
    await expect(page.locator('.did')).toContainText('#3');
    await expect.poll(() => listClippedTexts(page.locator('.words'))).toEqual([]);
    const reasonCell = page
      .getByRole('table', { name: 'ТСП' })
      .getByRole('cell', { name: /тайм-аут/ })
      .first();
    const countLines = (it) => Math.round(it.clientHeight / parseFloat(getComputedStyle(it).lineHeight));
    await expect.poll(() => reasonCell.evaluate(countLines)).toBeLessThanOrEqual(2);
    await inspectPage(page, `navigation-step-${width}`);

    await openScreenById(page, 'runs');
    await expect(page.locator('tbody')).toContainText('ЛікарТерапевт: завантаження');
    await inspectPage(page, `navigation-runs-${width}`);
    await expect.poll(() => listClippedTexts(page.locator('tbody td, tbody .two-lines'))).toEqual([]);
  }
});
