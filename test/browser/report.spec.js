import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BANK } from '../main/experiments/bank.js';
import { expect, test } from './fixtures.js';
import { inspectPage } from './inspect.js';
import { getButton, openScreenById, pickFile } from './shell.js';

const CONCLUSIONS = 'Three tellers <b>suffice</b>.<img src=x onerror=alert(1)>';

test('a report is composed, survives a restart and the deletion of its run, and is saved', async ({ page, app }) => {
  const openTab = (name) => page.getByRole('tab', { name, exact: true }).click();
  const preview = page.frameLocator('iframe').locator('body');
  const sections = page.getByRole('list', { name: 'Sections' }).getByRole('listitem');
  await app.call('runs/start', { text: `// Size the bank.\n${BANK}`, overrides: { replications: 2 } });
  await openScreenById(page, 'report');
  await getButton(page, 'Add the latest results').click();
  await expect(preview).toContainText('Size the bank.');

  await openTab('Sections');
  await sections.filter({ hasText: 'Conclusions' }).dragTo(sections.filter({ hasText: 'Results' }));
  await page.getByRole('checkbox', { name: 'Task' }).press('Alt+ArrowDown');
  await expect(sections.nth(3)).toHaveText('Task');
  await inspectPage(page, 'report-sections');
  await openTab('Title page');
  await page.getByLabel('Student').fill('O. Student');
  await openTab('Text');
  await expect(page.getByLabel('Task', { exact: true })).toHaveValue('Size the bank.');
  await page.getByLabel('Conclusions').fill(CONCLUSIONS);
  await expect(preview).toContainText(CONCLUSIONS);

  await app.call('runs/delete', { ids: [1] });
  await app.restart();
  await openScreenById(page, 'report');
  await expect(page.getByText('because the results were deleted: Run 1.')).toBeVisible();
  await getButton(page, 'Bring back').click();
  await expect(preview).toContainText(CONCLUSIONS);
  await getButton(page, 'New report').click();
  await getButton(page.getByRole('status'), 'Undo').click();
  await getButton(page, 'Save HTML').click();
  await pickFile(page, 'bank.html');
  await expect(page.getByText('Saved bank.html')).toBeVisible();
  expect(readFileSync(join(app.home, 'bank.html'), 'utf8')).toMatch(
    /O\. Student.*id="section-conclusions".*Three tellers &#60;b&#62;suffice.*id="section-results"/s,
  );
});
