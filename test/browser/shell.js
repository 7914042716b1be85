// Locators and actions for the application shell, shared by all screen tests.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

export const getButton = (scope, name) => scope.getByRole('button', { name, exact: true });

const PARENT_SCREENS = { data: 'model', practice: 'step', runs: 'results', compare: 'results' };

/**
 * Opens `screen`, through its parent if the navigation bar does not list it yet. `screen` is a directory name, so this
 * works in any language. `what-if` opens that tab of the Experiments screen.
 */
export async function openScreenById(page, screen) {
  if (screen === 'what-if') {
    await openScreenById(page, 'experiments');
    await page.locator('[role=tab][id$=-what-if]').click();
    return;
  }
  const button = page.locator(`[data-screen=${screen}]`);
  await page.locator('[data-screen][aria-current]').waitFor();
  if (screen in PARENT_SCREENS && !(await button.isVisible())) await openScreenById(page, PARENT_SCREENS[screen]);
  await button.click();
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
}

export async function chooseInMenu(opener, item) {
  await opener.click();
  await opener.page().getByRole('menu').getByText(item).click();
}

/** Submits the open file picker with `name`: a file in its current directory, or an absolute path. */
export async function pickFile(page, name) {
  const field = page.getByRole('dialog').getByRole('textbox');
  await field.fill(name);
  await field.press('Enter');
}

/** Writes `text` to `name` in the home directory, opens it, and returns its path. */
export async function openModel(page, app, text, name = 'model.plab') {
  const path = join(app.home, name);
  writeFileSync(path, text);
  await page.getByRole('navigation').first().waitFor();
  await page.keyboard.press('Control+o');
  await pickFile(page, path);
  await expect(page.getByRole('banner')).toContainText(name);
  return path;
}

/** Runs the open model and waits for its result. */
export async function runModel(page) {
  await page.locator('[data-tour=run]').click();
  await page.locator('[data-screen=results][aria-current]').waitFor();
  await page.getByRole('main').getByRole('tablist').waitFor();
}

/** Locates the headline value of `metric`, such as `0.81 ± 0.02`. */
export const getHeadlineValue = (page, metric) => page.locator(`[data-metric="${metric}"] dd`).first();
