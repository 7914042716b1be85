/** Which history Undo and Redo act on: the model's, or the focused text field's own. */

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

/** Whether `target` is in a dialog, or is a text field that does not edit the model, such as a search box. */
export function hasOwnHistory(target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  return target.closest('dialog') !== null || (target.matches(TEXT_FIELD) && !target.matches('[data-model-field]'));
}

/**
 * Handles `beforeinput`. The browser keeps one undo stack for the page: once the focused field's entries are used up,
 * Ctrl+Z would go on to what was typed in other fields, the model's among them.
 */
export function limitNativeUndo(event: InputEvent): void {
  if (!event.inputType.startsWith('history') || event.target === document.activeElement) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * The same restriction for menu commands: `execCommand` fires no `beforeinput`, so a change to another field is
 * reverted.
 */
export function stepFieldHistory(direction: 'undo' | 'redo'): void {
  const field = document.activeElement;
  let changedOtherField = false as boolean;
  const handleInput = (event: Event): void => {
    if (event.target === field) return;
    changedOtherField = true;
    event.stopPropagation();
  };
  addEventListener('input', handleInput, { capture: true });
  document.execCommand(direction);
  if (changedOtherField) document.execCommand(direction === 'undo' ? 'redo' : 'undo');
  removeEventListener('input', handleInput, { capture: true });
  if (field instanceof HTMLElement) field.focus();
}
