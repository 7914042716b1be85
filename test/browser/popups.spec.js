import { expect, test } from './fixtures.js';
import { openTab } from './forms.js';
import { getBoundingBox } from './geometry.js';
import { getButton, openModel, openScreenById } from './shell.js';

const MODEL_TEXT = 'param rate = 1\nprocess Job() { hold 1 }\nstart Job() at 0\noutput doubled = 2 * rate\n';

/** Returns the vertical gap between `upper` and `lower`, in pixels. */
async function measureGap(upper, lower) {
  const { y, height } = await getBoundingBox(upper);
  return Math.round((await getBoundingBox(lower)).y - y - height);
}

/** Resizes the viewport so that it ends just below `anchor`. */
async function cropViewportBelow(page, anchor) {
  const { y, height } = await getBoundingBox(anchor);
  await page.setViewportSize({ width: 1280, height: Math.ceil(y + height) + 50 });
}

test('popups open below their anchor, or above it if they do not fit', async ({ page, app }) => {
  await openModel(page, app, MODEL_TEXT);
  await openScreenById(page, 'model');
  await openTab(page, 'Statistics');
  const menu = page.getByRole('menu');
  const fileButton = getButton(page, 'File');
  await fileButton.click();
  await expect.poll(() => measureGap(fileButton, menu)).toBe(4);
  await page.keyboard.press('Escape');

  const field = page.locator('textarea[aria-autocomplete]').last();
  const suggestions = page.getByRole('listbox');
  await cropViewportBelow(page, field);
  await field.press('ArrowDown');
  await expect.poll(() => measureGap(suggestions, field)).toBe(2);
  await page.keyboard.press('Escape');

  const rowButton = page.getByRole('main').locator('[aria-haspopup=menu]').last();
  await rowButton.click();
  await expect.poll(() => measureGap(menu, rowButton)).toBe(4);
  await expect(menu).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');

  await page.setViewportSize({ width: 1280, height: 900 });
  await field.press('ArrowDown');
  await expect.poll(() => measureGap(field, suggestions)).toBe(2);
});
