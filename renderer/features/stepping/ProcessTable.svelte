<!-- @component The process table. -->
<script lang="ts">
  import type { Page, ProcessRow } from '../../../engine/debugger/view.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import LiveRows, { type LiveColumn } from './LiveRows.svelte';
  import Name from './Name.svelte';
  import Pager from './Pager.svelte';
  import Panel from './Panel.svelte';
  import { getStepFormatter } from './formatter.svelte.ts';

  /** In characters. Longer wait reasons get a line that spans the row, instead of wrapping in the state column. */
  const MAX_INLINE_REASON_LENGTH = 14;

  let { now, before, running }: { now: Page<ProcessRow>; before?: Page<ProcessRow>; running?: string } = $props();
  const title = $derived(getStepFormatter().formatTerm('processes'));

  const hasAttributes = $derived(now.rows.some(({ attributes }) => attributes.length > 0));

  const formatNextStatement = ({ next }: ProcessRow) => next?.text ?? t('step:theEnd');
  const formatReasons = (row: ProcessRow) => getStepFormatter().formatWaitReasons(row);
  const formatDetail = (row: ProcessRow) =>
    formatReasons(row).length > MAX_INLINE_REASON_LENGTH ? formatReasons(row) : '';
  const formatAttributes = ({ attributes }: ProcessRow) =>
    attributes.map(({ name, value }) => `${name}=${getStepFormatter().formatValue(value)}`).join(' ');

  const columns: LiveColumn<ProcessRow>[] = $derived([
    { label: t('step:column.process'), text: (row) => row.name, cell: process },
    {
      label: t('step:column.rank'),
      title: t('step:column.priority'),
      text: (row) => getStepFormatter().formatNumber(row.priority),
    },
    {
      label: t('step:column.state'),
      text: (row) => row.state + formatReasons(row),
      cell: standing,
      style: 'wraps',
    },
    {
      label: t(hasAttributes ? 'step:column.nextAndAttributes' : 'step:column.next'),
      text: (row) => formatNextStatement(row) + formatAttributes(row),
      cell: own,
      style: 'mono',
    },
  ]);
</script>

{#snippet process({ name }: ProcessRow)}<Name {name} />{/snippet}
{#snippet standing(row: ProcessRow)}
  <div class="standing">
    {getStepFormatter().formatState(row)}
    {#if !formatDetail(row)}<span class="muted">{formatReasons(row)}</span>{/if}
  </div>
{/snippet}
{#snippet own(row: ProcessRow)}
  <div class="own" title={`${formatNextStatement(row)}\n${formatAttributes(row)}`.trim()}>
    <div class="truncate">{formatNextStatement(row)}</div>
    <div class="truncate muted">{formatAttributes(row)}</div>
  </div>
{/snippet}

<Panel {title} subtitle={getStepFormatter().formatFullTerm('processes')}>
  {#snippet actions()}<Pager table="processes" part={now} />{/snippet}
  <LiveRows
    label={title}
    {columns}
    rows={now.rows}
    before={before?.rows}
    {running}
    {formatDetail}
    empty={t('step:empty.processes')}
  />
</Panel>

<style>
  .standing,
  .own {
    padding: 2px 0;
    line-height: 1.2;
  }

  span {
    display: inline-block;
    font-size: 0.93em;
  }

  /* A fixed width keeps the columns still from step to step. */
  .own {
    width: max(12em, 33cqw - 10em);
  }
</style>
