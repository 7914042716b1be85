import { expect, test } from './fixtures.js';
import { inspectPage } from './inspect.js';
import { getButton, openModel, openScreenById, runModel } from './shell.js';

/** Jobs arrive at 0, 1, 2 and 3, and the last is refused. Lathe serves until 30, and Drill until 35. */
const LINE = `param turning = 10
resource Lathe queue 2
resource Drill
process Job {
  use Lathe for turning else { exit }
  use Drill for 5
}
start Job
start Job at 1
start Job at 2
start Job at 3`;

const GPSS_QUEUE = `GENERATE 2,,,4
QUEUE Line
SEIZE Desk
DEPART Line
ADVANCE 5
RELEASE Desk
TERMINATE 1
START 4`;

const openSchemeTab = (page) => page.getByRole('tab', { name: 'Scheme' }).click();
const getCount = (page, nodeId) => page.locator(`[data-count="${nodeId}"]`);
const getResult = (page, nodeId) => page.locator(`[data-result="${nodeId}"]`);

test('the scheme plays forward and back, and shares its selection with the tables', async ({ page, app }) => {
  await openModel(page, app, LINE, 'line.plab');
  await openScreenById(page, 'step');
  await openSchemeTab(page);
  await expect(getCount(page, 'channel:Lathe')).toHaveText('0/1');
  await page.getByLabel('Model time per second').selectOption({ label: '2 per second' });
  await getButton(page, 'Animate').click();
  await expect(getCount(page, 'queue:Lathe')).toHaveText('2');
  await getButton(page, 'Animate').click();
  await expect(getCount(page, 'channel:Lathe')).toHaveText('1/1');
  await page.locator('[data-token="Job#2"]').click();
  await expect(page.locator('[data-selected-token]')).toHaveText('Job#2');
  await inspectPage(page, 'live-scheme');

  await page.getByRole('tab', { name: 'Tables' }).click();
  const processTable = page.getByRole('table', { name: 'PST', exact: true });
  await expect(getButton(processTable, 'Job#2')).toHaveAttribute('aria-pressed', 'true');
  await openSchemeTab(page);
  await page.getByLabel('Model time per second').selectOption({ label: '20 per second' });
  await getButton(page, 'Animate').click();
  await expect(getButton(page, 'Animate')).toBeDisabled({ timeout: 20_000 });
  await expect(page.locator('[data-token]')).toHaveCount(0);
  await getButton(page, 'Reverse').click();
  await expect(page.locator('[data-token="Job#3"]')).toBeAttached();
  await expect(page.getByLabel('Clock', { exact: true })).toHaveText('0', { timeout: 20_000 });
  await expect(getCount(page, 'channel:Lathe')).toHaveText('0/1');
});

test('the scheme of a GPSS model plays', async ({ page, app }) => {
  await openModel(page, app, GPSS_QUEUE, 'queue.gps');
  await openScreenById(page, 'step');
  await openSchemeTab(page);
  await page.getByLabel('Model time per second').selectOption({ label: '2 per second' });
  await getButton(page, 'Animate').click();
  await expect(getCount(page, 'queue:QUEUE:LINE')).toHaveText('2', { timeout: 20_000 });
  await expect(getCount(page, 'channel:DESK')).toHaveText('1/1');
});

test('the scheme shows the results of a run, and the differences of two', async ({ page, app }) => {
  await openModel(page, app, LINE);
  await runModel(page);
  await openSchemeTab(page);
  // Utilisations are 30 / 35 and 15 / 35; the waits for Lathe are 0, 9 and 18.
  await expect(getResult(page, 'channel:Lathe')).toHaveText(/ρ 0.857\s*bottleneck/);
  await expect(getResult(page, 'channel:Drill')).toHaveText('ρ 0.429');
  await expect(getResult(page, 'queue:Lathe')).toHaveText(/W 9\s*refused 1/);
  await expect(page.locator('[data-flow="queue:Drill"]')).toHaveText('3');

  await app.call('runs/start', { text: LINE, overrides: {}, name: 'Base' });
  await app.call('runs/start', { text: LINE.replace('= 10', '= 12'), overrides: {}, name: 'Slower' });
  await openScreenById(page, 'compare');
  for (const name of [/Base/, /Slower/]) await page.getByRole('row', { name }).click();
  await openSchemeTab(page);
  await expect(getResult(page, 'queue:Lathe')).toContainText('W +2▲');
  await expect(page.locator('[data-flow="queue:Drill"]')).toHaveText('0');
});
