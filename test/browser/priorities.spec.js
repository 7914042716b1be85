import { expect, test } from './fixtures.js';
import { expectSaved, getField, openTab } from './forms.js';
import { inspectPage } from './inspect.js';
import { getButton, openScreenById, getHeadlineValue, openModel, runModel } from './shell.js';

const createModelText = (repair, job) => `resource Machine
var jobWait = 0
process Repair()${repair} { use Machine for 3 } // rare
process Job()${job} { seize Machine; jobWait = time - 5; hold 1 }
start Repair() at 5
start Job() at 5
output waited = jobWait
`;

async function openPriorities(page) {
  await openScreenById(page, 'model');
  await openTab(page, 'Priorities');
}

const getPriorityRows = (page) => page.getByRole('list', { name: /^Order in/ }).getByRole('listitem');
const getConflictEntries = (page) => page.getByRole('list', { name: 'SAL at time 5' }).getByRole('listitem');

test('swapping two priorities changes the activation list order and the result', async ({ page, app }) => {
  const path = await openModel(page, app, createModelText(' priority 2', ' priority 1'), 'repairs.plab');
  await runModel(page);
  await expect(getHeadlineValue(page, 'waited')).toHaveText('3');
  await openPriorities(page);
  await expect(getConflictEntries(page)).toHaveText([/^\s*Repair#1.*2.*1/s, /^\s*Job#1/]);
  await inspectPage(page, 'priorities');

  await getButton(page, 'Raise Job').click();
  await expect(getPriorityRows(page)).toHaveText([/Job/, /Repair/]);
  await expect(getConflictEntries(page)).toHaveText([/^\s*Job#1/, /^\s*Repair#1/]);
  await expectSaved(page, path, createModelText(' priority 1', ' priority 2'));
  await runModel(page);
  await expect(getHeadlineValue(page, 'waited')).toHaveText('0');
});

test('the order changes by dragging, by keys and by number', async ({ page, app }) => {
  const path = await openModel(page, app, createModelText('', ''));
  await openPriorities(page);
  await getPriorityRows(page).last().locator('[draggable]').dragTo(getPriorityRows(page).first());
  await expectSaved(page, path, createModelText('', ' priority 1'));

  await getButton(page, 'Lower Job').press('ArrowDown');
  await expect(getPriorityRows(page)).toHaveText([/Repair/, /Job/]);
  await expect(getButton(page, 'Lower Job')).toBeFocused();

  await getField(page, 'Priority of Job').pressSequentially('2,5');
  await expect(getPriorityRows(page)).toHaveText([/Repair/, /Job/]);
  await page.keyboard.press('Enter');
  await expect(getPriorityRows(page)).toHaveText([/Job/, /Repair/]);
  await expectSaved(page, path, createModelText(' priority 1', ' priority 2.5'));
});
