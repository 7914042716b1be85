<script lang="ts">
  import { formatRunLabel } from '../../../engine/report/experiments/comparison-tables.ts';
  import { DEFAULT_REPLICATION_COUNT } from '../../../engine/experiment/plan.ts';
  import { checkSource } from '../../../engine/frontends/registry.ts';
  import Button from '../../controls/Button.svelte';
  import Notice from '../../controls/Notice.svelte';
  import Progress from '../../controls/Progress.svelte';
  import Select from '../../controls/Select.svelte';
  import Tabs from '../../controls/Tabs.svelte';
  import { createModelFormatters } from '../../features/run/metric-names.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import Changes from './Changes.svelte';
  import { COMPARISON_TABS, comparisonState, type ComparisonResponse } from './comparison.svelte.ts';
  import Differences from './Differences.svelte';
  import Overlays from './Overlays.svelte';
  import DivergencePanel from './DivergencePanel.svelte';

  let { compared }: { compared: ComparisonResponse } = $props();
  let comparisonIndex = $state(0);

  const { tab } = $derived(comparisonState);
  const { report, runs } = $derived(compared);
  const formatters = $derived(createModelFormatters(checkSource(runs[0].request, runs[0].request.overrides).model));
  const tabs = $derived(
    COMPARISON_TABS.map((id) => ({ id, label: t(id === 'scheme' ? 'diagram:kind.scheme' : `compare:tab.${id}`) })),
  );
  const comparison = $derived(report.comparisons[comparisonIndex]);
  const hasSingleReplication = $derived(report.warnings.some(({ code }) => code === 'one-replication'));
  const replications = $derived(
    Math.max(DEFAULT_REPLICATION_COUNT, ...runs.map(({ settings }) => settings.replications)),
  );
</script>

{#if comparisonState.work.running}
  <Progress label={t('compare:running')} value={comparisonState.work.progress} oncancel={comparisonState.work.cancel} />
{:else if report.warnings.length > 0}
  <Notice tone="warning">
    {#each report.warnings as { code, params }, index (index)}<p>{t(`compare:warning.${code}`, params)}</p>{/each}
    {#snippet actions()}
      {#if hasSingleReplication}
        <Button variant="primary" onclick={() => comparisonState.replicate(runs, replications)}>
          {t('compare:run-more', { replications })}
        </Button>
      {/if}
    {/snippet}
  </Notice>
{/if}

<Tabs label={t('compare:title')} {tabs} bind:selected={comparisonState.tab}>
  {#snippet actions()}
    {#if report.comparisons.length > 1 && tab !== 'charts'}
      <Select
        inline
        label={t('compare:shown-run')}
        width="min(600px, 36vw)"
        options={report.comparisons.map((each, value) => ({ value, label: formatRunLabel(each) }))}
        bind:value={comparisonIndex}
      />
    {/if}
  {/snippet}
  <div class="stack panel">
    {#if tab === 'differences'}
      <Differences {report} {comparison} formatMetricName={formatters.metric} />
    {:else if tab === 'scheme'}
      {#await import('./DifferenceScheme.svelte') then { default: DifferenceScheme }}
        <DifferenceScheme baseId={report.base.id} run={runs[comparisonIndex + 1]} {comparison} />
      {/await}
    {:else if tab === 'charts'}
      <Overlays {runs} formatMeasureName={formatters.measure} />
    {:else if tab === 'changes'}
      <Changes baseId={report.base.id} {comparison} />
    {:else}
      <DivergencePanel first={runs[0]} second={runs[comparisonIndex + 1]} />
    {/if}
  </div>
</Tabs>

<style>
  .panel {
    container-type: inline-size;
  }
</style>
