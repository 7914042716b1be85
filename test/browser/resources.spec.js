import { expect, test } from './fixtures.js';
import { addStep, expectNoErrors, expectSaved, fillFields, getDeclaration, openTab, selectOption } from './forms.js';
import { getButton, openModel, openScreenById } from './shell.js';

const createModel = (clauses, request) => `run until 30
resource Crew${clauses}
resource Spare

process Job {
  hold 1${request}
}

source Door every 2 { start Job }
`;

test('shifts, failures and a request for any are entered in the forms, and appear in the tracks', async ({
  page,
  app,
}) => {
  const path = await openModel(page, app, createModel('', ''));
  await openScreenById(page, 'model');
  const step = await addStep(getDeclaration(page, 'Job'), 'Use a resource for a time', {
    Resource: 'any(Crew, Spare)',
    Value: '3',
  });
  await step.getByRole('checkbox', { name: 'Remember which one' }).check();
  await openTab(page, 'Resources');
  const crew = getDeclaration(page, 'Crew');
  await fillFields(crew, { Capacity: '2; 1', 'Length of a shift': '10' });
  await selectOption(crew, 'Time to failure', 'number or formula');
  await fillFields(crew.getByRole('group', { name: 'Time to failure' }), { Value: '4' });
  await fillFields(crew.getByRole('group', { name: 'Repair time' }), { Value: '2' });
  await crew.getByRole('checkbox', { name: 'Count busy time only' }).check();
  await expectNoErrors(page);
  const request = '\n  use any(Crew, Spare) as k for 3';
  await expectSaved(page, path, createModel(' capacity [2, 1] per 10 fails every 4 busy for 2', request));

  await openScreenById(page, 'step');
  for (let i = 0; i < 14; i++) await getButton(page.getByRole('main'), 'Step').click();
  await page.getByRole('tab', { name: 'Tracks' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: /^\s*(failed|off shift)\s*$/ })).toHaveCount(2);

  await openScreenById(page, 'model');
  await openTab(page, 'Resources');
  await selectOption(crew, 'Time to failure', 'never fails');
  await expectSaved(page, path, createModel(' capacity [2, 1] per 10', request));
});
