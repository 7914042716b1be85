import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';
import { getBoundingBox } from './geometry.js';
import { inspectPage } from './inspect.js';
import { getButton, chooseInMenu, openScreenById, openModel, runModel } from './shell.js';

const readCaseText = (name) => readFileSync(`test/cases/${name}.plab`, 'utf8');

const getTable = (page, name) => page.getByRole('table', { name, exact: true });
const getProcessButtons = (page, name) => getTable(page, name).getByRole('button');
const getExplanation = (page) =>
  page.getByRole('region', { name: 'Why this one?' }).getByRole('status').filter({ hasText: /[a-z]/ });
const getClock = (page) => page.getByLabel('Clock', { exact: true });
const clickStep = (page) => getButton(page.getByRole('main'), 'Step').click();

async function openStepScreen(page, app, text) {
  await openModel(page, app, text, 'case.plab');
  await openScreenById(page, 'step');
  await expect(getExplanation(page)).toContainText('Nothing has run yet');
}

/**
 * Each of `states` is an explanation and the processes in each of `tables`. Checks them stepping forward, then back.
 */
async function expectStepSequence(page, tables, states) {
  const expectState = async ([sentence, ...rows]) => {
    await expect(getExplanation(page)).toContainText(sentence);
    for (const [i, name] of tables.entries())
      await expect(getProcessButtons(page, name)).toHaveText(rows[i].match(/\S+/g) ?? []);
  };
  await expectState(states[0]);
  for (const moment of states.slice(1)) {
    await clickStep(page);
    await expectState(moment);
  }
  for (const moment of states.toReversed().slice(1)) {
    await getButton(page, 'Back').click();
    await expectState(moment);
  }
}

test('priority order is shown when stepping forward and back', async ({ page, app }) => {
  await openStepScreen(page, app, readCaseText('ordering/priorities'));
  await expectStepSequence(
    page,
    ['SAL', 'PSA', 'PST'],
    [
      ['Nothing has run yet', '', 'Job#2 Job#1 Job#3', 'Job#1 Job#2 Job#3'],
      ['Job#2 goes before Job#1: priority 3 against 1.', 'Job#2 Job#1 Job#3', '', 'Job#1 Job#2 Job#3'],
      ['Job#5 goes before Job#1: priority 9 against 1.', 'Job#5 Job#1 Job#3 Job#4', '', 'Job#1 Job#3 Job#4 Job#5'],
      ['Job#1 goes before Job#3: equal priority, scheduled earlier.', 'Job#1 Job#3 Job#4', '', 'Job#1 Job#3 Job#4'],
      ['Job#3 goes before Job#4: equal priority, scheduled earlier.', 'Job#3 Job#4', '', 'Job#3 Job#4'],
      ['Job#4 runs: nothing else is due now.', 'Job#4', '', 'Job#4'],
      ['The run ends at 5: nothing is scheduled.', '', '', ''],
    ],
  );
});

test('a passive event is shown when stepping forward and back', async ({ page, app }) => {
  await openStepScreen(page, app, readCaseText('ordering/passive-before-active'));
  await expectStepSequence(
    page,
    ['SAL', 'PSA', 'CT'],
    [
      ['Nothing has run yet', 'Waiter#1', 'Opener#1 Other#2 Other#1', ''],
      ['Waiter#1 runs', 'Waiter#1', 'Opener#1 Other#2 Other#1', ''],
      ['Opener#1 goes before Other#2: priority 2 against 1.', 'Opener#1 Other#2 Other#1', '', 'Waiter#1'],
      ['Other#2 goes before Waiter#1, whose condition holds', 'Other#2 Other#1', '', 'Waiter#1'],
      ['Waiter#1 goes before Other#1: its condition “open” holds', 'Other#1', '', 'Waiter#1'],
      ['Other#1 runs', 'Other#1', '', ''],
    ],
  );
  await getButton(page, 'Conflict').click();
  await page.keyboard.press('ArrowRight');
  await expect(getExplanation(page)).toContainText('Opener#1 goes before');
  await page.keyboard.press('ArrowRight');
  await expect(getTable(page, 'CT').locator('.changed')).toHaveText(['yes']);
  await page.keyboard.press('ArrowRight');
  await chooseInMenu(getButton(page, 'Name the tables as in'), 'Chernenkiy');
  await expect(page.getByRole('img', { name: 'The control program is at: АПУ' })).toBeVisible();
  await expect(getProcessButtons(page, 'КОС')).toHaveText(['Other#1']);
});

test('a selected process shows its next statement; breakpoints, watches and the timeline navigate the run', async ({
  page,
  app,
}) => {
  await openStepScreen(page, app, readCaseText('textbook/dump-trucks'));
  await page.getByLabel('To time').fill('12');
  await page.keyboard.press('Enter');
  await expect(getClock(page)).toHaveText('12');
  await getProcessButtons(page, 'PST').getByText('Truck#2').click();
  await expect(page.getByRole('button', { name: 'Truck#2', pressed: true })).toHaveCount(2);
  await expect(page.getByRole('group', { name: 'Truck#2' })).toContainText('no. 2 for Scale, behind Truck#3');
  const next = page.locator('[aria-current=step]');
  await expect(next).toContainText('weighings');

  await next.getByRole('button').click();
  await inspectPage(page, 'step-chosen');
  await page.getByRole('tab', { name: 'Text' }).click();
  await expect(page.locator('.cm-content .next')).toHaveText('weighings += 1');
  for (let i = 0; i < 2; i++) await getButton(page, 'Run to the next breakpoint').click();
  await expect(getExplanation(page)).toContainText('Stop: line 28 Truck#2 runs');
  await expect(getClock(page)).toHaveText('24');

  await getButton(page, 'Watches').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Scale.queu');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('queue');
  await page.getByRole('dialog').getByRole('textbox').fill('Scale.queue + Scale.busy');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Watches' })).toHaveText('Scale.queue + Scale.busy = 3');
  await page.keyboard.press('Escape');
  await inspectPage(page, 'step-text');

  await page.getByRole('slider').press('End');
  await expect(getExplanation(page)).toHaveText('The run ends at its horizon, 76.');
});

test.describe('in Russian, which has the longest labels', () => {
  test.use({ locale: 'ru' });

  test('the tables do not overflow with long times and numbers', async ({ page, app }) => {
    void app;
    await page.locator('[data-example=computer]').click();
    await page.getByRole('complementary').getByRole('button').first().click();
    await openScreenById(page, 'step');
    await page.getByLabel('До момента').fill('400000');
    await page.keyboard.press('Enter');
    await expect(getTable(page, 'МСП')).toContainText(/400\s\d{3},\d/);
    for (const name of ['МСП', 'ТСП']) {
      const panel = page.getByRole('group', { name, exact: true });
      expect(await panel.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), name).toBe(0);
    }
  });
});

test('playing stops at a condition', async ({ page, app }) => {
  await openStepScreen(page, app, readCaseText('textbook/dump-trucks'));
  await getButton(page, 'Breakpoints').click();
  await page.getByLabel('When a condition becomes true', { exact: true }).fill('trips == 3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText('trips == 3');
  await inspectPage(page, 'step-breakpoints');
  await page.keyboard.press('Escape');
  await page.getByLabel('Steps a second').selectOption({ label: '200 / s' });
  await getButton(page, 'Play').click();
  await expect(getExplanation(page)).toContainText('Stop: trips == 3');
  await expect(getClock(page)).toHaveText('36');
  await expect(getButton(page, 'Play')).toBeVisible();
});

test('a long seek shows its progress, and can be stopped', async ({ page, app }) => {
  await openStepScreen(page, app, 'run until 1e12\nprocess P { loop { hold 1 } }\nstart P');
  await getButton(page, 'To the end').click();
  await getButton(page, 'Pause').click();
  await expect(getButton(page, 'Play')).toBeVisible();
  await getButton(page, 'Back').click();
  await expect(getExplanation(page)).toHaveText('P#1 runs: nothing else is due now.');
  await expect(getClock(page)).not.toHaveText('0');
});

test('the hand table and the tracks seek to the clicked time, and the table is copied as HTML', async ({
  page,
  app,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openStepScreen(page, app, readCaseText('textbook/dump-trucks'));
  await page.getByRole('tab', { name: 'Hand table' }).click();
  await getButton(getTable(page, 'Hand table'), '36').click();
  await expect(getClock(page)).toHaveText('36');
  await expect(getTable(page, 'Hand table').locator('[aria-current]')).toContainText('prints “36 weighed 2”');
  await inspectPage(page, 'step-hand-table');
  await getButton(page, 'Copy as a table').click();
  const readClipboardHtml = async () => (await (await navigator.clipboard.read())[0].getType('text/html')).text();
  await expect(async () => expect((await page.evaluate(readClipboardHtml)).match(/prints/g)).toHaveLength(12)).toPass();

  // The run is 76 minutes long, and Truck#1, whose track follows those of three units, returns at 72.
  await page.getByRole('tab', { name: 'Tracks' }).click();
  const canvas = page.getByRole('img', { name: /^Tracks/ }).locator('canvas');
  await expect(async () => {
    const { width } = await getBoundingBox(canvas);
    await canvas.click({ position: { x: 144 + ((width - 158) * 72) / 76, y: 26 + 3.5 * 26 } });
    await expect(getExplanation(page)).toContainText('Truck#1 runs', { timeout: 1000 });
  }).toPass();
  await expect(getClock(page)).toHaveText('72');
  await inspectPage(page, 'step-tracks');
});

test('a stuck run opens at its deadlock, and a failed one at its statement', async ({ page, app }) => {
  const crossing = `resource A
resource B
process P { seize A; hold 1; seize B }
process Q { seize B; hold 1; seize A }
start P
start Q`;
  await openModel(page, app, crossing);
  await runModel(page);
  await getButton(page, 'Go to that moment').first().click();
  await expect(page.getByRole('group', { name: 'Deadlock' })).toHaveText(
    /P#1\s*→ waits for B, held by\s*Q#1\s*→ waits for A, held by\s*P#1/,
  );

  await openModel(page, app, 'var x = 0\nprocess P {\n  hold 2\n  x = 1 / x\n}\nstart P', 'failing.plab');
  await page.locator('[data-tour=run]').click();
  await getButton(page.getByRole('alert'), 'Go to that moment').click();
  await expect(getClock(page)).toHaveText('2');
  await expect(getExplanation(page)).toContainText('zero');
  await expect(page.locator('[aria-current=step]')).toContainText('1 / x');
  await inspectPage(page, 'step-failure');
});

test('a round of practice is checked, explained and scored', async ({ page, app }) => {
  await openModel(page, app, readCaseText('ordering/passive-before-active'), 'case.plab');
  await openScreenById(page, 'practice');
  const verdict = page.getByRole('main').locator('form').getByRole('status');
  const submitAnswer = async (time, order, expected) => {
    await getButton(page, time).click();
    for (const name of order) await page.getByRole('button', { name }).click();
    await getButton(page, 'Check').click();
    for (const text of expected) await expect(verdict).toContainText(text);
    if (order.length > 1) await inspectPage(page, 'practice-answered');
    await page.getByRole('button', { name: /Next question|Show the score/ }).click();
  };
  await submitAnswer('0', ['Waiter#1'], ['Right. The clock stays at 0', 'Right. Waiter#1 runs']);
  await submitAnswer(
    '1',
    ['Opener#1', 'Other#2', 'Other#1'],
    ['the clock moves to 1', 'Right. Opener#1 goes before Other#2'],
  );
  await submitAnswer(
    '1',
    ['Waiter#1'],
    ['Not so. Other#2 goes before Waiter#1, whose condition holds: priority 1 against 0.'],
  );
  await submitAnswer('1', ['Waiter#1'], ['Right. Waiter#1 goes before Other#1']);
  await submitAnswer('1', ['Other#1'], ['Right. Other#1 runs']);
  await expect(page.getByRole('heading', { name: '4 of 5 right' })).toBeVisible();
});

test('a long-running hand table request is cancelled, and stepping continues', async ({ page, app }) => {
  await openModel(page, app, 'run until 1e12\nprocess Tick { loop { hold 1 } }\nstart Tick');
  await openScreenById(page, 'step');
  await page.getByRole('tab', { name: 'Hand table' }).click();
  await page.getByRole('table').waitFor();
  await page.getByLabel('From time').fill('900000000000');
  await getButton(page, 'Cancel').click();
  await expect(getButton(page, 'Try again')).toBeVisible();
  await page.getByLabel('From time').fill('7');
  await expect(page.getByRole('table').getByRole('button').first()).toHaveText('7');
  await expect(getButton(page, 'Try again')).toBeHidden();
});
