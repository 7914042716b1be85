import { expect, test } from './fixtures.js';
import { expectNoErrors, getDeclaration, getField, openTab } from './forms.js';
import { getButton, openModel, openScreenById, runModel } from './shell.js';

const OVERLOADED = `resource Till
resource Desk
process Client { use Desk for exponential(2) }
source Door every exponential(1) { start Client }
`;

test('a message names a field, and its button makes the fix or goes to the field', async ({ page, app }) => {
  await openModel(page, app, OVERLOADED);
  await openScreenById(page, 'model');
  const main = page.getByRole('main');
  await openTab(page, 'Text');
  await expect(main).toContainText('Add run until t');
  await openTab(page, 'Arrivals');
  await expect(getDeclaration(page, 'Door')).toContainText('Fill in “Run until” on the tab “Run settings”');

  await getButton(page, 'Set “Run until” to 1000').click();
  await expectNoErrors(page);
  await page.keyboard.press('Control+z');
  await getButton(page, 'Go to “Run until”').click();
  await expect(getField(page, 'Run until')).toBeFocused();
  await page.keyboard.type('2000');
  await expectNoErrors(page);

  await runModel(page);
  await getButton(page, 'Go to “Capacity”').click();
  await expect(getField(getDeclaration(page, 'Desk'), 'Capacity')).toBeFocused();
});
