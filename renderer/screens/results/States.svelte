<script lang="ts">
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { buildStateChart } from '../../../engine/graphics/charts/details.ts';
  import { getMeasureColour } from '../../../engine/graphics/charts/time-series.ts';
  import { buildStateTable } from '../../../engine/report/detail-tables.ts';
  import { createMeasureLabeler } from '../../../engine/report/metric-tables.ts';
  import Chart from '../../controls/Chart.svelte';
  import Select from '../../controls/Select.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import OutputTable from './OutputTable.svelte';

  let { result }: { result: RunResult } = $props();
  let selectedName = $state('');

  const distributions = $derived(result.states ?? []);
  const selected = $derived(
    distributions.find(({ name }) => name === selectedName) ??
      distributions.find(({ name }) => name.endsWith('.queue')) ??
      distributions[0],
  );
  const formatMeasureName = $derived(createMeasureLabeler(result, t));
</script>

<div class="row">
  <p class="muted">{t('results:states.note')} {t('results:output.hint')}</p>
  <Select
    inline
    width="340px"
    label={t('results:chart.show')}
    bind:value={() => selected.name, (name) => (selectedName = name)}
    options={distributions.map(({ name }) => ({ value: name, label: formatMeasureName(name) }))}
  />
</div>
<Chart
  title={formatMeasureName(selected.name)}
  spec={buildStateChart(selected, getMeasureColour(result, selected.name), t)}
  height="260px"
/>
<OutputTable
  table={buildStateTable(result, selected, t)}
  columns={[1]}
  getCall={(row) =>
    row < selected.means.length ? { name: 'probability', measure: selected.name, argument: row } : null}
/>

<style>
  p {
    flex: 1 1 300px;
  }
</style>
