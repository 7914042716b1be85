<script lang="ts">
  import type { PeriodResults, RunResult } from '../../../engine/experiment/result.ts';
  import { buildPeriodChart } from '../../../engine/graphics/charts/details.ts';
  import { getMeasureColour } from '../../../engine/graphics/charts/time-series.ts';
  import { buildPeriodTable, formatPeriodLabels, listPeriodSeries } from '../../../engine/report/detail-tables.ts';
  import { createMetricLabeler, withUnit } from '../../../engine/report/metric-labels.ts';
  import Chart from '../../controls/Chart.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import ChartGrid from './ChartGrid.svelte';

  let { result, periods }: { result: RunResult; periods: PeriodResults } = $props();

  const periodLabels = $derived(formatPeriodLabels(result, periods));
  const axis = $derived(withUnit(t('figures:column.period'), result.unit));
</script>

<ChartGrid
  {result}
  items={listPeriodSeries(result)}
  note={t('results:chart.periods')}
  formatName={createMetricLabeler(result, t)}
>
  {#snippet chart(series, title)}
    <Chart
      {title}
      spec={buildPeriodChart(
        series,
        { metric: title, axis, periods: periodLabels },
        getMeasureColour(result, series.name),
      )}
      height="240px"
    />
  {/snippet}
  {#snippet footer(series)}<ReportTable table={buildPeriodTable(result, series, t)} />{/snippet}
</ChartGrid>
