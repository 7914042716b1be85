/** The cursor state of the forms, and the application of form edits to the open model. */
import { tick } from 'svelte';
import { getMarkedOffset, type Edit } from '../../../engine/frontends/plab/edits/edit.ts';
import type { Range } from '../../../engine/frontends/plab/syntax/tree.ts';
import { openModel } from '../document/document.svelte.ts';
import type { Destination } from './destinations.ts';
import { focusElementAtOffset, focusLabelledField } from './focus.ts';

class FormEditingState {
  /** An offset in the current step or declaration, mapped through text changes. */
  cursor = $state<number | null>(null);
  /** Whether the step at the cursor shows its fields. */
  expanded = $state(false);
  /** Whether the user edits the text instead of the forms, so that diagnostics keep their syntax wording. */
  isTextTabSelected = $state(false);
  /** The field that a message's button asked for, until the Model screen has shown it. */
  pendingDestination = $state.raw<(Destination & { readonly label?: string }) | null>(null);

  constructor() {
    openModel.subscribe(({ changes }) => {
      if (this.cursor === null || changes.empty) return;
      this.cursor = changes.touchesRange(this.cursor) === 'cover' ? null : changes.mapPos(this.cursor);
    });
  }

  isCursorIn({ from, to }: Range): boolean {
    return this.cursor !== null && from <= this.cursor && this.cursor < to;
  }

  /** Brings the step or declaration at `offset` into view, with the focus on its heading or in its fields. */
  async focusOffset(offset: number, target: 'heading' | 'fields'): Promise<void> {
    this.cursor = offset;
    if (target === 'fields') this.expanded = true;
    await tick();
    const start = focusElementAtOffset(offset, target);
    if (start === null) return;
    this.cursor = start;
    openModel.scrollTo(start);
  }

  /** Focuses the field `label` of the declaration at `range`, or of the open tab. */
  async focusField(label: string | undefined, range: Range | undefined): Promise<void> {
    await (range ? this.focusOffset(range.from, 'fields') : tick());
    focusLabelledField((range && document.activeElement?.closest('[data-line]')) ?? document, label);
  }

  /** Applies `edits` as one undo step, and focuses the added or moved item. */
  apply(edits: readonly Edit[], target: 'heading' | 'fields' = 'fields'): void {
    openModel.apply(edits);
    const offset = getMarkedOffset(edits);
    if (offset !== null) void this.focusOffset(offset, target);
  }
}

export const editing = new FormEditingState();
