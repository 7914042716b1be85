import { expect, test } from './fixtures.js';
import { selectOption, expectSaved, getStep } from './forms.js';
import { openScreenById, getHeadlineValue, openModel, runModel } from './shell.js';

// The first Client is served from 1 to 5, the second is still in service at 8, and the other two balk.
const createModel = (exit) => `model "Desk" unit "min"
run until 8 replications 20
resource Desk
process Client {
  if Desk.queue >= 1 { ${exit} }
  use Desk for 4
}
process Visitor { hold randint(1, 3) }
start Visitor
source Door at [1, 2, 3, 4] { start Client }
`;

test('results annotate their statistics, and the exit kind changes how a process is counted', async ({ page, app }) => {
  const path = await openModel(page, app, createModel('exit'));
  await runModel(page);
  await expect(getHeadlineValue(page, 'Client.life.mean')).toHaveText('4 (still inside at the end: 1)');
  await expect(page.getByRole('columnheader', { name: 'Max time in system (mean of maxima), min' })).toBeVisible();
  await expect(page.getByRole('row', { name: /^Visitor/ })).toContainText('(overall max: 3)');

  await openScreenById(page, 'model');
  await getStep(page, 'Leave the system').click();
  await selectOption(page, 'Counts as', 'finished');
  await expectSaved(page, path, createModel('exit finished'));
  await runModel(page);
  await expect(getHeadlineValue(page, 'Client.life.mean')).toHaveText('1.333 (still inside at the end: 1)');
});
