import { BANK } from '../main/experiments/bank.js';
import { expect, test } from './fixtures.js';
import { getField } from './forms.js';
import { inspectPage } from './inspect.js';
import { getButton, openModel, openScreenById } from './shell.js';

test('a cost question gives an optimum, resumed after a stop and a restart', async ({ page, app }) => {
  const openTab = async (name) => {
    await openScreenById(page, 'experiments');
    await page.getByRole('tab', { name, exact: true }).click();
  };
  await openModel(page, app, `${BANK}output cost = 12 * tellers\n`, 'bank.plab');
  await openTab('Optimiser');
  await page.getByLabel('Values').fill('1..40');
  await page.getByLabel('Of what').selectOption('cost');
  await getButton(page, 'Add a constraint').click();
  await page.getByLabel('Provided that').selectOption('Teller.wait.mean');
  await expect(getButton(page, 'Optimise')).toBeDisabled();
  await page.getByLabel('Bound').pressSequentially('50%');
  await getButton(page, 'Optimise').click();
  await expect(page.getByLabel('Bound')).toBeFocused();
  await page.getByLabel('Bound').fill('0.5');
  await page.getByLabel('Time limit, s').fill('8');
  await getButton(page, 'Optimise').click();
  await expect(page.getByText(/^Best so far/)).toBeVisible({ timeout: 20_000 });
  await getButton(page, 'Cancel').click();
  await expect(page.getByText(/^Stopped before the end/)).toBeVisible();

  await app.restart();
  await openTab('Optimiser');
  await getButton(page, 'Resume').click();
  await expect(page.getByText(/^Best: tellers = 5 /)).toBeVisible({ timeout: 30_000 });
  await inspectPage(page, 'optimizer');
  await getButton(page, 'Apply to the model').dblclick();
  await expect(getButton(page, 'Apply to the model')).toBeDisabled();
  await openTab('What-if');
  await expect(getField(page, 'tellers')).toHaveValue('5');

  await openTab('Saved');
  await expect(getButton(page, 'Delete experiment 2')).toBeHidden();
  await getButton(page, 'Delete experiment 1').waitFor();
  await getButton(page, 'Open').last().click();
  await expect(page.getByText(/^Best: tellers = 5 /)).toBeVisible();
});
