// Checks that the page is accessible, translated and free of overflow.
import { readdirSync, readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const listKeyPaths = (value, path) =>
  typeof value === 'string'
    ? [path]
    : Object.entries(value).flatMap(([key, inner]) => listKeyPaths(inner, [...path, key]));

/** A missing translation is displayed as its key, so it is detected by a known key group prefix. */
const KEY_GROUPS = new Set(
  readdirSync('resources/locales/en')
    .flatMap((file) => listKeyPaths(JSON.parse(readFileSync(`resources/locales/en/${file}`, 'utf8')), []))
    .filter((path) => path.length > 1)
    .map(([group]) => group),
);

/** Runs in the page. Returns all visible and accessible text, except model text and the manual. */
function collectTexts() {
  const texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest('pre, code, .cm-editor, article[lang]'))
      texts.push(walker.currentNode.data);
  }
  for (const name of ['aria-label', 'title', 'placeholder']) {
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  }
  return texts.map((text) => text.trim());
}

/** Runs in the page. Lists the elements that overflow horizontally without an ellipsis. */
function findOverflowingElements() {
  return [...document.querySelectorAll('html, main, nav, header, aside, dialog, button')]
    .filter(
      (element) =>
        element.scrollWidth > element.clientWidth + 1 && getComputedStyle(element).textOverflow !== 'ellipsis',
    )
    .map((element) => `${element.tagName} ${element.textContent.slice(0, 40)}`);
}

const isUntranslated = (text) => text.includes('{{') || KEY_GROUPS.has(/^([a-z][\w-]*)\.[\w.-]+$/.exec(text)?.[1]);

/** If SCREENSHOTS names a directory, also saves a screenshot there, named `label`. */
export async function inspectPage(page, label) {
  await expect(page.locator('[role=progressbar], [aria-busy=true]')).toHaveCount(0);
  await page.mouse.move(0, 0);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${label}.png` });
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`),
      label,
    )
    .toEqual([]);
  expect.soft((await page.evaluate(collectTexts)).filter(isUntranslated), label).toEqual([]);
  expect.soft(await page.evaluate(findOverflowingElements), label).toEqual([]);
}

/** Calls `inspectPage` for every tab of the screen. */
export async function inspectWithTabs(page, label) {
  await inspectPage(page, label);
  const strips = page.getByRole('main').getByRole('tablist');
  for (let strip = 0; strip < (await strips.count()); strip++) {
    const tabs = strips.nth(strip).getByRole('tab');
    for (let index = 1; index < (await tabs.count()); index++) {
      await tabs.nth(index).click();
      await inspectPage(page, `${label}-${strip}-${index}`);
    }
  }
}
