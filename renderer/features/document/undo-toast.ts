import { showToast } from '../../platform/toasts.svelte.ts';
import { openModel } from './document.svelte.ts';

/**
 * Call it right after an edit of the open model. The toast offers Undo only while that edit is the latest one, so it
 * can never revert a later edit or another model's.
 */
export function showModelEditToast(text: string): void {
  const editedDoc = openModel.state.doc;
  showToast(text, { undo: () => openModel.undo(), canUndo: () => openModel.state.doc === editedDoc });
}
