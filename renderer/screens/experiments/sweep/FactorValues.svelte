<!-- @component The factors with their values as text, above the controls that start the experiment. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { UserError } from '../../../../engine/base/user-error.ts';
  import type { CheckedModel } from '../../../../engine/ir/model.ts';
  import TextField from '../../../controls/TextField.svelte';
  import { formatErrorMessage, t } from '../../../platform/locale.svelte.ts';
  import FactorCard from '../common/FactorCard.svelte';
  import { createFactorField, type FactorField } from './form.ts';

  interface Props {
    model: CheckedModel;
    fields: FactorField[];
    findError: (field: FactorField) => UserError | null;
    createField?: typeof createFactorField;
    hint: string;
    alert?: string | null;
    onsubmit: () => unknown;
    children: Snippet;
  }

  let { fields = $bindable(), findError, createField = createFactorField, alert, children, ...card }: Props = $props();
</script>

<FactorCard
  {...card}
  title={t('sweep:form.vary')}
  addLabel={t('sweep:form.add-factor')}
  {createField}
  columns="minmax(0, 3fr) minmax(0, 2fr)"
  bind:fields
>
  {#snippet values(field, hideLabel)}
    {const error = $derived(findError(field))}
    <TextField
      mono
      label={t('sweep:form.values')}
      {hideLabel}
      error={error && formatErrorMessage(error)}
      bind:value={field.text}
    />
  {/snippet}
  {#if alert}<p role="alert">{alert}</p>{/if}
  <div class="start">{@render children()}</div>
</FactorCard>

<style>
  p {
    color: var(--danger);
    font-size: var(--text-s);
  }

  .start {
    display: flex;
    align-items: end;
    justify-content: space-between;
    gap: var(--space-2);
  }
</style>
