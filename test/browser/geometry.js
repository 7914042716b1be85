// Reads the geometry of elements that the page may still be re-rendering or moving.
import { expect } from '@playwright/test';

/**
 * Returns the bounding box of `locator` once two consecutive reads agree. Playwright's `boundingBox()` does not retry:
 * it returns null if the element is replaced between its lookup and its measurement.
 */
export async function getBoundingBox(locator) {
  let box;
  await expect(async () => {
    box = await locator.boundingBox();
    expect(box, `bounding box of ${locator}`).not.toBeNull();
    expect(await locator.boundingBox(), `second bounding box of ${locator}`).toEqual(box);
  }).toPass({ intervals: [20, 100], timeout: 30_000 });
  return box;
}

export async function getCentre(locator) {
  const { x, y, width, height } = await getBoundingBox(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The shapes of an edited net keep their former positions until the worker has laid it out. */
export const waitForNetLayout = (page) => expect(page.locator('.drawing[aria-busy=false]')).toBeVisible();
