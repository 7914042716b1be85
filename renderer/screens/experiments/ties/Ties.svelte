<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import {
    buildCollisionsTable,
    formatTieFindings,
    buildSensitivityTable,
  } from '../../../../engine/report/experiments/tie-tables.ts';
  import { formatRunFailure } from '../../../../engine/report/failure.ts';
  import { checkSource } from '../../../../engine/frontends/registry.ts';
  import Button from '../../../controls/Button.svelte';
  import EmptyState from '../../../controls/EmptyState.svelte';
  import Notice from '../../../controls/Notice.svelte';
  import Progress from '../../../controls/Progress.svelte';
  import ReportTable from '../../../controls/ReportTable.svelte';
  import { openModel } from '../../../features/document/document.svelte.ts';
  import { createFormTranslator } from '../../../features/forms/wording.ts';
  import { createModelFormatters } from '../../../features/run/metric-names.ts';
  import { revealFirstError } from '../../../features/run/running.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../../platform/navigation.svelte.ts';
  import { ties } from './ties.svelte.ts';

  const TONES = { clean: 'good', harmless: 'good', unshifted: 'info', sensitive: 'warning' } as const;

  const check = $derived(ties.last?.check);
  const report = $derived(check && !('failure' in check) ? check : null);
  const formatMetricName = $derived(createModelFormatters(ties.last && checkSource(ties.last).model).metric);
  const tables = $derived(
    report
      ? [buildCollisionsTable(report, t), buildSensitivityTable(report, t, formatMetricName)].filter(
          ({ rows }) => rows.length > 0,
        )
      : [],
  );

  const startCheck = () => revealFirstError() || ties.check(openModel.source);
</script>

{#if ties.work.running}
  <Progress label={t('ties:progress')} value={ties.work.progress} oncancel={ties.work.cancel} />
{:else if !check}
  <EmptyState icon={Shuffle} title={t('ties:empty-title')} text={t('ties:empty')}>
    <Button variant="primary" onclick={startCheck}>{t('ties:check')}</Button>
  </EmptyState>
{:else}
  <div><Button icon={Shuffle} onclick={startCheck}>{t('ties:check')}</Button></div>
  {#if ties.last?.text !== openModel.text}<Notice>{t('ties:stale')}</Notice>{/if}
  {#if 'failure' in check}
    <Notice tone="danger">{formatRunFailure(check.failure, createFormTranslator(t, openModel.source))}</Notice>
  {:else}
    <Notice tone={TONES[check.outcome]}>
      {#each formatTieFindings(check, t) as line (line)}<p>{line}</p>{/each}
      {#snippet actions()}
        {#if report?.outcome === 'sensitive'}
          <Button small onclick={() => navigateToScreen('model')}>{t('sweep:to-model')}</Button>
        {/if}
      {/snippet}
    </Notice>
  {/if}
  {#each tables as table (table.title)}<ReportTable {table} maxHeight="max(300px, 40dvh)" />{/each}
{/if}
