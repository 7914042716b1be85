import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.js';
import { getButton, openScreenById, openModel } from './shell.js';

const BANK = `run until 100
resource Teller
process Customer {
  use Teller for exponential(2)
}
source Door every 3 { start Customer }
output load = Teller.utilization
`;

async function openText(page, app, text) {
  await openModel(page, app, text);
  await openScreenById(page, 'model');
  await page.getByRole('tab', { name: 'Text' }).click();
  const editor = page.getByRole('textbox', { name: 'The model’s text' });
  await editor.focus();
  return editor;
}

const getLine = (editor, number) => editor.locator('.cm-line').nth(number - 1);

async function moveToLineEnd(page, editor, number) {
  await getLine(editor, number).click();
  await page.keyboard.press('End');
}

test('an error is marked while typing, fixed with a click, and undone through the shared history', async ({
  page,
  app,
}) => {
  const editor = await openText(page, app, BANK);
  await moveToLineEnd(page, editor, 4);
  await page.keyboard.type('\nhold 2,5');
  await expect(getLine(editor, 5)).toHaveText('  hold 2,5');
  await editor.locator('.cm-lintRange-error').hover();
  await expect(page.locator('.cm-diagnostic')).toContainText('write 2.5 instead of 2,5');
  await page.getByRole('button', { name: 'Change to “2.5”' }).click();
  await expect(getLine(editor, 5)).toHaveText('  hold 2.5');
  await expect(editor.locator('.cm-lintRange-error')).toHaveCount(0);
  await getButton(page, 'Undo').click();
  await expect(getLine(editor, 5)).toHaveText('  hold 2,5');
  await moveToLineEnd(page, editor, 5);
  await page.keyboard.press('Control+.');
  await expect(getLine(editor, 5)).toHaveText('  hold 2.5');
});

test('completion offers keywords, names and members', async ({ page, app }) => {
  const editor = await openText(page, app, BANK);
  await moveToLineEnd(page, editor, 4);
  const options = page.getByRole('listbox', { name: 'Completions' });
  for (const [typed, expected] of [
    ['\npri', 'print'],
    [' Tel', 'Teller'],
    ['.qu', 'queue'],
    ['\nTeller.cap', 'capacity'],
  ]) {
    await page.keyboard.type(typed);
    await options.getByRole('option').filter({ hasText: expected }).first().click();
  }
  await expect(getLine(editor, 5)).toHaveText('  print Teller.queue');
  await expect(getLine(editor, 6)).toHaveText('  Teller.capacity');
  await page.keyboard.type(' = 1\nexit');
  await expect(options.getByRole('option', { selected: true })).toHaveText('exit');
  await page.keyboard.type('\n5');
  await expect(getLine(editor, 8)).toHaveText('  5');
});

test('help on hover, going to a definition, and renaming', async ({ page, app }) => {
  const editor = await openText(page, app, BANK);
  await editor.getByText('exponential').hover();
  await expect(page.locator('.cm-help')).toContainText('by its mean');
  await moveToLineEnd(page, editor, 7);
  await page.keyboard.press('Control+ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('F12');
  await expect(editor.locator('.cm-activeLine')).toHaveText('resource Teller');
  await page.keyboard.press('F2');
  await page.getByLabel('New name').fill('Door');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('already means something else');
  await page.getByLabel('New name').fill('Каса');
  await page.keyboard.press('Enter');
  await expect(editor.locator('.cm-line')).toHaveText(BANK.replaceAll('Teller', 'Каса').split('\n'));
  await expect(editor).toBeFocused();
});

test('the text view formats, does not trap focus, and passes axe', async ({ page, app }) => {
  const editor = await openText(page, app, 'PROCESS P{\nHOLD 1+2}');
  await getButton(page, 'Format').click();
  await expect
    .poll(() => editor.locator('.cm-line').allTextContents())
    .toEqual(['process P {', '  hold 1 + 2', '}', '']);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(editor).not.toBeFocused();
  expect((await new AxeBuilder({ page }).include('.text-view').analyze()).violations).toEqual([]);
});
