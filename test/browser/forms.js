// Locators and actions for the forms of the Model screen.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { getButton } from './shell.js';

const DECLARATION_TABS = ['Resources', 'Variables', 'Statistics', 'Procedures'];

/** Opens the tab `name`, through the Declarations tab if that contains it. */
export async function openTab(page, name) {
  const tab = page.getByRole('tab', { name });
  if (DECLARATION_TABS.includes(name)) {
    const parentTab = page.getByRole('tab', { name: 'Declarations' });
    await tab.or(parentTab).first().waitFor();
    if (!(await tab.isVisible())) await parentTab.click();
  }
  await tab.click();
}

export const getField = (scope, name) => scope.getByRole('textbox', { name, exact: true });
export const selectOption = (scope, name, label) =>
  scope.getByRole('combobox', { name, exact: true }).selectOption({ label });

/** Returns the row of the declaration `name`. */
export const getDeclaration = (page, name) => page.getByRole('group', { name, exact: true });

/** Returns the heading button, containing `text`, that expands and collapses a step. */
export const getStep = (scope, text) => scope.locator('button[data-heading]').filter({ hasText: text });

export async function fillFields(scope, values) {
  for (const [name, value] of Object.entries(values)) await getField(scope, name).fill(value);
}

/** Clicks the button `buttonName`, enters `name` and `values`, and returns the new row. */
export async function addDeclaration(page, buttonName, name, values = {}) {
  await getButton(page, buttonName).click();
  await expect(page.locator('input:focus')).toHaveAccessibleName('Name');
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
  const row = getDeclaration(page, name);
  await fillFields(row, values);
  return row;
}

/** Appends a step to the algorithm of `owner`, or to its nested block at index `block`. Returns the step's form. */
export async function addStep(owner, kind, values = {}, block) {
  await (
    block === undefined ? getButton(owner, 'Add a step') : getButton(owner, 'Add a step inside').nth(block)
  ).click();
  await owner.page().getByRole('option', { name: kind, exact: true }).click();
  const form = owner.locator('[data-line]').filter({ has: owner.page().locator('[data-heading][aria-expanded=true]') });
  await fillFields(form, values);
  return form;
}

export const expectNoErrors = (page) => expect(page.getByRole('main')).toContainText('No errors');

/** Retries saving until the file at `path` equals `text`. */
export async function expectSaved(page, path, text) {
  await expect(async () => {
    await page.keyboard.press('Control+s');
    expect(readFileSync(path, 'utf8')).toBe(text);
  }).toPass({ timeout: 20_000 });
}
