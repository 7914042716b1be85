<!-- @component A name that is checked as it is typed. On Enter or on leaving the field, every use is renamed with it. -->
<script lang="ts">
  import type { Diagnostic } from '../../../../engine/base/diagnostic.ts';
  import type { NameField } from '../../../../engine/frontends/plab/edits/fields.ts';
  import { renameSymbol } from '../../../../engine/frontends/plab/rename.ts';
  import { openModel } from '../../document/document.svelte.ts';
  import { getRangeAttributes } from '../focus.ts';
  import { registerPendingInput } from '../pending-input.ts';
  import LabelledField from './LabelledField.svelte';
  import { getFieldLabel } from './labels.ts';

  /** Delay before a name is validated, since validation checks the whole model twice. */
  const DEBOUNCE_MS = 250;

  let { field, diagnostics }: { field: NameField; diagnostics: readonly Diagnostic[] } = $props();
  const declaredName = $derived(field.name.text);
  let inputText = $derived(declaredName);
  const newName = $derived(inputText.trim().replace(/\s+/g, '_'));
  let renameError = $state.raw<Diagnostic | null>(null);
  let input = $state<HTMLInputElement>();

  const tryRename = () => renameSymbol(openModel.text, field.name.from, newName);

  $effect(() => {
    renameError = null;
    if (newName === declaredName) return;
    const timer = setTimeout(() => (renameError = tryRename().refusal), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  });

  /** Returns whether the model now has the typed name. */
  function commitRename(): boolean {
    if (newName === declaredName) return true;
    const result = tryRename();
    renameError = result.refusal;
    openModel.apply(result.edits);
    return !result.refusal;
  }

  $effect(() => {
    if (newName !== declaredName) return registerPendingInput(() => input !== document.activeElement || commitRename());
  });

  /**
   * Ctrl commits, because it precedes undo and step commands. Other keys do not propagate while a name is pending, so
   * they cannot move the step.
   */
  function onkeydown(event: KeyboardEvent) {
    if (inputText === declaredName) return;
    event.stopPropagation();
    if (['Enter', 'Control', 'Meta'].includes(event.key)) commitRename();
    if (event.key === 'Escape') inputText = declaredName;
  }
</script>

<LabelledField label={getFieldLabel(field)} diagnostics={renameError ? [renameError] : diagnostics}>
  {#snippet children(control)}
    <input
      bind:this={input}
      bind:value={inputText}
      onchange={commitRename}
      {onkeydown}
      class={{ short: field.key === 'parameter' }}
      autocomplete="off"
      spellcheck="false"
      data-first
      {...getRangeAttributes(field.name)}
      {...control}
    />
  {/snippet}
</LabelledField>

<style>
  input {
    min-width: 160px;
    max-width: 100%;
    font-weight: 600;
    field-sizing: content;
  }

  .short {
    min-width: 100px;
    font-weight: 400;
  }
</style>
