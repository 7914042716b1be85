import { expect, test } from './fixtures.js';
import { getHeadlineValue, openModel, runModel } from './shell.js';

const MODEL = `model "Desk" unit "min"
run until 480 period 60 replications 20
resource Desk capacity 2
process Client { use Desk for exponential(1.5) }
source Door rate 1 { start Client }
`;

test('results show periods, states and statement counts, and a click makes a figure an output', async ({
  page,
  app,
}) => {
  const openTab = (name) => page.getByRole('tab', { name, exact: true }).click();
  await openModel(page, app, MODEL);
  await runModel(page);

  await openTab('By period');
  await expect(page.getByText('420–480', { exact: true })).toBeVisible();
  await openTab('Statements');
  await expect(page.getByText('use Desk for exponential(1.5)', { exact: true })).toBeVisible();
  await openTab('States');
  await page.getByTitle('Add the output probability(Desk.queue, 0)').click();
  await openTab('Histograms');
  await page.getByTitle('Add the output quantile(Desk.wait, 0.95)').dblclick();
  await page.getByLabel('Service level threshold').fill('0');
  await page.getByTitle('Add the output within(Desk.wait, 0)').click();

  await page.getByRole('button', { name: 'Run it again' }).click();
  await expect(page.getByText('Run 2 ·')).toBeVisible();
  await expect(getHeadlineValue(page, 'Desk_wait_q95')).toBeVisible();
  await expect(page.getByText('Desk_wait_q952')).toHaveCount(0);
  // Erlang's C formula gives a wait with probability 9/14.
  const [share] = (await getHeadlineValue(page, 'Desk_wait_within0').innerText()).split('±').map(Number);
  expect(Math.abs(share - 5 / 14)).toBeLessThan(0.05);
});
