import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { getBoundingBox, getCentre, waitForNetLayout } from './geometry.js';
import { inspectPage } from './inspect.js';
import { getButton, chooseInMenu, openScreenById, openModel, pickFile, runModel } from './shell.js';

const readExample = (name) => readFileSync(`resources/examples/net-${name}/model.plab`, 'utf8');
const getShape = (page, name) => page.locator(`.svelte-flow__node[aria-label$=" ${name}"]`);
const getPropertiesForm = (page) => page.getByRole('region', { name: 'Properties' });
const getToolbar = (page) => page.getByRole('group', { name: 'Tools of the drawing' });
const getTableRows = (page, title) => page.getByRole('table', { name: title }).locator('tbody tr');

async function openNet(page, app, text) {
  const path = await openModel(page, app, text, 'Lab.plab');
  await openScreenById(page, 'model');
  await page.getByRole('tab', { name: 'E-net' }).click();
  return path;
}

/** Requires the new shape's name field to have focus. */
async function enterShapeName(page, name) {
  await expect(getPropertiesForm(page).getByLabel('Name')).toBeFocused();
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
  await expect(getShape(page, name)).toBeVisible();
}

async function drawArc(page, from, to) {
  await waitForNetLayout(page);
  await getShape(page, from).hover();
  await getShape(page, from).locator('.source').hover();
  await page.mouse.down();
  const { x, y } = await getCentre(getShape(page, to));
  await page.mouse.move(x, y, { steps: 5 });
  await page.mouse.up();
}

async function expectSaved(page, path, text) {
  await page.keyboard.press('Control+s');
  await expect.poll(() => readFileSync(path, 'utf8')).toContain(text);
}

test('a net is drawn from scratch, stepped and run', async ({ page, app }) => {
  const path = await openNet(page, app, 'run until 12\n');
  await getButton(page, 'Add a transition').click();
  await enterShapeName(page, 'Make');
  await getButton(getToolbar(page), 'Place').click();
  await enterShapeName(page, 'Part');
  await chooseInMenu(getButton(getToolbar(page), 'Transition'), 'T: simple');
  await enterShapeName(page, 'Work');
  await getPropertiesForm(page).getByRole('group', { name: 'Delay' }).getByLabel('Value').fill('3');
  await drawArc(page, 'Make', 'Part');
  await drawArc(page, 'Part', 'Work');
  await expectSaved(page, path, 'transition Make type T to Part delay 1\ntransition Work type T from Part delay 3');

  // The token stays in Part through the work, so a cycle is 1 of making and 3 of work.
  await openScreenById(page, 'step');
  await expect(getTableRows(page, 'S: running')).toHaveText([/Make\s*1\s*1/]);
  const step = getButton(page.getByRole('main'), 'Step');
  await getShape(page, 'Part').click();
  await step.click();
  await expect(getTableRows(page, 'S: running')).toHaveCount(0);
  await page.getByRole('main').getByText('Statement', { exact: true }).click();
  await step.click();
  await expect(getTableRows(page, 'S: running')).toHaveText([/Work\s*4\s*3/]);
  await expect(getTableRows(page, 'Tokens in Part')).toHaveCount(1);
  await expect(getShape(page, 'Work')).toContainText('3 left');
  await inspectPage(page, 'net-stepped');
  await getButton(page, 'Back').click();
  await expect(getTableRows(page, 'Tokens in Part')).toHaveCount(0);

  await runModel(page);
  await expect(getShape(page, 'Work')).toContainText('75 %');
  await expect(getShape(page, 'Make')).toContainText('25 %');
  await expect(getShape(page, 'Part')).toContainText('0.75');
  await chooseInMenu(
    page.getByRole('group', { name: 'Drawing of the net' }).getByRole('button', { name: 'Export the drawing' }),
    'PNG',
  );
  await pickFile(page, 'net.png');
  await expect.poll(() => existsSync(join(app.home, 'net.png'))).toBe(true);
  expect(readFileSync(join(app.home, 'net.png')).toString('latin1', 1, 4)).toBe('PNG');
});

test('the keyboard connects, moves, renames, deletes and undoes, and an error is marked', async ({ page, app }) => {
  const path = await openNet(page, app, readExample('two-lines'));
  await getShape(page, 'Refused').focus();
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Control+a');
  await enterShapeName(page, 'Busy');
  await expectSaved(page, path, 'to Line1, Line2, Busy');
  expect(readFileSync(path, 'utf8')).toMatch(/^place Busy \/\/ @\(\d+, \d+\)$/m);

  await getShape(page, 'Lose').focus();
  await getButton(getPropertiesForm(page), 'Add an input').press('Enter');
  await page.getByRole('menuitem', { name: 'Line1' }).press('Enter');
  await expect(getShape(page, 'Lose')).toContainText('⚠');
  await expect(getPropertiesForm(page).getByLabel('Input 2', { exact: true })).toHaveAttribute('aria-invalid', 'true');
  await inspectPage(page, 'net-error');
  await page.keyboard.press('Control+z');
  await expect(getShape(page, 'Lose')).not.toContainText('⚠');

  await getShape(page, 'Ended2').focus();
  await page.keyboard.press('Delete');
  await expectSaved(page, path, 'transition HangUp type Y from Ended1\n');
});

test('a segment is drawn, attached twice and linked', async ({ page, app }) => {
  const path = await openNet(page, app, 'run until 12\n');
  await chooseInMenu(getButton(getToolbar(page), 'Segment'), 'New segment');
  for (const name of ['Inbox', 'Outbox']) {
    await getButton(getToolbar(page), 'Queue').click();
    await enterShapeName(page, name);
  }
  await drawArc(page, 'Inbox', 'Outbox');
  await getButton(page, 'Whole model').click();
  for (const name of ['A', 'B']) {
    await chooseInMenu(getButton(getToolbar(page), 'Segment'), 'Attach a copy of Segment1');
    await enterShapeName(page, name);
  }
  await drawArc(page, 'A', 'B');
  await expectSaved(page, path, 'attach Segment1 as A\nattach Segment1 as B\nlink A.Outbox to B.Inbox');
  await waitForNetLayout(page);
  await getShape(page, 'A').dblclick();
  await getButton(page, 'Whole model').click();
  await getShape(page, 'B').press('Enter');
  await expect(page.getByRole('group', { name: 'Drawing of the net' })).toBeFocused();
  await expect(getShape(page, 'T1')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Copies of segments' }).locator('[aria-current=true]')).toHaveText(
    /B\s+Segment1/,
  );
});

test('a net too large to draw shows a notice', async ({ page, app }) => {
  const stages = Array.from({ length: 10_000 }, (_, i) => `place P${i}\ntransition T${i} type T from P${i} delay 1`);
  await openNet(page, app, stages.join('\n'));
  await expect(page.getByRole('heading', { name: 'Too large to draw' })).toBeVisible();
});

test('a large net scrolls to a distant transition, and a dragged shape keeps its position', async ({ page, app }) => {
  const stages = Array.from({ length: 300 }, (_, i) => `place P${i}\ntransition T${i} from P${i} to P${(i + 1) % 300}`);
  const path = await openNet(page, app, stages.join('\n'));
  await page.getByLabel('Selected', { exact: true }).focus();
  await page.getByLabel('Selected', { exact: true }).selectOption('Transition T280');
  await expect(getShape(page, 'T280')).toBeInViewport();
  const { x, y } = await getBoundingBox(getShape(page, 'T280'));
  await page.mouse.move(x + 4, y + 4);
  await page.mouse.down();
  await page.mouse.move(x + 4, y + 44, { steps: 8 });
  await page.mouse.up();
  await expectSaved(page, path, 'from P280 to P281 // @(');
  await expect.poll(async () => (await getBoundingBox(getShape(page, 'T280'))).y).toBeGreaterThan(y + 20);
});

test('playback animates tokens along arcs, and pauses at a firing-count breakpoint', async ({ page, app }) => {
  await openModel(page, app, 'run until 99\nplace Q queue\ntransition Make to Q delay 1');
  await openScreenById(page, 'step');
  await getButton(page, 'Breakpoints').click();
  await page.getByLabel('At an interval of firings', { exact: true }).fill('3');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await getShape(page, 'Q').waitFor();
  await page.evaluate(() =>
    document.addEventListener('animationstart', ({ target }) => (window.flown = target.tagName)),
  );
  await getButton(page, 'Play').click();
  await expect.poll(() => page.evaluate(() => window.flown)).toBe('circle');
  await expect(getButton(page, 'Play')).toBeVisible();
  await expect(getShape(page, 'Q').locator('title')).toHaveText('Tokens: 3');
});

test('playback pauses at a time-interval breakpoint', async ({ page, app }) => {
  await openModel(page, app, 'run until 99\nplace Q queue\ntransition Make to Q delay 2');
  await openScreenById(page, 'step');
  await getButton(page, 'Breakpoints').click();
  await page.getByLabel('At an interval of model time', { exact: true }).fill('5');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  // It fires at 2, 4, 6, 8 and 10; the clock first reaches or passes 5 at 6, and 10 at 10.
  for (const tokens of [2, 4]) {
    await getButton(page, 'Play').click();
    await expect(getShape(page, 'Q').locator('title')).toHaveText(`Tokens: ${tokens}`);
    await expect(getButton(page, 'Play')).toBeVisible();
    await expect(getShape(page, 'Q').locator('title')).toHaveText(`Tokens: ${tokens}`);
  }
});

const TWO_COPIES = `run until 6
segment Cell(d) { place Q queue; transition Make to Q delay d }
attach Cell(2) as A
attach Cell(3) as B
transition Tick delay 5`;

test('the trace is filtered to the selected transitions and copies', async ({ page, app }) => {
  await openModel(page, app, TWO_COPIES, 'Lab.plab');
  await openScreenById(page, 'step');
  await page.getByRole('tab', { name: 'Hand table' }).click();
  await getButton(page, 'Show only…').click();
  await page.getByRole('checkbox', { name: 'B', exact: true }).check();
  await page.getByRole('checkbox', { name: 'Tick' }).check();
  await inspectPage(page, 'net-traced');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('main').locator('tbody tr')).toHaveText([
    /^\s*3\D.*B\.Make: .*B\.Q \(0\)/s,
    /^\s*5\D.*Tick: /s,
    /^\s*6\D.*B\.Make: .*B\.Q \(1\)/s,
  ]);
  await expect(page.getByRole('main')).not.toContainText('A.Make: ');
});

test('a long list of running transitions can be expanded', async ({ page, app }) => {
  const transitions = Array.from({ length: 12 }, (_, i) => `transition T${i + 1} delay ${i + 1}`);
  await openModel(page, app, ['run until 99', ...transitions].join('\n'));
  await openScreenById(page, 'step');
  await expect(getTableRows(page, 'S: running')).toHaveCount(8);
  await getButton(page, 'and 4 more').click();
  await expect(getTableRows(page, 'S: running').last()).toHaveText(/T12\s*12\s*12/);
  await getButton(page, 'Show fewer').click();
  await expect(getTableRows(page, 'S: running')).toHaveCount(8);
});
