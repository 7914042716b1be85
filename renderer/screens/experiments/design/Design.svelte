<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import * as tables from '../../../../engine/report/experiments/design-tables.ts';
  import Button from '../../../controls/Button.svelte';
  import Card from '../../../controls/Card.svelte';
  import Notice from '../../../controls/Notice.svelte';
  import ReportTable from '../../../controls/ReportTable.svelte';
  import { openModel } from '../../../features/document/document.svelte.ts';
  import { createFormTranslator } from '../../../features/forms/wording.ts';
  import ReportButton from '../../../features/run/ReportButton.svelte';
  import { locale, t } from '../../../platform/locale.svelte.ts';
  import BrokenModel from '../common/BrokenModel.svelte';
  import PlanLayout from '../common/PlanLayout.svelte';
  import { designState } from './design.svelte.ts';
  import DesignCharts from './DesignCharts.svelte';
  import DesignSettings from './DesignSettings.svelte';

  const { formatMetricName } = $derived(designState);
  const response = $derived(designState.report?.responses.at(0));
  const subject = $derived(formatMetricName(response?.metric ?? ''));
  const regression = $derived(response?.regression ?? null);
</script>

<PlanLayout kind="design" icon={Box} planState={designState}>
  {#snippet settings()}
    {#if openModel.model}<DesignSettings model={openModel.model} />{:else}<BrokenModel />{/if}
  {/snippet}
  {#snippet answer(plan, report)}
    {const warnings = $derived(tables.formatDesignWarnings(report, createFormTranslator(t, plan.base)))}
    {#if warnings.length > 0}
      <Notice tone="warning">
        {#each warnings as line, index (index)}<p>{line}</p>{/each}
        {#snippet actions()}
          {#if report.rows.some(({ id, problem }) => id === null && !problem)}
            <Button onclick={() => designState.start(plan)}>{t('sweep:resume')}</Button>
          {/if}
        {/snippet}
      </Notice>
    {/if}
    {#if regression}
      {const equations = $derived(tables.formatEquations(report, regression, locale.language))}
      <Card title={`${t('design:equation')}: ${subject}`}>
        {#snippet actions()}
          <ReportButton small getSubjects={async () => [{ kind: 'experiment', id: await designState.save(plan) }]} />
        {/snippet}
        <p class="muted">{t('design:coded')}: {equations.coding}</p>
        <p class="equation">y = {equations.coded}</p>
        <p class="muted">{t('design:natural')}</p>
        <p class="equation">y = {equations.natural}</p>
      </Card>
      <Notice tone={regression.fisher?.rejected ? 'warning' : 'info'}>
        {#each tables.formatDesignConclusion(report, regression, t, locale.language) as line (line)}<p>{line}</p>{/each}
      </Notice>
    {/if}
  {/snippet}
  {#snippet details(report)}
    {const aliasTable = $derived(tables.buildAliasTable(report, t))}
    {#if regression}
      <DesignCharts {report} {regression} {subject} />
      <ReportTable dense table={tables.buildCoefficientTable(report, regression, t)} />
      <ReportTable dense table={tables.buildAnovaTable(report, regression, t)} />
    {/if}
    <ReportTable dense table={tables.buildMatrixTable(report, t, formatMetricName)} />
    {#if aliasTable}<ReportTable dense table={aliasTable} />{/if}
  {/snippet}
</PlanLayout>

<style>
  .equation {
    font-weight: 600;
  }
</style>
