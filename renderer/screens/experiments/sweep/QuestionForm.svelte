<!-- @component The goal and the constraints. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { RELATIONS } from '../../../../engine/experiment/sweep/query.ts';
  import type { CheckedModel } from '../../../../engine/ir/model.ts';
  import { RELATION_SYMBOLS } from '../../../../engine/report/experiments/sweep-slice.ts';
  import Button from '../../../controls/Button.svelte';
  import Card from '../../../controls/Card.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import { createSelectOptions } from '../../../controls/options.ts';
  import Select from '../../../controls/Select.svelte';
  import MetricSelect from '../../../features/run/MetricSelect.svelte';
  import { listMetricOptions, createModelFormatters } from '../../../features/run/metric-names.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import type { SweepForm } from './form.ts';

  const DIRECTIONS = ['minimize', 'maximize'] as const;

  interface Props {
    model: CheckedModel | null;
    form: SweepForm;
  }

  let { model, form = $bindable() }: Props = $props();

  const metrics = $derived(listMetricOptions(model));
  const formatMetricName = $derived(createModelFormatters(model).metric);
  const factorOptions = $derived(createSelectOptions(form.factors.map(({ name }) => name)));
</script>

<Card title={t('sweep:form.question')}>
  <div class="goal">
    <Select
      label={t('sweep:form.goal')}
      options={createSelectOptions(DIRECTIONS, (direction) => t(`sweep:form.${direction}`))}
      bind:value={form.direction}
    />
    <MetricSelect
      label={t('sweep:form.goal-metric')}
      {model}
      leadingOptions={[{ value: '', label: t('sweep:form.no-goal') }, ...factorOptions]}
      bind:value={form.goal}
    />
  </div>
  {#if form.constraints.length > 0}<h3>{t('sweep:form.constraint')}</h3>{/if}
  {#each form.constraints as constraint, index (constraint)}
    <div class="constraint">
      <MetricSelect
        label={t('sweep:form.constraint')}
        hideLabel
        {model}
        leadingOptions={factorOptions}
        bind:value={constraint.metric}
      />
      <Select
        label={t('sweep:form.relation')}
        hideLabel
        options={createSelectOptions(RELATIONS, (relation) => RELATION_SYMBOLS[relation])}
        bind:value={constraint.relation}
      />
      <NumberField
        label={t('sweep:form.bound')}
        hideLabel
        optional
        error={constraint.bound === null ? t('shell:number.expected') : null}
        bind:value={constraint.bound}
      />
      <Button
        variant="quiet"
        icon={X}
        label={t('sweep:form.remove', { name: formatMetricName(constraint.metric) })}
        onclick={() => form.constraints.splice(index, 1)}
      />
    </div>
  {/each}
  <div>
    <Button
      small
      icon={Plus}
      disabled={metrics.length === 0}
      onclick={() =>
        form.constraints.push({
          metric: metrics.find((name) => name !== form.goal) ?? metrics[0],
          relation: '<',
          bound: null,
        })}
    >
      {t('sweep:form.add-constraint')}
    </Button>
  </div>
</Card>

<style>
  .goal,
  .constraint {
    display: grid;
    grid-template-columns: 120px minmax(0, 1fr);
    align-items: start;
    gap: var(--space-2);
  }

  .constraint {
    grid-template-columns: 64px minmax(0, 1fr) auto;
    gap: var(--space-1);
  }

  .constraint > :global(:first-child) {
    grid-column: 1 / -1;
  }
</style>
