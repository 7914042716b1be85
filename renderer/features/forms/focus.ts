/**
 * Steps and declarations are `data-line` elements. They and their fields carry their text range in `data-from` and
 * `data-to`.
 */
import type { Range } from '../../../engine/frontends/plab/syntax/tree.ts';

const CONTROL_SELECTOR = '.fields :is(input, textarea, select)';

/** Returns the data attributes of an element that displays `range`. */
export const getRangeAttributes = (range: Range | null): object => ({ 'data-from': range?.from, 'data-to': range?.to });

function findInnermostElement(root: ParentNode, selector: string, offset: number): HTMLElement | undefined {
  return [...root.querySelectorAll<HTMLElement>(selector)].findLast(
    ({ dataset }) => Number(dataset.from) <= offset && offset <= Number(dataset.to),
  );
}

function findField(line: HTMLElement, offset: number): HTMLElement | null {
  const exact = offset > Number(line.dataset.from) ? findInnermostElement(line, CONTROL_SELECTOR, offset) : undefined;
  return exact ?? line.querySelector('[data-first]') ?? line.querySelector(CONTROL_SELECTOR);
}

/** Focuses the field `label` in `root`, or the innermost selected tab if there is none. */
export function focusLabelledField(root: ParentNode, label: string | undefined): void {
  const field = [...root.querySelectorAll('label')].find(({ textContent }) => textContent === label)?.control;
  (field ?? [...document.querySelectorAll<HTMLElement>('main [role=tab][aria-selected=true]')].at(-1))?.focus();
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
}

/** Returns the start offset of the focused step or declaration, or null if no rendered one contains `offset`. */
export function focusElementAtOffset(offset: number, target: 'heading' | 'fields'): number | null {
  const line = findInnermostElement(document, '[data-line]', offset);
  if (!line) return null;
  const control = (target === 'fields' && findField(line, offset)) || line.querySelector<HTMLElement>('[data-heading]');
  control?.focus();
  control?.closest('.own, [data-line]')?.scrollIntoView({ block: 'nearest' });
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) control.select();
  return Number(line.dataset.from);
}
