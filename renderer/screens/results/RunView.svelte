<script lang="ts">
  import GitCompare from '@lucide/svelte/icons/git-compare-arrows';

  import {
    createEstimateReader,
    listHeadlineMetrics,
    buildHeadlineTable,
  } from '../../../engine/report/metric-tables.ts';
  import {
    formatStatisticLabel,
    getMetricUnit,
    formatSubject,
    withUnit,
  } from '../../../engine/report/metric-labels.ts';
  import { formatParameterAssignments, formatRunSettings } from '../../../engine/report/run-settings.ts';
  import type { FinishedRun } from '../../../main/service/routes/runs.ts';
  import Button from '../../controls/Button.svelte';
  import Notice from '../../controls/Notice.svelte';
  import Page from '../../controls/Page.svelte';
  import ReportButton from '../../features/run/ReportButton.svelte';
  import TableExport from '../../controls/TableExport.svelte';
  import LabelsDialog from '../../features/run/LabelsDialog.svelte';
  import RunMenu from '../../features/run/RunMenu.svelte';
  import { running, runOpenModel } from '../../features/run/running.svelte.ts';
  import RunningProgress from '../../features/run/RunningProgress.svelte';
  import { getRunName } from '../../features/run/saved-runs.ts';
  import Tags from '../../features/run/Tags.svelte';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import Advice from './Advice.svelte';
  import Details from './Details.svelte';
  import MetricCards from './MetricCards.svelte';
  import Warnings from './Warnings.svelte';

  const MAX_DISPLAYED_PARAMETERS = 6;

  let { run }: { run: FinishedRun } = $props();
  let isLabelsDialogOpen = $state(false);

  const { result, record } = $derived(run);
  const subtitleParts = $derived([
    ...(record ? [t('runs:number', { id: record.id })] : []),
    ...formatRunSettings(result, t, locale.language),
    ...formatParameterAssignments(result)
      .filter((text) => !text.includes('['))
      .slice(0, MAX_DISPLAYED_PARAMETERS)
      .map((text) => text.replace(' = ', '\u00a0=\u00a0')),
  ]);
  const readStatistic = $derived(createEstimateReader(result, t));
  const cards = $derived(
    listHeadlineMetrics(result).map((metric) => ({
      name: metric.name,
      subject: formatSubject(result.measures[metric.measure]),
      words: withUnit(formatStatisticLabel(result, metric, t), getMetricUnit(result, metric)),
      figure: readStatistic(metric),
      theory: metric.theory,
    })),
  );
</script>

<Page title={getRunName(record ?? { name: '', title: result.title ?? '' })} subtitle={subtitleParts.join(' · ')}>
  {#snippet actions()}
    {#if record}
      <ReportButton getSubjects={() => [{ kind: 'run', id: record.id }]} />
      <Button icon={GitCompare} onclick={() => navigateToScreen('compare', { runs: [record.id] })}>
        {t('results:compare')}
      </Button>
      <RunMenu {record} onlabel={() => (isLabelsDialogOpen = true)} />
    {/if}
  {/snippet}
  {#if record && (record.notes || record.tags.length > 0)}
    <p class="notes"><Tags tags={record.tags} />{record.notes}</p>
  {/if}
  {#if running.job}
    <RunningProgress />
  {:else if running.isOutdated}
    <Notice tone="warning">
      {t('results:outdated')}
      {#snippet actions()}<Button small onclick={() => runOpenModel()}>{t('results:runAgain')}</Button>{/snippet}
    </Notice>
  {/if}
  <Warnings {run} />
  {#if result.replications > 0 && cards.length > 0}
    <section class="headline" aria-label={t('figures:table.headline')}>
      <MetricCards {cards} />
      <footer class="muted">
        {#if cards.some(({ figure: statistic }) => statistic.halfWidth)}{t('figures:intervals')}{/if}
        <TableExport title={t('figures:table.headline')} table={() => buildHeadlineTable(result, t)} />
      </footer>
    </section>
  {/if}
  <Advice {run} />
  <Details {result} runId={record?.id ?? null} />
</Page>
{#if isLabelsDialogOpen && record}<LabelsDialog {record} onclose={() => (isLabelsDialogOpen = false)} />{/if}

<style>
  .notes {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  footer {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: var(--space-2);
    margin: var(--space-1) 0 calc(-1 * var(--space-3));
    font-size: var(--text-s);
  }
</style>
