import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';
import {
  addStep,
  selectOption,
  getDeclaration,
  addDeclaration,
  expectNoErrors,
  expectSaved,
  getField,
  fillFields,
  openTab,
  getStep,
} from './forms.js';
import { inspectPage } from './inspect.js';
import { getButton, chooseInMenu, openScreenById, getHeadlineValue, openModel, runModel } from './shell.js';

const SHOP = `// A shop
run until 100
resource Till // the only one

process Buyer() {
  // queue up
  seize Till
  hold 2 // pay
  release Till
}

source Door every 5 { start Buyer() }
`;

async function openInForms(page, app, text) {
  const path = await openModel(page, app, text, 'shop.plab');
  await openScreenById(page, 'model');
  return path;
}

test('renaming updates every reference, a name conflict is rejected, and both views share one undo history', async ({
  page,
  app,
}) => {
  const path = await openInForms(page, app, SHOP);
  await openTab(page, 'Resources');
  const name = getField(page, 'Name');
  await name.fill('Buyer');
  await expect(name).toHaveAttribute('aria-invalid', 'true');
  await name.fill('Cash desk');
  await name.press('Enter');
  await getField(page, 'Capacity').fill('2');
  await expectSaved(page, path, SHOP.replaceAll('Till', 'Cash_desk').replace(' // the', ' capacity 2 // the'));

  await openTab(page, 'Text');
  await page.locator('.cm-content').press('Control+z');
  await getButton(page, 'Undo').click();
  await expectSaved(page, path, SHOP);
});

test('an error is shown beside its field, and invalid input is preserved in quotes', async ({ page, app }) => {
  const path = await openInForms(page, app, SHOP);
  await getStep(page, 'Hold for').click();
  const value = getField(page, 'Value');
  await value.fill('');
  await value.pressSequentially('3 } // "');
  await expect(value).toHaveAttribute('aria-invalid', 'true');
  await expect(value).toHaveAccessibleDescription(/\w/);
  await expectSaved(page, path, SHOP.replace('hold 2', 'hold `3 } // "`'));

  await openTab(page, 'Resources');
  await page.locator('footer').getByRole('button').first().click();
  await expect(value).toBeFocused();
  await expect(value).toHaveValue('3 } // "');
  await value.fill('');
  await value.pressSequentially('1,5');
  await expect(value).toHaveValue('1,5');
  await expectSaved(page, path, SHOP.replace('hold 2', 'hold 1.5'));
});

test('a duration is picked as a distribution, and a name from those in scope', async ({ page, app }) => {
  const path = await openInForms(page, app, `param meanStay = 4\n${SHOP}`);
  await getStep(page, 'Hold for').click();
  await selectOption(page, 'Duration', 'exponential');
  await expect(page.getByRole('img', { name: /with mean 2$/ })).toBeVisible();
  await getField(page, 'Mean').fill('');
  await page.keyboard.type('mea\n');
  await expect(page.getByRole('img', { name: /with mean 4$/ })).toBeVisible();
  await page.keyboard.type(' * slow');
  await getButton(page, 'Create parameter slow').click();
  await expect(getField(getDeclaration(page, 'slow'), 'Value')).toBeFocused();
  await page.keyboard.type('2');
  const steps = SHOP.replace('hold 2', 'hold exponential(meanStay * slow)');
  await expectSaved(page, path, `param meanStay = 4\nparam slow = 2\n${steps}`);
});

test('steps are nested, moved, duplicated, dragged and deleted with their comments', async ({ page, app }) => {
  const path = await openInForms(page, app, SHOP);
  const withSteps = (...lines) => SHOP.replace(/(?<=Buyer\(\) \{\n)[^}]*/, lines.map((it) => `  ${it}\n`).join(''));
  await getStep(page, 'Seize').press('Insert');
  await page.keyboard.type('several\n');
  await expect(getField(page, 'Times')).toBeFocused();
  await page.keyboard.type('2\n');
  await getStep(page, 'Hold for').press('Alt+ArrowRight');
  await page.keyboard.press('Control+d');
  const repeated = ['repeat 2 {', '  hold 2 // pay', '  hold 2', '}'];
  await expectSaved(page, path, withSteps('// queue up', 'seize Till', ...repeated, 'release Till'));

  await page.keyboard.press('Delete');
  await getStep(page, 'Seize').dragTo(getStep(page, 'Hold for'));
  await getStep(page, 'Release').press('Alt+ArrowRight');
  const inside = ['// queue up', 'seize Till', 'hold 2 // pay', 'release Till'].map((line) => `  ${line}`);
  await expectSaved(page, path, withSteps('repeat 2 {', ...inside, '}'));
});

test('with a syntax error, the forms show the valid parts and change only the edited field', async ({ page, app }) => {
  const broken = SHOP.replace('seize Till', 'seize Till (');
  const path = await openInForms(page, app, broken);
  await expect(getStep(page, 'Not readable')).toBeVisible();
  await expect(getButton(page, 'Add a step')).toHaveCount(0);
  await getStep(page, 'Hold for').click();
  await getField(page, 'Value').fill('3');
  await expectSaved(page, path, broken.replace('hold 2', 'hold 3'));
  await getStep(page, 'Not readable').click();
  await getButton(page, 'Mend in the text').click();
  await expect(page.locator('.cm-content')).toContainText('seize Till (');
});

test('sources and initial activations are created in the state array form', async ({ page, app }) => {
  const types = 'run until 100\nprocess Car(size) {}\nprocess Van() {}\n';
  const path = await openInForms(page, app, types);
  await openTab(page, 'Arrivals');
  const road = await addDeclaration(page, 'Add an input flow', 'Road', { size: '2', 'Arrivals at most': '50' });
  await selectOption(road, 'Arrivals given by', 'intensity through the day');
  await fillFields(road, { 'Intensity in each period': '0,5; 2', 'Length of a period': '30' });
  await getButton(road, 'Another type').click();
  await fillFields(road, { Probability: '0,8' });
  await expect(road).toContainText('the rest: 0.2');
  await getButton(page, 'Add a first activation').click();
  const first = getDeclaration(page, '1');
  await selectOption(first, 'Process type', 'Van');
  await fillFields(first, { Moment: '5', 'How many': '3' });
  await expectNoErrors(page);
  const flow =
    'source Road rate [0.5, 2] per 30 limit 50 {\n  choose {\n    0.8: start Car(2)\n    else: start Van()\n  }\n}';
  await expectSaved(page, path, `${types}\nstart Van() at 5 times 3\n${flow}\n`);
});

test('variables, statistics, procedures and stop conditions created in forms give the expected result', async ({
  page,
  app,
}) => {
  await openInForms(page, app, 'process Job() {}\nstart Job()\n');
  await openTab(page, 'Variables');
  await addDeclaration(page, 'Add a variable', 'stock', { 'Initial value': '10' });
  await openTab(page, 'Statistics');
  await addDeclaration(page, 'Add a counter', 'made');
  await addDeclaration(page, 'Add a tally', 'Gap', { 'Histogram from': '0', 'Histogram to': '10', 'Bin width': '1' });
  await addDeclaration(page, 'Add a level', 'used', { Formula: '10 - stock' });
  await addDeclaration(page, 'Add an output', 'answer', { Formula: 'Gap.mean * 100 + made * 10 + used.max' });
  await openTab(page, 'Procedures');
  const twice = await addDeclaration(page, 'Add a function', 'twice');
  await getButton(twice, 'Parameter').click();
  await fillFields(twice, { Formula: '2 * x' });
  const make = await addDeclaration(page, 'Add a procedure', 'Make');
  await addStep(make, 'Hold for a time', { Value: 'twice(1.5)' });
  await addStep(make, 'Count one more');
  await selectOption(await addStep(make, 'Change a variable', { What: 'stock', Value: '2' }), 'How', 'decrease by');
  await addStep(make, 'Record the gap between events');
  await openTab(page, 'Processes');
  const job = getDeclaration(page, 'Job');
  await addStep(job, 'Repeat forever');
  await addStep(job, 'Call a procedure', {}, 0);
  await openTab(page, 'Run settings');
  await getButton(page, 'Add a stop condition').click();
  await fillFields(page, { 'Stop when': 'made >= 4' });
  await expectNoErrors(page);

  // Four items are made, 3 time units apart, using 8 units of stock.
  await runModel(page);
  await expect(getHeadlineValue(page, 'answer')).toContainText('348');
});

test('a declaration is duplicated under a new name, moved and deleted', async ({ page, app }) => {
  const path = await openInForms(page, app, 'resource A capacity 2\nresource B\n');
  await openTab(page, 'Resources');
  await chooseInMenu(getButton(page, 'Actions for A'), 'Duplicate');
  await chooseInMenu(getButton(page, 'Actions for A2'), 'Move down');
  await chooseInMenu(getButton(page, 'Actions for A'), 'Delete');
  await expectSaved(page, path, 'resource B\nresource A2 capacity 2\n');
});

test('only rows near the viewport are rendered, and an off-screen error can be revealed', async ({ page, app }) => {
  await openInForms(page, app, `process Long() {\n${'  hold 1\n'.repeat(2000)}  hold missing\n}\nstart Long()\n`);
  await expect(getStep(page, 'Hold for').first()).toBeVisible();
  expect(await getStep(page, 'Hold for').count()).toBeLessThan(150);
  await page.locator('footer').getByRole('button').first().click();
  await expect(getField(page, 'Value')).toHaveValue('missing');
  await expect(getField(page, 'Value')).toBeInViewport();

  await openModel(page, app, Array.from({ length: 200 }, (_, i) => `resource R${i}`).join('\n'), 'many.plab');
  await openTab(page, 'Resources');
  await expect(getDeclaration(page, 'R5')).toBeAttached();
  await expect(getDeclaration(page, 'R100')).not.toBeAttached();
});

for (const [locale, colorScheme] of [
  ['en-US', 'light'],
  ['uk-UA', 'dark'],
  ['ru-RU', 'light'],
]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test('every form is translated, fits its width and passes axe', async ({ page, app }) => {
      await openInForms(page, app, readFileSync('test/engine/frontends/plab/edits/every-form.plab', 'utf8'));
      const main = page.getByRole('main');
      await main.locator('button[data-heading][aria-expanded]:not([aria-haspopup])').nth(1).click();
      await inspectPage(page, `forms-${locale}-step`);
      await main.locator('button[data-heading]:not([aria-expanded])').first().click();
      await inspectPage(page, `forms-${locale}-menu`);
      await page.keyboard.press('Escape');
      // Tab 4 is Declarations, whose nested tabs follow the eight top-level ones.
      for (const tab of [0, 2, 3, 4, 9, 10, 11, 5]) {
        await main.getByRole('tab').nth(tab).click();
        await inspectPage(page, `forms-${locale}-${tab}`);
      }
    });
  });
}
