<!-- @component Resources with their queues, lists and variables, in one panel. Its children follow the variables. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ListRow, Page, ResourceRow, Tables } from '../../../engine/debugger/view.ts';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';
  import LiveRows, { type LiveColumn } from './LiveRows.svelte';
  import Name from './Name.svelte';
  import Pager from './Pager.svelte';
  import Panel from './Panel.svelte';
  import Values from './Values.svelte';

  type State = Pick<Tables, 'resources' | 'lists' | 'variables'>;

  let { now, before, actions, children }: { now: State; before?: State | null; actions?: Snippet; children?: Snippet } =
    $props();

  const getHolderNames = ({ holders }: ResourceRow): Page<string> => ({
    ...holders,
    rows: holders.rows.map(({ name }) => name),
  });

  function formatOccupancy({ busy, capacity, down }: ResourceRow): string {
    const occupancy = `${formatNumber(busy)} / ${formatNumber(capacity)}`;
    return down > 0 ? t('step:withFailedUnits', { occupancy, down: formatNumber(down) }) : occupancy;
  }

  const resourceColumns: LiveColumn<ResourceRow>[] = $derived([
    { label: t('step:column.resource'), text: (row) => row.name },
    { label: t('step:column.busy'), text: formatOccupancy },
    { label: t('step:column.holders'), text: (row) => JSON.stringify(row.holders), cell: holders, style: 'wraps' },
    { label: t('step:column.queue'), text: (row) => JSON.stringify(row.queue), cell: queue, style: 'wraps' },
  ]);
  const listColumns: LiveColumn<ListRow>[] = $derived([
    { label: t('step:column.list'), text: (row) => row.name },
    { label: t('step:column.size'), text: (row) => formatNumber(row.members.total) },
    { label: t('step:column.members'), text: (row) => JSON.stringify(row.members), cell: members, style: 'wraps' },
  ]);
</script>

{#snippet names({ rows, total }: Page<string>, units: readonly number[] = [])}
  <div class="names">
    {#each rows as name, index (index)}
      <span><Name {name} />{units[index] > 1 ? ` ×${formatNumber(units[index])}` : ''}</span>
    {:else}
      <span class="muted">—</span>
    {/each}
    {#if total > rows.length}<span class="muted">+{formatNumber(total - rows.length)}</span>{/if}
  </div>
{/snippet}
{#snippet holders(row: ResourceRow)}
  {@render names(
    getHolderNames(row),
    row.holders.rows.map(({ units }) => units),
  )}
{/snippet}
{#snippet queue(row: ResourceRow)}{@render names(row.queue)}{/snippet}
{#snippet members(row: ListRow)}{@render names(row.members)}{/snippet}

<Panel title={t('step:state')} {actions}>
  {#if now.resources.total > 0}
    <LiveRows
      label={t('step:resources')}
      columns={resourceColumns}
      rows={now.resources.rows}
      before={before?.resources.rows}
    />
    <Pager table="resources" part={now.resources} />
  {/if}
  {#if now.lists.total > 0}
    <LiveRows label={t('step:lists')} columns={listColumns} rows={now.lists.rows} before={before?.lists.rows} />
    <Pager table="lists" part={now.lists} />
  {/if}
  <div class="values">
    {@render children?.()}
    <Values label={t('step:variables')} values={now.variables.rows} before={before?.variables.rows} />
    {#if now.resources.total + now.lists.total + now.variables.total === 0}
      <p class="muted">{t('step:empty.state')}</p>
    {/if}
  </div>
  <Pager table="variables" part={now.variables} />
</Panel>

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 10px;
  }

  .values {
    display: grid;
    gap: var(--space-1);
    padding: 6px 10px;
  }
</style>
