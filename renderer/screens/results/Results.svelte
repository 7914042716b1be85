<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import { onMount, untrack } from 'svelte';
  import { runsApi } from '../../platform/api/services.ts';
  import Button from '../../controls/Button.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import Notice from '../../controls/Notice.svelte';
  import Page from '../../controls/Page.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { workspace } from '../../features/files/workspace.svelte.ts';
  import { createModelFormatters } from '../../features/run/metric-names.ts';
  import { running, runOpenModel } from '../../features/run/running.svelte.ts';
  import RunningProgress from '../../features/run/RunningProgress.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import MetricCards from './MetricCards.svelte';
  import RunView from './RunView.svelte';

  let { run }: { run?: number } = $props();
  let loading = $state(untrack(() => run !== undefined));

  onMount(async () => {
    if (run !== undefined) running.displayed = await runsApi.get({ id: run }).finally(() => (loading = false));
  });

  const formatMetricName = $derived(createModelFormatters(openModel.model).metric);
  const liveCards = $derived(
    running.progress?.metrics.map(({ name, ...statistic }) => ({
      name,
      subject: formatMetricName(name),
      figure: statistic,
    })) ?? [],
  );
</script>

{#if running.job && run === undefined}
  <div class="unhurried">
    <Page title={t('results:running')}>
      <RunningProgress />
      {#if running.isJobOfOpenModel}<MetricCards cards={liveCards} />{/if}
    </Page>
  </div>
{:else if running.displayed && !loading}
  {#if running.isOfOtherModel && workspace.id}
    <div class="other-model"><Notice>{t('results:otherModel', { title: workspace.title })}</Notice></div>
  {/if}
  {#key running.displayed.result}<RunView run={running.displayed} />{/key}
{:else if !loading}
  <Page title={t('results:name')}>
    <EmptyState icon={ChartColumn} title={t('results:empty.title')} text={t('results:empty.text')}>
      <Button variant="primary" onclick={() => runOpenModel()}>{t('results:empty.run')}</Button>
      <Button onclick={() => navigateToScreen('runs')}>{t('results:empty.library')}</Button>
    </EmptyState>
  </Page>
{/if}

<style>
  .other-model {
    max-width: 1600px;
    margin: 0 auto;
    padding: var(--space-4) var(--space-5) 0;
  }
</style>
