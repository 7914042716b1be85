<!-- @component A range of the hand table that follows the current time. Clicking a row seeks to its instant. -->
<script lang="ts" module>
  let count = $state(100);
</script>

<script lang="ts">
  import Columns3 from '@lucide/svelte/icons/columns-3';
  import Copy from '@lucide/svelte/icons/copy';
  import { untrack } from 'svelte';
  import { formatHandTable } from '../../../../engine/report/stepping/hand-table.ts';
  import Button from '../../../controls/Button.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import TaskOverlay from '../../../controls/TaskOverlay.svelte';
  import { CancellableTask } from '../../../controls/cancellable-task.svelte.ts';
  import TableExport from '../../../controls/TableExport.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import { steppingApi } from '../../../features/stepping/api.ts';
  import { getStepFormatter } from '../../../features/stepping/formatter.svelte.ts';
  import Expressions from '../Expressions.svelte';
  import { probes } from '../probes.svelte.ts';
  import type { Stepping } from '../stepping.svelte.ts';
  import HandRows from './HandRows.svelte';
  import TraceFilter from './TraceFilter.svelte';
  import type { HandTable } from '../../../../engine/debugger/trace/hand-table.ts';

  const MAX_ROW_COUNT = 2000;

  let { stepping }: { stepping: Stepping } = $props();
  const now = $derived(stepping.displayed?.view.moment ?? stepping.moment);
  const time = $derived(now.time);
  const clearCount = $derived(now.clearCount);
  /** `backfill` is set when the table follows the run, and not when the user types `from`. */
  let position = $state.raw({ from: 0, backfill: false });
  let table = $state.raw<(HandTable & { from: number }) | null>(null);
  const startTime = $derived(
    table?.from === position.from ? Math.min(position.from, table.instants[0]?.time ?? Infinity) : position.from,
  );
  let isEditing = $state(false);

  const work = new CancellableTask<never>();
  const rowRequest = $derived({
    subject: stepping.subject,
    ...position,
    clearCount,
    count,
    columns: probes.columns,
    processes: probes.traced,
  });

  async function fetchRows(request: typeof rowRequest) {
    const timeAtRequest = time;
    const response = await work.run((taskOptions) => steppingApi.handTable(request, taskOptions));
    if (!response) return;
    const isFirst = table === null;
    table = { ...response, from: request.from };
    if (isFirst || time !== timeAtRequest) followClock(time);
  }

  $effect(() => {
    const request = rowRequest;
    untrack(() => void fetchRows(request));
    return work.cancel;
  });

  function followClock(clockTime: number) {
    if (table?.from !== position.from) return;
    const isOutside = clockTime < startTime || (table.more && clockTime > (table.instants.at(-1)?.time ?? 0));
    if (isOutside) position = { from: clockTime, backfill: true };
  }

  $effect(() => {
    const clockTime = time;
    untrack(() => followClock(clockTime));
  });

  const formatCurrentTable = () =>
    formatHandTable(table ?? { columns: [], instants: [], more: false }, getStepFormatter());
  const copyToClipboard = async () =>
    (await import('../../../controls/table-writers.ts')).writers.copyTable(formatCurrentTable());
</script>

<div class="hand" aria-busy={work.running}>
  <div class="row">
    <NumberField
      label={t('step:hand.from')}
      inline
      min={0}
      width="8em"
      bind:value={
        () => (position.backfill ? startTime : position.from),
        (typed) => (position = { from: typed ?? 0, backfill: false })
      }
    />
    <NumberField
      label={t('step:hand.count')}
      inline
      integer
      min={1}
      max={MAX_ROW_COUNT}
      width="5em"
      bind:value={() => count, (rows) => (count = rows ?? count)}
    />
    <span class="gap"></span>
    <TraceFilter actors={stepping.about.actors} />
    <Button small icon={Columns3} onclick={() => (isEditing = true)}>{t('step:hand.columns')}</Button>
    <Button small icon={Copy} onclick={copyToClipboard}>{t('step:hand.copy')}</Button>
    <TableExport title={t('stepping:hand.title')} table={formatCurrentTable} />
  </div>
  {#if table}<HandRows {table} move={now.move} onchoose={(move) => stepping.go({ kind: 'move', move })} />{/if}
  <TaskOverlay {work} label={t('step:recording')} onretry={() => fetchRows(rowRequest)} />
</div>

{#if isEditing}
  <Expressions
    title={t('step:hand.columns')}
    subject={stepping.subject}
    expressions={probes.columns ?? table?.columns ?? []}
    onchange={(columns) => (probes.columns = columns)}
    onclose={() => (isEditing = false)}
  />
{/if}

<style>
  .hand {
    --control-height: 28px;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
    height: 100%;
  }

  .gap {
    flex: 1;
  }
</style>
