/** Prompts for the termination count of a GPSS model that has no START. */
import { writeSourceOverrides } from '../../../engine/frontends/registry.ts';
import { t } from '../../platform/locale.svelte.ts';
import { openModel } from '../document/document.svelte.ts';
import { showModelEditToast } from '../document/undo-toast.ts';

/** `resolve` is set while the dialog is open, and takes null on cancellation. */
export const startCountPrompt = $state<{ resolve: ((count: number | null) => void) | null }>({ resolve: null });

/** Appends `START count` to the open model. Returns false if the user cancels, or another model is opened meanwhile. */
export async function promptForStartCount(): Promise<boolean> {
  const { identity } = openModel;
  const start = await new Promise<number | null>((resolve) => (startCountPrompt.resolve = resolve));
  startCountPrompt.resolve = null;
  if (start === null || identity !== openModel.identity) return false;
  const { length } = openModel.text;
  const insert = writeSourceOverrides(openModel.source, { start }).text.slice(length);
  openModel.apply([{ from: length, to: length, insert }]);
  showModelEditToast(t('gpss:start.added', { value: String(start) }));
  return true;
}
