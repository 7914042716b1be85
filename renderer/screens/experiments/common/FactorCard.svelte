<!-- @component The form of an experiment: its factors, each with the fields of `values`, above its other settings. -->
<script lang="ts" generics="Field extends { name: string }">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import { listFactorNames } from '../../../../engine/experiment/sweep/plan.ts';
  import type { CheckedModel } from '../../../../engine/ir/model.ts';
  import Button from '../../../controls/Button.svelte';
  import Card from '../../../controls/Card.svelte';
  import { createSelectOptions } from '../../../controls/options.ts';
  import Select from '../../../controls/Select.svelte';
  import { t } from '../../../platform/locale.svelte.ts';

  interface Props {
    title: string;
    addLabel: string;
    model: CheckedModel;
    fields: Field[];
    /** Returns the field for the factor `name`, with suggested values. */
    createField: (model: CheckedModel, name: string) => Field;
    /** The grid columns of the name and of `values`. */
    columns: string;
    values: Snippet<[field: Field, hideLabel: boolean]>;
    hint?: string;
    onsubmit: () => unknown;
    children: Snippet;
  }

  let {
    title,
    addLabel,
    model,
    fields = $bindable(),
    createField,
    columns,
    values,
    hint,
    onsubmit,
    children,
  }: Props = $props();

  const names = $derived(listFactorNames(model));
  const unusedNames = $derived(names.filter((name) => !fields.some((field) => field.name === name)));
  const note = $derived(
    model.parameters.length > 0 ? hint : t(model.gpss ? 'sweep:no-gpss-parameters' : 'sweep:no-parameters'),
  );

  // Drops the factors of another model, and starts with this model's first factor if none is left.
  $effect.pre(() => {
    const validFields = untrack(() => [...fields]).filter(({ name }) => names.includes(name));
    if (validFields.length === 0 && names.length > 0) validFields.push(createField(model, names[0]));
    untrack(() => (fields = validFields));
  });

  function submitForm(event: SubmitEvent) {
    event.preventDefault();
    return onsubmit();
  }
</script>

<Card {title}>
  {#snippet actions()}
    <Button
      small
      variant="quiet"
      icon={Plus}
      label={addLabel}
      disabled={unusedNames.length === 0}
      onclick={() => fields.push(createField(model, unusedNames[0]))}
    />
  {/snippet}
  <form class="stack" onsubmit={submitForm}>
    {#each fields as field, index (index)}
      <div class="factor" style:grid-template-columns={columns}>
        <Select
          label={t('sweep:form.parameter')}
          hideLabel={index > 0}
          options={createSelectOptions([field.name, ...unusedNames])}
          bind:value={() => field.name, (name) => (fields[index] = createField(model, name))}
        />
        {@render values(field, index > 0)}
        {#if fields.length > 1}
          <Button
            variant="quiet"
            icon={X}
            label={t('sweep:form.remove', { name: field.name })}
            onclick={() => fields.splice(index, 1)}
          />
        {/if}
      </div>
    {/each}
    {#if note}<p class="muted">{note}</p>{/if}
    {@render children()}
  </form>
</Card>

<style>
  .factor {
    display: grid;
    grid-auto-flow: column;
    align-items: start;
    gap: var(--space-2);
  }

  /* Aligns with the fields, below their labels. */
  .factor:first-child > :global(button) {
    margin-top: 22px;
  }

  p {
    font-size: var(--text-s);
  }
</style>
