// Builds a model from scratch in the forms, runs it, and reopens the saved run.
import { expect, test } from './fixtures.js';
import { addStep, selectOption, addDeclaration, expectNoErrors, fillFields, openTab } from './forms.js';
import { getButton, openScreenById, getHeadlineValue, runModel } from './shell.js';

test('the textbook bank is built only in forms, and its run persists across a restart', async ({ page, app }) => {
  await openScreenById(page, 'model');
  await openTab(page, 'Run settings');
  await fillFields(page, { Title: 'Bank by hand', 'Unit of time': 'min', 'Run until': '31' });
  await openTab(page, 'Variables');
  await addDeclaration(page, 'Add a parameter', 'services', { Value: '4, 4, 4, 3, 2, 4, 3, 2' });
  await openTab(page, 'Resources');
  await addDeclaration(page, 'Add a resource', 'Teller');

  await openTab(page, 'Processes');
  const customer = await addDeclaration(page, 'Add a process type', 'Customer', { Priority: '1' });
  await addStep(customer, 'Seize a resource');
  await addStep(customer, 'Hold for a time', { Value: 'services[self.number]' });
  await addStep(customer, 'Release a resource');

  await getButton(page, 'Go to arrivals').click();
  const door = await addDeclaration(page, 'Add an input flow', 'Door');
  await selectOption(door, 'Arrivals given by', 'list of times');
  await fillFields(door, { 'Times of arrival': '3 11 13 14 17 19 21 27' });
  await expectNoErrors(page);

  // The teller works from 3 to 7 and from 11 to the end: 24 minutes of 31.
  await runModel(page);
  await expect(getHeadlineValue(page, 'Teller.utilization')).toContainText('0.774');

  await app.restart();
  await openScreenById(page, 'runs');
  await page.getByRole('main').getByRole('table').getByText('Bank by hand').first().click();
  await expect(getHeadlineValue(page, 'Teller.utilization')).toContainText('0.774');
});
