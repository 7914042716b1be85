import { BANK } from '../main/experiments/bank.js';
import { expect, test } from './fixtures.js';
import { inspectPage, inspectWithTabs } from './inspect.js';
import { getButton, openScreenById, openModel } from './shell.js';

const getTableRow = (page, table, text) =>
  page.getByRole('table', { name: table }).getByRole('row').filter({ hasText: text });
/** Until the chart is drawn, chart.js is still loading, and a restart would abort that request. */
const waitForChart = (page) => page.locator('canvas[width]').first().waitFor();

test('a constrained sweep finds the best scenario, survives a restart and opens a comparison', async ({
  page,
  app,
}) => {
  await openModel(page, app, BANK, 'bank.plab');
  await openScreenById(page, 'experiments');
  await page.getByLabel('Values').fill('2..6');
  await page.getByLabel('Of what').selectOption('tellers');
  await getButton(page, 'Add a constraint').click();
  await page.getByLabel('Provided that').selectOption({ label: 'Teller: mean wait, min' });
  await page.getByLabel('Bound').fill('2');
  await getButton(page, 'Run 5 scenarios').click();
  await expect(page.getByText('Best: tellers = 4')).toBeVisible();
  await expect(getTableRow(page, 'Scenarios', 'overloaded')).toHaveCount(1);
  await expect(page.getByRole('columnheader', { name: 'Teller: mean wait, min' })).toBeVisible();
  await inspectPage(page, 'sweep');

  await waitForChart(page);
  await app.restart();
  await openScreenById(page, 'experiments');
  await expect(page.getByText('Best: tellers = 4')).toBeVisible();
  await page.getByLabel('Bound').fill('0,5');
  await expect(page.getByText('Best: tellers = 5')).toBeVisible();
  await expect
    .poll(async () => (await app.call('experiments/open', { id: 1 })).definition.question.constraints[0].bound)
    .toBe(0.5);
  await page.getByLabel('Provided that').selectOption('quantile(Teller.wait, 0.95)');
  await expect(page.getByText('These runs did not collect quantile(Teller.wait, 0.95).')).toBeVisible();
  await expect(page.getByText(/^Best: /)).toBeHidden();
  await page.getByLabel('Compare tellers = 3').check();
  await page.getByLabel('Compare tellers = 4').check();
  await getButton(page, 'Compare the ticked').click();

  await expect(getTableRow(page, 'Differences', 'Teller: mean wait')).toContainText('lower');
  await expect(page.getByText('compared replication by replication')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Forest plot' })).toBeVisible();

  await page.getByRole('tab', { name: 'Charts' }).click();
  await expect(page.getByRole('img', { name: 'Distribution' })).toBeVisible();
  await page.getByRole('tab', { name: 'What changed' }).click();
  await expect(getTableRow(page, 'Parameters', 'tellers').getByRole('cell')).toHaveText(['tellers', '3', '4']);
  // The first customer to find three tellers busy waits in one run, and is served in the other.
  await page.getByRole('tab', { name: 'First divergence' }).click();
  await expect(page.getByText(/The runs diverge at activation \d+/)).toBeVisible();
  await expect(page.getByText(/At time .*Customer#\d+/)).toHaveText([/queue/, /holds/]);
  await inspectPage(page, 'parting');
});

test('single replications get no verdict until they are rerun with more replications', async ({ page, app }) => {
  for (const text of [BANK, BANK.replace('tellers = 3', 'tellers = 5')])
    await app.call('runs/start', { text, overrides: { replications: 1 } });
  await openScreenById(page, 'compare');
  await getTableRow(page, 'Saved runs', 'tellers = 3').click();
  await getTableRow(page, 'Saved runs', 'tellers = 5').press('Enter');
  await expect(getTableRow(page, 'Differences', 'Teller: mean wait')).toContainText('no verdict');
  await getButton(page, 'Run again with 20 replications').click();
  await expect(getTableRow(page, 'Differences', 'Teller: mean wait')).toContainText('lower');
  await inspectWithTabs(page, 'comparison');
  await page.getByRole('tab', { name: 'What changed' }).click();
  await expect(page.getByText('param tellers = 5')).toBeVisible();
});

test('a cancelled sweep keeps its finished scenarios, and resumes after a restart', async ({ page, app }) => {
  await openModel(page, app, BANK, 'bank.plab');
  await openScreenById(page, 'experiments');
  await page.getByLabel('Values').fill('3..2000');
  await getButton(page, 'Run 1998 scenarios').click();
  await page.getByText(/Scenarios done: [1-9]/).waitFor();
  await getButton(page, 'Cancel').click();
  await getButton(page, 'Resume').waitFor();
  await waitForChart(page);
  await app.restart();
  const { total } = await app.call('runs/list', { all: true });
  await openScreenById(page, 'experiments');
  await expect(page.getByText(`Scenarios done: ${total} of 1998`)).toBeVisible();
  await getButton(page, 'Resume').click();
  await expect.poll(async () => (await app.call('runs/list', { all: true })).total).toBeGreaterThan(total);
  await getButton(page, 'Cancel').click();
  await getButton(page, 'Resume').waitFor();
  await waitForChart(page);
});

test('the tie check reports order-dependent results and conflicting statements', async ({ page, app }) => {
  const desk =
    'run until 100\nresource Desk queue 0\nprocess Customer { use Desk for 2 else { exit } }\nsource Door every 2 { start Customer }';
  await openModel(page, app, desk, 'desk.plab');
  await openScreenById(page, 'experiments');
  await page.getByRole('tab', { name: 'Ties' }).click();
  await getButton(page, 'Check the model').click();
  await expect(getTableRow(page, 'Results that depend', 'Desk: refused')).toBeVisible();
  await expect(getTableRow(page, 'Steps that collide', 'Customer, line 3')).toBeVisible();
  await inspectPage(page, 'ties');
});
