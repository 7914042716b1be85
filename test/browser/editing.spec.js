// Tests that edits apply to the correct model, using real pointer and keyboard input.
import { writeFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';
import { addStep, selectOption, getDeclaration, expectSaved, getField, openTab, getStep } from './forms.js';
import { getBoundingBox, getCentre, waitForNetLayout } from './geometry.js';
import { inspectPage } from './inspect.js';
import { getButton, chooseInMenu, openScreenById, openModel, runModel } from './shell.js';

const BANK = `model "Bank"
run until 100
param svc = 2.5
resource Desk
process Client() {
  use Desk for exponential(svc)
}
source Door every 5 { start Client() }
`;
const SHOP = BANK.replace('Bank', 'Shop');

const findToast = (page, text) => page.getByRole('status').filter({ hasText: text });

/** Holds the button down as long as a person does, so that a layout shift on `mousedown` would lose the click. */
const clickSlowly = (locator) => locator.click({ delay: 120 });

async function openProcesses(page, app, text, name) {
  const path = await openModel(page, app, text, name);
  await openTab(page, 'Processes');
  return path;
}

async function openUseStep(page) {
  await getStep(page, 'Desk').click();
  return page.getByRole('group', { name: 'Duration' });
}

test('a toast undoes its own edit, and never a later one or another model’s', async ({ page, app }) => {
  const path = await openProcesses(page, app, BANK);
  async function applyAdvice() {
    await runModel(page);
    await page.getByRole('button', { name: /^Run \d+ replications/ }).click();
    await expect(page.getByRole('banner')).toContainText('Not saved');
    return getButton(findToast(page, 'run settings were changed').last(), 'Undo');
  }
  await (await applyAdvice()).click();
  await expect(page.getByRole('banner')).not.toContainText('Not saved');

  const undoButton = await applyAdvice();
  await openScreenById(page, 'model');
  const duration = await openUseStep(page);
  await expect(undoButton).toBeVisible();
  await selectOption(duration, 'Duration', 'Erlang');
  await expect(undoButton).toHaveCount(0, { timeout: 1000 });

  await page.keyboard.press('Control+s');
  await expect(page.getByRole('banner')).not.toContainText('Not saved');
  writeFileSync(path, SHOP);
  await expect(getButton(findToast(page, 'model.plab'), 'Undo')).toBeVisible();
  await page.keyboard.press('Control+n');
  await expect(getButton(findToast(page, 'model.plab'), 'Undo')).toHaveCount(0, { timeout: 1000 });
});

test('Ctrl+Z in the manual’s search and in Find acts on that field alone', async ({ page, app }) => {
  const path = await openProcesses(page, app, BANK);
  const mean = (await openUseStep(page)).getByRole('textbox');
  await mean.click();
  await page.keyboard.press('End');
  await page.keyboard.type(' * 2');
  const edited = BANK.replace('(svc)', '(svc * 2)');
  async function typeAndUndo(searchField) {
    await searchField.click();
    await page.keyboard.type('queue');
    // More presses than the field has undo steps.
    for (let count = 0; count < 10; count++) await page.keyboard.press('Control+z');
    await expect(searchField).toHaveValue('');
    await expectSaved(page, path, edited);
  }
  await page.keyboard.press('F1');
  await typeAndUndo(page.getByRole('searchbox'));
  await page.keyboard.press('F1');

  await openTab(page, 'Text');
  await page.locator('.cm-line').last().click();
  await page.keyboard.type('//');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await getButton(page, 'Find').click();
  await typeAndUndo(page.locator('.cm-search').getByRole('textbox').first());

  await openTab(page, 'Processes');
  await mean.click();
  for (let count = 0; count < 10; count++) await page.keyboard.press('Control+z');
  await expectSaved(page, path, BANK);
});

test('changing the distribution keeps the parameter, and the click after typing one is not lost', async ({
  page,
  app,
}) => {
  const path = await openProcesses(page, app, BANK);
  const duration = await openUseStep(page);
  await selectOption(duration, 'Duration', 'Erlang');
  await expectSaved(page, path, BANK.replace('exponential(svc)', 'erlang(2, svc)'));

  await duration.getByRole('combobox').selectOption('value');
  await getField(duration, 'Value').fill('triangular(1, svc, 9)');
  await clickSlowly(page.getByRole('checkbox').first());
  await expectSaved(page, path, BANK.replace('for exponential(svc)', 'preempt for triangular(1, svc, 9)'));
});

test('F5 commits a pending name before running, or keeps focus on an invalid one', async ({ page, app }) => {
  await openProcesses(page, app, BANK);
  const name = getField(getDeclaration(page, 'Client'), 'Name');
  await name.click({ clickCount: 3 });
  await page.keyboard.type('Desk');
  await page.keyboard.press('F5');
  await expect(name).toHaveAttribute('aria-invalid', 'true');
  await expect(name).toBeFocused();

  await name.click({ clickCount: 3 });
  await page.keyboard.type('Visitor');
  await page.keyboard.press('F5');
  await expect(page.locator('[data-metric^="Visitor."]').first()).toBeVisible();
  await expect(page.getByText('The model has changed')).toHaveCount(0);
});

test('the click after typing a name is not lost', async ({ page, app }) => {
  await openProcesses(page, app, BANK);
  await getField(getDeclaration(page, 'Client'), 'Name').click({ clickCount: 3 });
  await page.keyboard.type('Regular client');
  await clickSlowly(getButton(page, 'Parameter'));
  await expect(getDeclaration(page, 'Regular_client').locator('input:focus')).toHaveValue('x');
});

test('Results marks a run that was not made from the open model', async ({ page, app }) => {
  await openModel(page, app, BANK, 'bank.plab');
  await runModel(page);
  await expect(page.getByText('not made from the open model')).toHaveCount(0);
  await openModel(page, app, SHOP, 'shop.plab');
  await openScreenById(page, 'results');
  await expect(page.getByText('No results yet')).toBeVisible();

  await getButton(page, 'Saved runs').last().click();
  await page.getByRole('main').getByText('Bank').last().click();
  await expect(page.getByRole('heading', { name: 'Bank' })).toBeVisible();
  await expect(page.getByText('not made from the open model, “Shop”')).toBeVisible();
  await inspectPage(page, 'results-of-other-model');
});

test('the quick-fix buttons of a new Use step respond to clicks', async ({ page, app }) => {
  const path = await openProcesses(page, app, 'run until 10\nprocess Client() {}\n', 'Lab.plab');
  const form = await addStep(getDeclaration(page, 'Client'), 'Use a resource for a time');
  await page.keyboard.type('Teller');
  const createButton = getButton(form, 'Create resource Teller');
  await createButton.waitFor();
  await inspectPage(page, 'create-resource');
  await clickSlowly(createButton);
  await expect(createButton).toHaveCount(0);
  await expectSaved(page, path, 'run until 10\n\nresource Teller\nprocess Client() {\n  use Teller for ``\n}\n');
});

test('on Priorities, the click after typing a number is not lost', async ({ page, app }) => {
  const text = 'param high = 5\nprocess A() priority high {}\nprocess B() priority 2 {}\nprocess C() {}\n';
  const path = await openModel(page, app, text);
  await openTab(page, 'Priorities');
  await getField(page, 'Priority of C').click();
  await page.keyboard.type('9');
  await clickSlowly(getButton(page, 'Raise B'));
  await expectSaved(
    page,
    path,
    'param high = 5\nprocess A() priority 2 {}\nprocess B() priority high {}\nprocess C() priority 9 {}\n',
  );
  const rows = page.getByRole('list', { name: /^Order in/ }).getByRole('listitem');
  await expect(rows).toHaveText([/^\s*C/, /^\s*B/, /^\s*A/]);

  await getField(page, 'Priority of A').click({ clickCount: 3 });
  await page.keyboard.type('20');
  await clickSlowly(getField(page, 'Priority of C'));
  await expect(rows).toHaveText([/^\s*A/, /^\s*C/, /^\s*B/]);
  await expect(getField(page, 'Priority of C')).toBeFocused();
});

test('a net drawn from scratch stays entirely in the viewport', async ({ page, app }) => {
  await openModel(page, app, 'run until 12\n');
  await openTab(page, 'E-net');
  // The text view narrows the canvas, so that a short chain overflows it.
  await page.getByRole('main').getByRole('button', { name: /text/i, pressed: false }).click();
  const tools = page.getByRole('group', { name: 'Tools of the drawing' });
  const shapes = page.locator('.svelte-flow__node');
  async function expectAllInView(count) {
    await expect(shapes).toHaveCount(count);
    await waitForNetLayout(page);
    for (const shape of await shapes.all()) await expect(shape).toBeInViewport({ ratio: 0.99, timeout: 5000 });
  }
  async function dragToPoint(source, { x, y }) {
    await source.hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 4 });
    await page.mouse.up();
  }
  await getButton(page, 'Add a transition').click();
  for (let count = 2; count <= 7; count++) {
    await chooseInMenu(getButton(tools, 'Transition'), 'T: simple');
    await expectAllInView(count);
  }
  const transitions = page.locator('.svelte-flow__node[aria-label^="Transition"]');
  /** An arc between two transitions adds a place. */
  async function connectToNext(index) {
    await waitForNetLayout(page);
    const target = await getCentre(transitions.nth(index + 1));
    await transitions.nth(index).hover();
    await dragToPoint(transitions.nth(index).locator('.source'), target);
  }
  for (let index = 0; index < 6; index++) await connectToNext(index);
  await expectAllInView(13);

  // Moving a shape does not pin the viewport.
  const { x, y } = await getBoundingBox(shapes.first());
  await dragToPoint(shapes.first(), { x: x + 30, y: y - 10 });
  await chooseInMenu(getButton(tools, 'Transition'), 'T: simple');
  await connectToNext(6);
  await expectAllInView(15);

  // A viewport that the user has zoomed is not refitted.
  await getButton(page, 'Zoom in').click();
  await getButton(page, 'Zoom in').click();
  const { width } = await getBoundingBox(transitions.nth(3));
  await transitions.nth(3).click();
  await getField(page, 'Priority').fill('2');
  expect((await getBoundingBox(transitions.nth(3))).width).toBeCloseTo(width);
});
