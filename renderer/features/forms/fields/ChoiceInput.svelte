<script lang="ts">
  import type { Diagnostic } from '../../../../engine/base/diagnostic.ts';
  import type { ChoiceField } from '../../../../engine/frontends/plab/edits/fields.ts';
  import { editing } from '../editing.svelte.ts';
  import { getRangeAttributes } from '../focus.ts';
  import LabelledField from './LabelledField.svelte';
  import { getFieldLabel, getOptionLabel } from './labels.ts';

  let { field, diagnostics }: { field: ChoiceField; diagnostics: readonly Diagnostic[] } = $props();

  /** The current value may be an undeclared name, or empty. */
  const options = $derived.by(() => {
    const available = field.options();
    return available.some(({ id }) => id === field.selected.id) ? available : [field.selected, ...available];
  });
</script>

<LabelledField label={getFieldLabel(field)} {diagnostics}>
  {#snippet children(control)}
    <select
      bind:value={() => field.selected.id, (id) => id !== field.selected.id && editing.apply(field.choose(id))}
      data-first={field.key === 'processType' || field.key === 'procedure' || undefined}
      {...getRangeAttributes(field.range)}
      {...control}
    >
      {#each options as option, index (index)}
        <option value={option.id}>{getOptionLabel(option)}</option>
      {/each}
    </select>
  {/snippet}
</LabelledField>

<style>
  select {
    min-width: 96px;
    max-width: 260px;
    field-sizing: content;
  }
</style>
