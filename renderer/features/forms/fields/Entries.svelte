<!-- @component A list of entries, such as parameters, with buttons to add and remove them. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Diagnostic } from '../../../../engine/base/diagnostic.ts';
  import { getFieldRanges, type EntriesField, type Entry } from '../../../../engine/frontends/plab/edits/fields.ts';
  import { generateUniqueName } from '../../../../engine/frontends/plab/edits/scope.ts';
  import Button from '../../../controls/Button.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { editing } from '../editing.svelte.ts';
  import { filterDiagnosticsWithin } from '../diagnostics.ts';
  import FieldControl from './FieldControl.svelte';
  import { getFieldLabel } from './labels.ts';

  let { field, diagnostics }: { field: EntriesField; diagnostics: readonly Diagnostic[] } = $props();
  let group: HTMLElement;

  function removeEntry(entry: Entry) {
    group.querySelector<HTMLElement>('.additions button')?.focus();
    editing.apply(entry.remove?.() ?? []);
  }
</script>

<div
  bind:this={group}
  class={['entries', { stacked: field.key === 'arrivals' || field.key === 'table' }]}
  role="group"
  aria-label={getFieldLabel(field)}
>
  {#each field.entries as entry, index (index)}
    <div class="entry">
      {#each entry.fields as part, fieldIndex (`${fieldIndex} ${part.key}`)}
        <FieldControl field={part} diagnostics={filterDiagnosticsWithin(diagnostics, getFieldRanges(part))} />
      {/each}
      {#if entry.remove}
        <div class="level">
          <Button variant="quiet" small icon={X} label={t('forms:removeEntry')} onclick={() => removeEntry(entry)} />
        </div>
      {/if}
    </div>
  {/each}
  <div class="additions level">
    {#each field.additions as { key, add } (key)}
      <Button
        variant="quiet"
        small
        icon={Plus}
        onclick={() => editing.apply(add(generateUniqueName(openModel.syntax, 'x')))}
      >
        {t(`forms:add.${key}`)}
      </Button>
    {/each}
  </div>
</div>

<style>
  .entries,
  .entry {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2);
    max-width: 100%;
  }

  .entry {
    column-gap: var(--space-1);
  }

  .stacked {
    flex-direction: column;
  }

  .stacked .entry {
    column-gap: var(--space-3);
  }

  .level {
    margin-top: 24px;
  }

  .stacked > .additions {
    margin-top: 0;
  }
</style>
