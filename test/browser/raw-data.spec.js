import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { getButton, openModel, pickFile, runModel } from './shell.js';

const OVEN = `model "Oven" unit "min"
run until 3000 drain replications 30
resource Oven
list Rack of Tray
process Tray(weight) {
  batch 3 in Rack timeout 5 { use Oven for exponential(2) }
}
source Door rate 1 { start Tray(randint(1, 9)) }
`;

test('Results shows the replications and saves the process log of one', async ({ page, app }) => {
  await openModel(page, app, OVEN);
  await runModel(page);
  await page.getByRole('tab', { name: 'Replications' }).click();
  await page.getByLabel('Metric', { exact: true }).selectOption('Oven.wait.mean');
  await expect(page.getByRole('img', { name: 'Oven.wait.mean · Histogram of replications' })).toBeVisible();
  await expect(page.getByText('Anderson–Darling test')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Values by replication' }).getByRole('row')).toHaveCount(31);

  await page.getByRole('tab', { name: 'Process log' }).click();
  await page.getByLabel('Replication', { exact: true }).fill('7');
  await expect(page.getByRole('table', { name: 'Processes of replication 7' })).toContainText('finished');
  const path = join(app.home, 'log.csv');
  await getButton(page, 'Save the whole log as CSV…').click();
  await pickFile(page, path);
  await expect(page.getByText('The log is saved to log.csv.')).toBeVisible();
  const { values } = await app.call('runs/replications', { id: 1, metrics: ['Tray.created'] });
  expect(readFileSync(path, 'utf8').trimEnd().split('\n')).toHaveLength(values[0][6] + 1);
});
