<!-- @component Quantiles and service levels of the pooled observations. -->
<script lang="ts">
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { buildQuantileTable, createMeasureLabeler, QUANTILES } from '../../../engine/report/metric-tables.ts';
  import type { Table } from '../../../engine/report/table.ts';
  import { roundStep } from '../../../engine/statistics/histogram.ts';
  import { getSketchQuantile, getSketchShareWithin } from '../../../engine/statistics/sketch.ts';
  import NumberField from '../../controls/NumberField.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import OutputTable from './OutputTable.svelte';

  let { result }: { result: RunResult } = $props();
  let typedThreshold = $state<number | null>(null);

  const samples = $derived(result.observations.filter(({ sketch }) => sketch.values.length > 0));
  const defaultThreshold = $derived(roundStep(Math.abs(getSketchQuantile(samples[0].sketch, 0.75) ?? 0) || 1));
  const threshold = $derived(typedThreshold ?? defaultThreshold);
  const formatMeasureName = $derived(createMeasureLabeler(result, t));
  const serviceLevels: Table = $derived({
    title: t('results:serviceLevels.title'),
    columns: [t('figures:column.sample'), t('results:serviceLevels.share')],
    rows: samples.map(({ name, sketch }) => [
      formatMeasureName(name),
      Number(getSketchShareWithin(sketch, threshold).toPrecision(3)),
    ]),
  });
</script>

<p class="muted">{t('results:output.hint')}</p>
<OutputTable
  table={buildQuantileTable(result, t)}
  columns={QUANTILES.map((_, i) => i + 1)}
  getCall={(row, column) => ({ name: 'quantile', measure: samples[row].name, argument: QUANTILES[column - 1] })}
/>
<div class="row">
  <NumberField
    inline
    width="120px"
    label={t('results:serviceLevels.threshold')}
    bind:value={() => threshold, (value) => (typedThreshold = value)}
  />
</div>
<OutputTable
  table={serviceLevels}
  columns={[1]}
  getCall={(row) => ({ name: 'within', measure: samples[row].name, argument: threshold })}
/>
