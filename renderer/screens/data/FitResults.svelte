<!-- @component The sample statistics, the ranked fits, and the charts and goodness-of-fit test of the selected fit. -->
<script lang="ts">
  import type { Analysis } from '../../../engine/data/analyse.ts';
  import {
    buildClassesTable,
    formatColumnLabel,
    buildFitsTable,
    formatAnalysisNotes,
    buildSummaryTable,
  } from '../../../engine/report/fit-tables.ts';

  import { buildFitHistogram, buildQuantileChart } from '../../../engine/graphics/charts/fit.ts';
  import Chart from '../../controls/Chart.svelte';

  import Notice from '../../controls/Notice.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { openModel } from '../../features/document/document.svelte.ts';
  import ModelInsertionForm from './ModelInsertionForm.svelte';
  import { measuredData } from './measured.svelte.ts';

  let { analysis }: { analysis: Analysis } = $props();

  const { fit } = $derived(measuredData);
  const column = $derived(measuredData.columns[measuredData.column - 1]);
</script>

{#each formatAnalysisNotes(analysis, fit, t) as text (text)}<Notice>{text}</Notice>{/each}

<div class="findings">
  <div class="tables stack">
    {#if openModel.language === 'plab'}<ModelInsertionForm
        {analysis}
        {fit}
        heading={column.name}
        dataUnit={measuredData.reading?.unit ?? null}
      />{:else}<Notice>{t('gpss:noInsertion')}</Notice>{/if}
    {#if fit}
      <ReportTable
        dense
        table={buildFitsTable(analysis, t)}
        rowState={(fitIndex) => (fitIndex === measuredData.selectedFitIndex ? 'selected' : undefined)}
        onchoose={(fitIndex) => (measuredData.selectedFitIndex = fitIndex)}
      />
    {/if}
    <ReportTable table={buildSummaryTable(analysis, t)} />
  </div>
  {#if fit && analysis.histogram}
    <div class="charts stack">
      <Chart
        title={t('data:chart.histogram')}
        height="210px"
        spec={buildFitHistogram(analysis.histogram, fit, formatColumnLabel(column, t), t)}
      />
      <Chart title={t('data:chart.quantiles')} height="210px" spec={buildQuantileChart(fit, t)} />
    </div>
  {/if}
</div>
{#if fit?.test}<ReportTable table={buildClassesTable(fit, fit.test, t)} />{/if}

<style>
  .findings {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-4);
  }

  .tables {
    flex: 3 1 580px;
    min-width: 0;
  }

  .charts {
    flex: 2 1 380px;
    min-width: 0;
  }
</style>
