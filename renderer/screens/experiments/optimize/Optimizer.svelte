<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { arrangeFinalists } from '../../../../engine/experiment/optimize/report.ts';
  import { writeSourceOverrides } from '../../../../engine/frontends/registry.ts';
  import {
    buildFinalistTable,
    formatBestSoFar,
    formatOptimizationConclusion,
  } from '../../../../engine/report/experiments/optimization-text.ts';
  import Button from '../../../controls/Button.svelte';
  import EmptyState from '../../../controls/EmptyState.svelte';
  import Notice from '../../../controls/Notice.svelte';
  import Progress from '../../../controls/Progress.svelte';
  import ReportTable from '../../../controls/ReportTable.svelte';
  import { openModel } from '../../../features/document/document.svelte.ts';
  import { createFormTranslator } from '../../../features/forms/wording.ts';
  import ReportButton from '../../../features/run/ReportButton.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import ApplyButton from '../common/ApplyButton.svelte';
  import BrokenModel from '../common/BrokenModel.svelte';
  import { optimizerState } from './optimizer.svelte.ts';
  import OptimizerSettings from './OptimizerSettings.svelte';

  let isReady = $state(false);
  void optimizerState.loaded.then(() => (isReady = true));

  const { work } = optimizerState;
  const { definition, formatMetricName } = $derived(optimizerState);
  const report = $derived(optimizerState.report && arrangeFinalists(optimizerState.report));
  const best = $derived(report?.rows.find(({ standing }) => standing === 'best'));
  const bestAssignments = $derived(
    report && best ? report.factors.map(({ name }, index): [string, string] => [name, best.values[index]]) : [],
  );
  /** The results still describe a model that differs only by the best values. */
  const isStale = $derived(
    definition !== null &&
      definition.plan.base.text !== openModel.text &&
      writeSourceOverrides(definition.plan.base, { set: bestAssignments }).text !== openModel.text,
  );
  const failedRow = $derived(report?.rows.find(({ problem }) => problem));

  $effect(() => {
    if (isReady) void optimizerState.store();
  });
</script>

{#if isReady}
  {#if openModel.model}
    <OptimizerSettings model={openModel.model} />
  {:else}
    <BrokenModel />
  {/if}
  {#if work.running}
    <Progress
      label={t(`optimize:${work.progress?.phase ?? 'search'}`, { scenarioCount: work.progress?.scenarioCount ?? 0 })}
      value={work.progress?.share}
      oncancel={work.cancel}
    />
    {#if work.progress}<p>{formatBestSoFar(work.progress, t)}</p>{/if}
  {:else if definition && report}
    {const conclusion = $derived(formatOptimizationConclusion(report, t, formatMetricName))}
    {#if isStale}<Notice>{t('optimize:stale')}</Notice>{/if}
    {#if failedRow?.problem}
      <Notice tone="danger">
        {failedRow.label}: {createFormTranslator(t, definition.plan.base)(
          failedRow.problem.key,
          failedRow.problem.params,
        )}
      </Notice>
    {/if}
    <Notice tone={report.isFinished && best && best.feasibility !== 'doubtful' ? 'good' : 'warning'}>
      <strong>{conclusion[0]}</strong>
      {conclusion.slice(1).join(' ')}
      {#snippet actions()}
        {#if !report.isFinished}
          <Button onclick={() => optimizerState.start(definition)}>{t('sweep:resume')}</Button>
        {/if}
        {#if report.isFinished && best}<ApplyButton assignments={bestAssignments} />{/if}
        {const experiment = $derived(optimizerState.report?.experiment)}
        {#if experiment && report.rows.length > 0}
          <ReportButton small getSubjects={() => [{ kind: 'experiment', id: experiment }]} />
        {/if}
      {/snippet}
    </Notice>
    {#if report.rows.length > 0}
      <ReportTable
        table={buildFinalistTable(report, t, formatMetricName)}
        dense
        rowState={(row) => (report.rows[row] === best ? 'selected' : undefined)}
      />
    {/if}
  {:else if !definition}
    <EmptyState icon={Target} title={t('optimize:empty-title')} text={t('optimize:empty')} />
  {/if}
{/if}
