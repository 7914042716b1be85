<script lang="ts">
  import type { Comparison, ComparisonReport, MetricComparison } from '../../../engine/experiment/compare/compare.ts';
  import { buildForestPlot } from '../../../engine/experiment/compare/forest.ts';
  import {
    formatConclusion,
    buildDifferencesTable,
    listNotableMetrics,
    formatVerdict,
  } from '../../../engine/report/experiments/comparison-tables.ts';
  import type { Labeler } from '../../../engine/report/metric-labels.ts';
  import { isSignificantVerdict } from '../../../engine/statistics/verdicts.ts';
  import { buildForestChart, getForestChartHeight } from '../../../engine/graphics/charts/forest.ts';
  import Chart from '../../controls/Chart.svelte';
  import Checkbox from '../../controls/Checkbox.svelte';

  import Notice from '../../controls/Notice.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import { locale, t } from '../../platform/locale.svelte.ts';

  const VERDICT_SYMBOLS = { lower: '▼', higher: '▲', same: '=', unclear: '?' };

  let {
    report,
    comparison,
    formatMetricName,
  }: { formatMetricName: Labeler; report: ComparisonReport; comparison: Comparison } = $props();
  let showsAllMetrics = $state(false);

  const forest = $derived(buildForestPlot(report));
  const metrics = $derived(showsAllMetrics ? comparison.metrics : listNotableMetrics(comparison));
  const table = $derived(buildDifferencesTable(report.base.id, comparison, metrics, t, formatMetricName));
</script>

{#snippet verdictCell(row: number)}
  {const metric: MetricComparison = $derived(metrics[row])}
  <span class={isSignificantVerdict(metric.verdict) ? 'real' : 'muted'}>
    <span aria-hidden="true">{VERDICT_SYMBOLS[metric.verdict]}</span>
    {formatVerdict(metric, t)}
  </span>
{/snippet}

<Notice>{formatConclusion(comparison, t)}</Notice>
<div class="sides">
  <ReportTable {table} columnOverrides={{ 0: { width: '34%' }, 4: { cell: verdictCell } }} dense>
    {#snippet actions()}<Checkbox label={t('compare:all-metrics')} bind:checked={showsAllMetrics} />{/snippet}
  </ReportTable>
  {#if forest.metrics.length > 0}
    <Chart
      title={t('compare:forest')}
      spec={buildForestChart(forest, formatMetricName, t, locale.language)}
      height="{getForestChartHeight(forest)}px"
    >
      <p class="muted note">{t('compare:forest-key')}</p>
    </Chart>
  {/if}
</div>
{#if comparison.method === 'paired' || comparison.method === 'welch'}<p class="muted note">{t('compare:holm')}</p>{/if}

<style>
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    align-items: start;
    gap: var(--space-3);
  }

  @container (width < 1000px) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  .real {
    color: var(--accent);
    font-weight: 600;
  }

  .note {
    font-size: var(--text-s);
  }
</style>
