<!-- @component The table of replications × metrics, and the histogram, normality test and precision of one metric. -->
<script lang="ts">
  import { analyzeReplications } from '../../../engine/experiment/replication-analysis.ts';
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { buildHistogramBars, buildHistogramChart } from '../../../engine/graphics/charts/histogram.ts';
  import { buildPrecisionChart } from '../../../engine/graphics/charts/precision.ts';
  import { formatMetricLabel } from '../../../engine/report/metric-labels.ts';
  import {
    buildPrecisionTable,
    buildReplicationTable,
    describeNormality,
  } from '../../../engine/report/replication-tables.ts';
  import Chart from '../../controls/Chart.svelte';
  import Checkbox from '../../controls/Checkbox.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import Select from '../../controls/Select.svelte';
  import TableExport from '../../controls/TableExport.svelte';
  import { runsApi } from '../../platform/api/services.ts';
  import { locale, t } from '../../platform/locale.svelte.ts';

  let { id, result }: { id: number; result: RunResult } = $props();
  let selectedName = $state<string>();
  let showsAllMetrics = $state(false);

  const allNames = $derived(result.metrics.map(({ name }) => name));
  const metricName = $derived(
    allNames.find((name) => name === selectedName) ??
      result.headline.find((name) => result.varying.includes(name)) ??
      allNames[0],
  );
  const options = $derived(
    result.metrics.map((metric) => ({
      value: metric.name,
      label: `${formatMetricLabel(result, metric, t)} (${metric.name})`,
    })),
  );
  const names = $derived(showsAllMetrics ? allNames : [...new Set([metricName, ...result.headline])]);

  async function loadTable(metrics: readonly string[]) {
    return buildReplicationTable(metrics, await runsApi.replications({ id, metrics }), t);
  }
</script>

<div class="row">
  <Select label={t('figures:column.metric')} {options} value={metricName} onchange={(name) => (selectedName = name)} />
</div>
{#await runsApi.replications({ id, metrics: [metricName] }) then { values }}
  {const analysis = $derived(analyzeReplications(values[0]))}
  <div class="charts">
    <Chart
      title={t('replications:histogram')}
      subject={metricName}
      spec={buildHistogramChart(analysis.bins ? buildHistogramBars(analysis.bins) : [], 'accent', t, locale.language)}
    >
      <p>{describeNormality(analysis.normality, t, locale.language)}</p>
    </Chart>
    <Chart title={t('replications:precision')} subject={metricName} spec={buildPrecisionChart(analysis.precision, t)}>
      <div class="row">
        <p class="muted">{t('replications:band')}</p>
        <TableExport title={t('replications:precision')} table={() => buildPrecisionTable(analysis.precision, t)} />
      </div>
    </Chart>
  </div>
{/await}
<Checkbox label={t('replications:allMetrics')} bind:checked={showsAllMetrics} />
{#await loadTable(names) then table}
  <ReportTable wide {table} />
{/await}

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
    gap: var(--space-4);
  }

  p {
    font-size: var(--text-s);
  }
</style>
