<!-- @component A table in a card, with the export menu. A long table is virtualized: it renders only the visible
rows, one line each. -->
<script lang="ts" generics="Row">
  import { untrack, type Snippet } from 'svelte';
  import type { Table } from '../../engine/report/table.ts';
  import TableExport from './TableExport.svelte';
  import { moveFocus } from './arrow-keys.ts';
  import Card from './Card.svelte';
  import CellValue from './CellValue.svelte';
  import type { Column } from './column.ts';
  import ColumnHeading from './ColumnHeading.svelte';
  import { ROW_HEIGHT, computeRowWindow, getRowScrollTop } from './row-window.ts';

  const VIRTUALIZATION_THRESHOLD = 100;

  interface Props {
    title: string;
    columns: readonly Column<Row>[];
    rows: readonly Row[];
    /** Shown when there are no rows. */
    empty?: string;
    /** Fills the parent's remaining height; otherwise the table grows up to `maxHeight`. */
    fill?: boolean;
    maxHeight?: string;
    /** Narrower cells, for many tables on one screen. */
    dense?: boolean;
    /** Uses fixed column widths and single-line rows even if the table is not virtualized. */
    oneLine?: boolean;
    /** In pixels; no cell of a virtualized table may be taller. */
    rowHeight?: number;
    /** For many columns: the table scrolls horizontally, and no text is wrapped or truncated. */
    wide?: boolean;
    /** `first` is the first row of a group. */
    rowState?: (row: Row, index: number) => 'selected' | 'changed' | 'muted' | 'first' | undefined;
    /** Called on a click or Enter on a row. */
    onchoose?: (row: Row) => unknown;
    /** The index of a row to keep in view. */
    reveal?: number;
    /** Called with the range of rendered rows, so that their data can be fetched lazily. */
    onshow?: (from: number, to: number) => unknown;
    /** Returns the table to export. Defaults to the columns' values. */
    exported?: () => Table | Promise<Table>;
    actions?: Snippet;
  }

  let {
    title,
    columns,
    rows,
    empty,
    fill,
    maxHeight = '480px',
    dense,
    oneLine,
    rowHeight = ROW_HEIGHT,
    wide,
    onshow,
    exported = buildExportTable,
    rowState,
    onchoose,
    reveal,
    actions: extraActions,
  }: Props = $props();

  let scroller = $state<HTMLElement>();
  let scrollTop = $state(0);
  let height = $state(0);
  let headHeight = $state(0);

  const isVirtualized = $derived(rows.length > VIRTUALIZATION_THRESHOLD);
  const viewportHeight = $derived(height - headHeight);
  const renderedRange = $derived(
    isVirtualized
      ? computeRowWindow(rows.length, scrollTop, viewportHeight, rowHeight)
      : { from: 0, to: rows.length, above: 0, below: 0 },
  );

  $effect(() => {
    const index = reveal;
    if (index !== undefined && index >= 0 && viewportHeight > 0) untrack(() => scrollToRow(index));
  });

  $effect(() => {
    const [{ from, to }] = [renderedRange, rows];
    untrack(() => onshow?.(from, to));
  });

  function scrollToRow(index: number) {
    const row = scroller?.querySelector<HTMLElement>(`[aria-rowindex="${index + 2}"]`);
    const top = row ? row.offsetTop - headHeight : null;
    if (top !== null && top >= scrollTop && top + rowHeight <= scrollTop + viewportHeight) return;
    scroller?.scrollTo({
      top: top === null ? getRowScrollTop(index, rows.length, viewportHeight, rowHeight) : top - viewportHeight / 2,
    });
  }

  function buildExportTable(): Table {
    const exportedColumns = columns.filter((column) => column.value);
    return {
      title,
      columns: exportedColumns.map((column) => column.label),
      rows: rows.map((row) => exportedColumns.map((column) => column.value?.(row) ?? null)),
    };
  }

  function handleRowClick({ target }: MouseEvent, row: Row) {
    if (target instanceof Element && !target.closest('button, a, input, label, select')) return onchoose?.(row);
  }

  function updateOverflowTooltip({ currentTarget: cell }: { currentTarget: HTMLElement }) {
    cell.title = cell.scrollWidth > cell.clientWidth ? cell.innerText : '';
  }

  function handleRowKeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, row: Row) {
    if (event.target !== event.currentTarget) return;
    if (event.key === 'Enter') return onchoose?.(row);
    moveFocus(event, [...(scroller?.querySelectorAll<HTMLElement>('tr[tabindex]') ?? [])], ['ArrowUp', 'ArrowDown']);
  }
</script>

{#snippet gap(pixels: number)}
  {#if pixels > 0}<tr aria-hidden="true" style:height="{pixels}px"></tr>{/if}
{/snippet}

<Card {title} {fill} flush>
  {#snippet actions()}
    {@render extraActions?.()}
    <TableExport {title} table={exported} />
  {/snippet}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div
    class="scroller"
    role="group"
    aria-label={title}
    tabindex="0"
    style:max-height={fill ? undefined : maxHeight}
    bind:this={scroller}
    bind:clientHeight={height}
    onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
  >
    <table
      class={{ long: isVirtualized || oneLine, dense, wide }}
      aria-label={title}
      aria-rowcount={rows.length + 1}
      style:--row="{rowHeight}px"
      style:--columns={columns.length}
    >
      <thead bind:offsetHeight={headHeight}>
        <tr aria-rowindex={1}>
          {#each columns as column, index (index)}<ColumnHeading {column} />{/each}
        </tr>
      </thead>
      <tbody>
        {@render gap(renderedRange.above)}
        {#each rows.slice(renderedRange.from, renderedRange.to) as row, offset (renderedRange.from + offset)}
          {const rowClass = $derived(rowState?.(row, renderedRange.from + offset))}
          <tr
            class={rowClass}
            aria-rowindex={renderedRange.from + offset + 2}
            aria-current={rowClass === 'selected' || undefined}
            tabindex={onchoose && (offset === 0 ? 0 : -1)}
            onclick={(event) => handleRowClick(event, row)}
            onkeydown={(event) => handleRowKeydown(event, row)}
          >
            {#each columns as column, index (index)}
              <td class={{ numeric: column.numeric }} onpointerover={updateOverflowTooltip}>
                {#if column.cell}{@render column.cell(row, index)}{:else}<CellValue
                    cell={column.value?.(row) ?? null}
                  />{/if}
              </td>
            {/each}
          </tr>
        {/each}
        {@render gap(renderedRange.below)}
      </tbody>
    </table>
    {#if rows.length === 0 && empty}<p class="muted">{empty}</p>{/if}
  </div>
</Card>

<style>
  .scroller {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
    outline-offset: -2px;
    scroll-padding-top: 40px;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }

  thead {
    position: sticky;
    top: 0;
    z-index: 1;
  }

  td {
    height: var(--row);
    padding: 2px var(--space-3);
    border-top: 1px solid var(--border);
  }

  .dense {
    font-size: var(--text-s);
  }

  .dense :global(:is(td, th)) {
    padding-inline: 6px;
  }

  .dense :global(:is(td, th):first-child) {
    padding-left: var(--space-3);
  }

  .dense :global(:is(td, th):last-child) {
    padding-right: var(--space-3);
  }

  .long {
    min-width: calc(var(--columns) * 110px);
    table-layout: fixed;
  }

  .long.dense {
    min-width: calc(var(--columns) * 60px);
  }

  .long td {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* Only the rows of a virtualized table have a fixed height. */
  table:not(.long) :global(.figure-notes) {
    display: block;
  }

  .wide {
    width: max-content;
    min-width: 100%;
    table-layout: auto;
  }

  .wide:not(.long) td {
    max-width: 36em;
  }

  .dense :global(.numeric + :not(.numeric)) {
    padding-left: var(--space-4);
  }

  .numeric {
    text-align: right;
    white-space: nowrap;
  }

  tr[tabindex] {
    cursor: pointer;
    outline-offset: -2px;
  }

  tr[tabindex]:hover {
    background: var(--hover);
  }

  tr.first td {
    border-top-color: var(--muted);
  }

  tr.changed {
    background: var(--changed);
  }

  tr.selected {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }

  p {
    padding: var(--space-3);
    text-align: center;
  }
</style>
