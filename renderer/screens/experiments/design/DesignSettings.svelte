<!-- @component The factors and plan of a design, and the button that starts it. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { UserError } from '../../../../engine/base/user-error.ts';
  import { AXIAL_DISTANCES, DESIGN_TYPES, layOutDesign } from '../../../../engine/experiment/design/plan.ts';
  import { filterSampleCalls } from '../../../../engine/ir/metric-calls.ts';
  import type { CheckedModel } from '../../../../engine/ir/model.ts';
  import Button from '../../../controls/Button.svelte';
  import Notice from '../../../controls/Notice.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import { createSelectOptions } from '../../../controls/options.ts';
  import Select from '../../../controls/Select.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import MetricSelect from '../../../features/run/MetricSelect.svelte';
  import { listMetricOptions } from '../../../features/run/metric-names.ts';
  import { ensureRunnable } from '../../../features/run/running.svelte.ts';
  import { formatErrorMessage, t } from '../../../platform/locale.svelte.ts';
  import FactorCard from '../common/FactorCard.svelte';
  import ReplicationsField from '../common/ReplicationsField.svelte';
  import { designState } from './design.svelte.ts';
  import { buildDesignPlan, createRangeField } from './form.ts';

  let { model }: { model: CheckedModel } = $props();
  const { form } = designState;

  const metrics = $derived([...listMetricOptions(model), ...filterSampleCalls(model, [form.response])]);
  const plan = $derived(form.factors.length > 0 ? buildDesignPlan(form, model) : null);
  const layout = $derived.by(() => {
    try {
      return plan && layOutDesign(plan, model);
    } catch (error) {
      return UserError.from(error);
    }
  });
  const reversedFactor = $derived(plan?.factors.find(({ low, high }) => low >= high));
  const pointCount = $derived(!layout || layout instanceof UserError ? 0 : layout.points.length);

  async function startDesign() {
    if ((await ensureRunnable()) && plan) await designState.start(plan);
  }
</script>

<FactorCard
  title={t('design:form.factors')}
  addLabel={t('design:form.add')}
  {model}
  createField={createRangeField}
  columns="minmax(0, 2fr) repeat(2, minmax(0, 1fr))"
  onsubmit={startDesign}
  bind:fields={form.factors}
>
  {#snippet values(field, hideLabel)}
    <NumberField label={t('design:form.low')} {hideLabel} optional bind:value={field.low} />
    <NumberField label={t('design:form.high')} {hideLabel} optional bind:value={field.high} />
  {/snippet}
  <MetricSelect
    label={t('design:form.response')}
    {model}
    bind:value={
      () => (metrics.includes(form.response) ? form.response : (metrics[0] ?? '')), (name) => (form.response = name)
    }
  />
  <Select
    label={t('design:form.type')}
    options={createSelectOptions(DESIGN_TYPES, (type) => t(`design:type.${type}`))}
    bind:value={form.type}
  />
  {#if form.type === 'fractional'}
    <TextField
      mono
      label={t('design:form.generators')}
      placeholder={t('design:form.automatic')}
      bind:value={form.generators}
    />
  {:else if form.type === 'composite'}
    <Select
      label={t('design:form.axial')}
      options={createSelectOptions(AXIAL_DISTANCES, (axial) => t(`design:axial.${axial}`))}
      bind:value={form.axial}
    />
  {/if}
  <div class="row">
    <ReplicationsField {model} min={2} bind:value={form.replications} />
    <NumberField
      label={t('design:form.order')}
      width="170px"
      integer
      optional
      min={1}
      placeholder={t('design:form.automatic')}
      bind:value={form.order}
    />
  </div>
  {#if reversedFactor}
    <Notice tone="danger">
      {t('design:form.bad-levels', {
        name: reversedFactor.name,
        low: t('design:form.low'),
        high: t('design:form.high'),
      })}
    </Notice>
  {:else if layout instanceof UserError}
    <Notice tone="danger">{formatErrorMessage(layout)}</Notice>
  {/if}
  <Button type="submit" variant="primary" icon={Play} disabled={pointCount === 0 || designState.work.running}>
    {t('sweep:form.start', { count: pointCount })}
  </Button>
</FactorCard>
