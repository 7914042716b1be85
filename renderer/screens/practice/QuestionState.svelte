<!-- @component The state before the control program selects a process, in an order that does not reveal the answer. -->
<script lang="ts">
  import type { Question, DisplayedEntry } from '../../../engine/debugger/practice.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import ConditionTable from '../../features/stepping/ConditionTable.svelte';
  import LiveRows, { type LiveColumn } from '../../features/stepping/LiveRows.svelte';
  import Name from '../../features/stepping/Name.svelte';
  import Panel from '../../features/stepping/Panel.svelte';
  import ProcessTable from '../../features/stepping/ProcessTable.svelte';
  import StateTables from '../../features/stepping/StateTables.svelte';
  import { getStepFormatter } from '../../features/stepping/formatter.svelte.ts';

  let { question }: { question: Question } = $props();
  const { entries, tables, previous, clock } = $derived(question);
  const title = $derived(getStepFormatter().formatTerm('scheduled'));
  const hasWaiters = $derived(tables.conditions.total > 0);

  function describeEvent(entry: DisplayedEntry) {
    const { placed } = entry;
    const placement = placed === 'prior' ? t('practice:prior') : placed && t('practice:after', { name: placed.after });
    return [getStepFormatter().formatEvent(entry), placement].filter(Boolean).join(', ');
  }

  const columns: LiveColumn<DisplayedEntry>[] = $derived([
    { label: t('practice:turn'), text: (row) => String(row.turn) },
    { label: t('step:column.process'), text: (row) => row.name, cell: process },
    { label: t('step:column.time'), text: (row) => getStepFormatter().formatNumber(row.time) },
    { label: t('step:column.priority'), text: (row) => getStepFormatter().formatRank(row.rank) },
    { label: t('step:column.event'), text: describeEvent },
  ]);
</script>

{#snippet process({ name }: DisplayedEntry)}<Name {name} />{/snippet}

<div class="situation">
  <div class="now">
    <p class="clock figures">
      <span class="muted">{t('step:clock')}</span>
      <output aria-label={t('step:clock')}>{getStepFormatter().formatNumber(clock)}</output>
    </p>
    <p class="muted">
      {previous
        ? `${t('step:didBefore', { name: previous.process })} ${getStepFormatter().formatActions(previous)}`
        : t('practice:fresh')}
    </p>
  </div>
  <Panel {title} subtitle={t('practice:unsorted')}>
    <LiveRows label={title} {columns} rows={entries} empty={t('step:empty.scheduled')} />
  </Panel>
  {#if hasWaiters}<ConditionTable now={tables.conditions} />{/if}
  <StateTables now={tables} />
  {#if hasWaiters && tables.processes.rows.some(({ attributes }) => attributes.length > 0)}
    <ProcessTable now={tables.processes} />
  {/if}
</div>

<style>
  .situation {
    --panel-height: auto;
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    overflow: auto;
  }

  .situation > :global(*) {
    flex: none;
    max-height: 280px;
  }

  .now {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-height: 44px;
    overflow: auto;
  }

  .clock {
    flex: none;
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }

  output {
    font-size: var(--text-figure);
    font-weight: 650;
  }
</style>
