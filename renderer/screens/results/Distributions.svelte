<script lang="ts">
  import Table2 from '@lucide/svelte/icons/table-2';
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { buildHistogramBars, buildHistogramChart, type Bar } from '../../../engine/graphics/charts/histogram.ts';
  import { getMeasureColour } from '../../../engine/graphics/charts/time-series.ts';
  import type { Table } from '../../../engine/report/table.ts';
  import { buildHistogram } from '../../../engine/statistics/histogram.ts';
  import Button from '../../controls/Button.svelte';
  import Chart from '../../controls/Chart.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import ChartGrid from './ChartGrid.svelte';
  import Quantiles from './Quantiles.svelte';

  let { result }: { result: RunResult } = $props();
  let frequencies = $state.raw<Table>();

  function buildFrequencyTable(title: string, bars: readonly Bar[]): Table {
    const total = bars.reduce((sum, { count }) => sum + count, 0);
    return {
      title,
      columns: ['results:bins.from', 'results:bins.to', 'figures:figure.count', 'results:chart.share'].map((key) =>
        t(key),
      ),
      rows: bars.map(({ from, to, count }) => [from, to, count, { mean: (100 * count) / total, halfWidth: null }]),
    };
  }
</script>

<ChartGrid
  {result}
  items={result.observations.filter(({ sketch }) => sketch.values.length > 0)}
  note={t('results:chart.pooled')}
>
  {#snippet chart(observations, title)}
    {const bars = $derived(buildHistogramBars(buildHistogram(observations)))}
    <Chart
      {title}
      spec={buildHistogramChart(bars, getMeasureColour(result, observations.name), t, locale.language)}
      height="240px"
    >
      {#snippet actions()}
        <Button
          small
          variant="quiet"
          icon={Table2}
          label={t('results:bins.title')}
          onclick={() => (frequencies = buildFrequencyTable(title, bars))}
        />
      {/snippet}
    </Chart>
  {/snippet}
</ChartGrid>
<Quantiles {result} />

{#if frequencies}
  <Dialog title={t('results:bins.title')} width="620px" onclose={() => (frequencies = undefined)}>
    <ReportTable table={frequencies} />
  </Dialog>
{/if}
