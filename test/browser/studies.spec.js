// Shifts, intensities, batches, requests and draining in the forms.
import { expect, test } from './fixtures.js';
import { addStep, expectNoErrors, expectSaved, fillFields, getDeclaration, getField, openTab } from './forms.js';
import { inspectPage } from './inspect.js';
import { getButton, openModel, openScreenById, runModel } from './shell.js';

const createScheduleModel = (capacities, calls) => `run until 180
param calls = ${calls}
resource Agent capacity ${capacities} per 60
process Call { use Agent for 3 }
source Town rate calls / 60 per 60 { start Call }
`;

test('shifts and intensities are edited beside their charts', async ({ page, app }) => {
  const path = await openModel(page, app, createScheduleModel('[2, 4]', '[30, 60, 45]'), 'calls.plab');
  await openScreenById(page, 'model');
  await openTab(page, 'Resources');
  const agent = getDeclaration(page, 'Agent');
  await getButton(agent, 'Edit beside the chart').click();
  const chart = agent.getByRole('img', { name: 'Agent · Capacity by shift' });
  await getButton(agent, 'Add a row').click();
  await expect(getField(agent, '120–180')).toBeFocused();
  await expect(agent).toContainText('The chart is updated when the model has no errors.');
  const staleImage = await chart.screenshot();
  await page.keyboard.type('3');
  await expectNoErrors(page);
  await expect.poll(async () => staleImage.equals(await chart.screenshot())).toBe(false);
  await inspectPage(page, 'shifts-chart');

  await openTab(page, 'Arrivals');
  const town = getDeclaration(page, 'Town');
  await getButton(town, 'Edit beside the chart').click();
  await expect(town).toContainText('values of the parameter calls');
  await fillFields(town, { '60–120': '90' });
  await inspectPage(page, 'intensities-chart');
  await expectSaved(page, path, createScheduleModel('[2, 4, 3]', '[30, 90, 45]'));
  await page.keyboard.press('Control+z');
  await expect(getField(town, '60–120')).toHaveValue('60');
});

const createLineModel = ({ run = '', part = '', van = '' }) => `run until 40${run}
resource Oven fails every 9 for 2
resource Crew capacity [2, 1] per 10
list Rack of Part
list Shelf of Part

process Part {
  hold 1${part}
}

process Van {
  hold 20${van}
}

source Door every 2 { start Part }
start Van
`;

test('batch, take, all, priority, requeue, drain and period are entered in the forms', async ({ page, app }) => {
  const path = await openModel(page, app, createLineModel({}), 'oven.plab');
  await openScreenById(page, 'model');
  const [part, van] = ['Part', 'Van'].map((name) => getDeclaration(page, name));
  const batch = await addStep(part, 'Form a batch', { 'How many': '3', List: 'Rack' });
  await batch.getByRole('checkbox', { name: 'Steps for the whole batch' }).check();
  const request = { Resource: 'all(Oven, Crew)', Value: '7', 'Priority of the request': '1' };
  await addStep(part, 'Use a resource for a time', request, 0);
  await addStep(part, 'Wait in a list', { List: 'Shelf' });
  await addStep(van, 'Move a waiting request', { Process: 'Oven.last', 'New priority': '2' });
  await addStep(van, 'Take from a list', { 'How many': '6', List: 'Shelf' });
  await expect(part).toContainText(/Form a batch of\s*3\s*in\s*Rack/);
  await expect(van).toContainText(/Take\s*6\s*from\s*Shelf/);
  await inspectPage(page, 'group-forms');
  await openTab(page, 'Run settings');
  await page.getByRole('checkbox', { name: 'Then stop arrivals and finish the work' }).check();
  await fillFields(page, { 'Statistics by period of': '10' });
  await expectNoErrors(page);
  const expected = createLineModel({
    run: ' drain period 10',
    part: '\n  batch 3 in Rack {\n    use all(Oven, Crew) priority 1 for 7\n  }\n  wait in Shelf',
    van: '\n  requeue Oven.last priority 2\n  take 6 from Shelf',
  });
  await expectSaved(page, path, expected);

  await runModel(page);
  await expect(page.getByRole('main')).toContainText('until 40 · drained at 59 · period 10');
  await inspectPage(page, 'drained-results');
  await openScreenById(page, 'step');
  await page.getByLabel('To time').fill('22');
  await getButton(page, 'Go').click();
  await page.getByRole('tab', { name: 'Tracks' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: /^\s*(failed|off shift)\s*$/ })).toHaveCount(2);
  await inspectPage(page, 'batch-tracks');
});
