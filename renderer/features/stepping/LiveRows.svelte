<!-- @component The rows of a live table. A cell whose text differs from that in `before` is highlighted. -->
<script lang="ts" module>
  import type { Snippet } from 'svelte';

  export interface LiveColumn<Row> {
    readonly label: string;
    readonly title?: string;
    /** The cell's text, also used to detect changes. */
    readonly text: (row: Row) => string;
    readonly cell?: Snippet<[Row]>;
    readonly style?: 'numeric' | 'mono' | 'note' | 'wraps';
  }
</script>

<script lang="ts" generics="Row extends { name: string }">
  import { getTableContext } from './table-context.ts';

  interface Props {
    label: string;
    columns: readonly LiveColumn<Row>[];
    rows: readonly Row[];
    before?: readonly Row[];
    /** The name of the row that is running. */
    running?: string | null;
    empty?: string;
    /** Returns text for a second line that spans the row, or ''. */
    formatDetail?: (row: Row) => string;
  }

  let { label, columns, rows, before, running, empty, formatDetail }: Props = $props();
  const tableContext = getTableContext();
  const previousRows = $derived(before && new Map(before.map((row) => [row.name, row])));

  function isChanged({ text }: Pick<LiveColumn<Row>, 'text'>, row: Row): boolean {
    const old = previousRows?.get(row.name);
    return previousRows !== undefined && (!old || text(old) !== text(row));
  }

  /** Scrolls only the enclosing panel, never the page. */
  function scrollRowIntoView(row: HTMLElement) {
    const panel = row.closest('[role="group"]');
    const top = row.offsetTop - row.offsetHeight;
    if (panel && (top < panel.scrollTop || top + 2 * row.offsetHeight > panel.scrollTop + panel.clientHeight)) {
      panel.scrollTop = top - row.offsetHeight;
    }
  }
</script>

<table aria-label={label} class={{ detailed: formatDetail }} style:--columns={columns.length}>
  <thead class="sticky-header">
    <tr>
      {#each columns as { label, title, style }, index (index)}
        <th scope="col" class={{ numeric: style === 'numeric' }} {title}>{label}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, rowIndex (rowIndex)}
      <tr
        class={{ running: row.name === running, chosen: row.name === tableContext.selectedProcess }}
        {@attach row.name === (tableContext.selectedProcess ?? running) && scrollRowIntoView}
      >
        {#each columns as column, index (index)}
          <td class={[column.style, { changed: isChanged(column, row) }]}>
            {#if column.cell}{@render column.cell(row)}{:else}{column.text(row)}{/if}
          </td>
        {/each}
        {#if formatDetail?.(row)}
          <td class={['detail', { changed: isChanged({ text: formatDetail }, row) }]}>{formatDetail(row)}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.length === 0 && empty}<p class="muted">{empty}</p>{/if}

<style>
  table {
    width: 100%;
    border-spacing: 0;
  }

  th {
    z-index: 1;
  }

  th,
  td {
    padding: 0 5px;
    white-space: nowrap;
  }

  :is(th, td):first-child {
    padding-left: 10px;
  }

  td {
    height: 26px;
    border-bottom: 1px solid var(--border);
  }

  td.mono {
    font-size: 0.9em;
  }

  .note {
    color: var(--muted);
    font-size: 0.86em;
    line-height: 1;
    white-space: normal;
  }

  .numeric {
    padding-right: 10px;
    text-align: right;
  }

  .wraps:not(:last-child) {
    min-width: 7em;
  }

  .wraps {
    white-space: normal;
  }

  /* A grid lets the detail cell span the row in which it is the last cell. */
  .detailed {
    display: grid;
    grid-template-columns: repeat(calc(var(--columns) - 2), auto) minmax(min-content, 1fr) auto;
  }

  .detailed :is(thead, tbody, tr) {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }

  .detailed thead {
    position: sticky;
    top: 0;
    z-index: 1;
  }

  .detailed tbody tr {
    border-bottom: 1px solid var(--border);
  }

  .detailed td {
    align-content: center;
    height: auto;
    min-height: 25px;
    border: 0;
  }

  .detailed .detail {
    grid-column: 1 / -1;
    min-height: 0;
    padding: 0 5px 3px 26px;
    contain: inline-size;
    color: var(--muted);
    font-size: 0.93em;
    line-height: 1.2;
    white-space: normal;
  }

  .chosen {
    background: var(--accent-soft);
  }

  .changed {
    background: var(--changed);
  }

  .running {
    font-weight: 600;
  }

  .running :is(td:first-child, .detail) {
    box-shadow: inset 4px 0 var(--accent);
  }

  p {
    padding: var(--space-1) 10px;
  }
</style>
