<!-- @component The control for a field of any kind. -->
<script lang="ts">
  import type { Diagnostic } from '../../../../engine/base/diagnostic.ts';
  import type { Field } from '../../../../engine/frontends/plab/edits/fields.ts';
  import Checkbox from '../../../controls/Checkbox.svelte';
  import { formatNumber, t } from '../../../platform/locale.svelte.ts';
  import { editing } from '../editing.svelte.ts';
  import ChoiceInput from './ChoiceInput.svelte';
  import DistributionInput from './DistributionInput.svelte';
  import Entries from './Entries.svelte';
  import LabelledField from './LabelledField.svelte';
  import { getFieldLabel } from './labels.ts';
  import NameInput from './NameInput.svelte';
  import ValueInput from './ValueInput.svelte';

  let { field, diagnostics }: { field: Field; diagnostics: readonly Diagnostic[] } = $props();
</script>

{#if field.kind === 'name'}
  <NameInput {field} {diagnostics} />
{:else if field.kind === 'choice'}
  <ChoiceInput {field} {diagnostics} />
{:else if field.kind === 'entries'}
  <Entries {field} {diagnostics} />
{:else if field.kind === 'flag'}
  <div class="flag">
    <Checkbox label={getFieldLabel(field)} bind:checked={() => field.on, () => editing.apply(field.toggle)} />
  </div>
{:else if field.kind === 'remainder'}
  <LabelledField label={getFieldLabel(field)} {diagnostics}>
    {#snippet children({ id })}
      <output {id}>{t('forms:rest')}{field.value === null ? '' : `: ${formatNumber(field.value)}`}</output>
    {/snippet}
  </LabelledField>
{:else if field.expects === 'duration' || field.expects === 'random'}
  <DistributionInput {field} {diagnostics} />
{:else}
  <ValueInput {field} {diagnostics} />
{/if}

<style>
  .flag {
    display: flex;
    align-self: end;
    min-height: var(--control-height);
  }

  /* Aligned with the controls, not with the messages below them. */
  :global(.fields:has(.messages p)) .flag {
    align-self: start;
    margin-top: 21px;
  }

  output {
    width: 132px;
    line-height: var(--control-height);
  }
</style>
