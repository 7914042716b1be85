import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from './fixtures.js';
import { getButton, chooseInMenu, openScreenById, getHeadlineValue, openModel, pickFile, runModel } from './shell.js';

const createQueueModel = (settings, service = 0.8) => `model "Queue" unit "min"
run ${settings}
resource Desk
process Job { use Desk for exponential(${service}) }
source Door every exponential(1) { start Job() }
`;

// Served from 0 to 2 and from 2 to 4, of 10.
const TWO_JOBS = `model "=Two <b>jobs</b>" unit "min"
run until 10
resource Desk
process Job { use Desk for 2; print "=1+1", "<i>" }
start Job() times 2
`;

const readEstimate = async (locator) => (await locator.innerText()).split('±').map(Number);

test('the tour leads from a fresh start to a result that agrees with theory, and is offered once', async ({
  page,
  app,
}) => {
  await getButton(page, 'Take the tour').click();
  await expect(page.getByRole('complementary', { name: 'Task' })).toContainText('barber');
  await getButton(page, 'Next').click();
  await runModel(page);
  await expect(page.getByRole('region', { name: 'Tour' })).toContainText('Your first result');
  const [mean, halfWidth] = await readEstimate(getHeadlineValue(page, 'Barber.utilization'));
  expect(Math.abs(mean - 0.8)).toBeLessThan(2 * halfWidth);
  await expect(page.locator('[data-metric="Barber.wait.mean"]')).toContainText('by formula: 16');
  for (const name of ['Next', 'Next', 'Next', 'Done']) await getButton(page, name).press('Enter');
  await expect.poll(() => app.call('state/get', { key: 'preferences' })).toEqual({ tourSeen: true });
  await app.restart();
  await expect(getButton(page, 'Tour')).toBeVisible();
  await expect(getButton(page, 'Take the tour')).toBeHidden();
});

test('tables and charts are exported to files and the clipboard, with user text escaped', async ({
  page,
  app,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const readClipboard = (type) =>
    page.evaluate(async (mimeType) => (await (await navigator.clipboard.read())[0].getType(mimeType)).text(), type);
  async function exportToFile(opener, item, name) {
    await chooseInMenu(opener, item);
    await pickFile(page, name);
    await expect(page.getByText(`Saved ${name}`)).toBeVisible();
    return readFileSync(join(app.home, name));
  }
  await openModel(page, app, TWO_JOBS);
  await runModel(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('=Two <b>jobs</b>');

  const resources = getButton(page, 'Export: Resources');
  expect((await readSheet(await exportToFile(resources, 'XLSX', 'desk.xlsx')))[1]).toEqual([
    'Desk',
    0.4,
    0.4,
    0.2,
    1,
    1,
    2,
    2,
  ]);
  await chooseInMenu(resources, 'Copy as a table');
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await readClipboard('text/html')).toMatch(/<table.*>Desk<\/td><td[^>]*>0.4<\/td>/s);

  await page.getByRole('tab', { name: 'Log', exact: true }).click();
  await expect(page.getByRole('cell', { name: '=1+1 <i>' })).toHaveCount(2);
  expect(String(await exportToFile(page.getByRole('button', { name: 'Export: Log' }), 'CSV', 'log.csv'))).toContain(
    "\r\n'=1+1 <i>\r\n",
  );

  await page.getByRole('tab', { name: 'Over time' }).click();
  const chart = getButton(page, 'Export: Desk: queue length');
  expect((await exportToFile(chart, 'PNG', 'queue.png')).toString('latin1', 1, 4)).toBe('PNG');
  await chooseInMenu(chart, 'Copy as a picture');
  await expect.poll(() => readClipboard('image/png').catch(() => '')).toContain('PNG');

  await page.getByRole('tab', { name: 'Histograms' }).click();
  await expect(page.getByRole('table', { name: 'Quantiles' }).getByRole('row', { name: 'Desk: wait' })).toHaveText(
    /0\s*0\s*2\s*2\s*2\s*2/,
  );
});

test('a long run shows live intervals, and a cancelled run is not saved', async ({ page, app }) => {
  await openModel(page, app, createQueueModel('until 200000 replications 100000'));
  await page.keyboard.press('Control+Enter');
  await expect(getHeadlineValue(page, 'Desk.utilization')).toContainText('±');
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/Replications: \d+ of 100\s000/);
  await getButton(page, 'Cancel').click();
  await expect(page.getByText('No results yet')).toBeVisible();
  expect(await app.call('runs/ids', {})).toEqual([]);
});

test('replications are added until a metric reaches the requested precision', async ({ page, app }) => {
  await openModel(page, app, createQueueModel('until 500 replications 5'));
  await getButton(page, 'Replicate to a precision').click();
  await page.getByLabel('Metric').selectOption('Desk.wait.mean');
  await page.getByLabel('Within').fill('many');
  await expect(page.getByText('Type a number')).toBeVisible();
  await page.getByLabel('Within').fill('2,5');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Run 1 ·')).toBeVisible();
  const [mean, halfWidth] = await readEstimate(getHeadlineValue(page, 'Desk.wait.mean'));
  expect(halfWidth / mean).toBeLessThan(0.0255);
  expect(halfWidth / mean).toBeGreaterThan(0.015);
});

test('a suggested warm-up is plotted, and one click writes it into the model and runs again', async ({ page, app }) => {
  const path = await openModel(
    page,
    app,
    `${createQueueModel('until 2000 replications 20', 0.5)}start Job() times 200\n`,
  );
  await runModel(page);
  await getButton(page, 'Welch’s plot').click();
  await expect(page.getByRole('img', { name: 'Welch’s plot' })).toBeVisible();
  await getButton(page, 'Apply and run').click();
  await expect(page.getByText(/Run 2 ·.*warm-up/)).toBeVisible();
  await page.keyboard.press('Control+s');
  // The backlog of 200 drains at a net rate of 1.
  await expect.poll(() => Number(/warmup (\d+)/.exec(readFileSync(path, 'utf8'))?.[1])).toBeGreaterThan(150);

  await openScreenById(page, 'model');
  await page.keyboard.press('Control+z');
  await openScreenById(page, 'results');
  await expect(page.getByText('The model has changed since this run')).toBeVisible();
});

test('an overloaded resource is reported, and running an invalid model reveals its error', async ({ page, app }) => {
  await openModel(page, app, createQueueModel('until 2000 replications 10', 1.5));
  await runModel(page);
  await expect(page.getByText('Desk is overloaded')).toBeVisible();
  await openModel(page, app, 'process Job { hold nothing }\nstart Job()\n', 'wrong.plab');
  await page.keyboard.press('F5');
  await expect(page.getByText(/The model cannot run yet.*nothing/)).toBeVisible();
  await expect(page.locator('[data-screen=model]')).toHaveAttribute('aria-current', 'page');
});

for (const [ending, text, expectedMessage] of [
  ['a failure', 'process Job { hold 7; assert false }\nstart Job()\n', 'The run failed.'],
  ['a stuck process', 'var open = false\nprocess Job { hold 7; wait until open }\nstart Job()\n', 'still waiting'],
]) {
  test(`${ending} opens on the Step screen at its moment`, async ({ page, app }) => {
    await openModel(page, app, text);
    await runModel(page);
    await expect(page.getByText(expectedMessage)).toBeVisible();
    await getButton(page, 'Go to that moment').click();
    await expect(page.locator('[data-screen=step]')).toHaveAttribute('aria-current', 'page');
    await expect(page.getByRole('main')).toContainText('Job#1');
  });
}

test('a deadlock beside a running process opens where its cycle closed', async ({ page, app }) => {
  await openModel(page, app, readFileSync('test/cases/diagnosis/deadlock-beside-a-loop.plab', 'utf8'));
  await runModel(page);
  await expect(page.getByText(/Deadlock at time 3: .*P#1, Q#1/)).toBeVisible();
  await getButton(page, 'Go to that moment').click();
  await expect(page.getByLabel('Clock', { exact: true })).toHaveText('3');
  await expect(page.getByRole('group', { name: 'Deadlock' })).toContainText(/P#1.*Q#1/s);
});
