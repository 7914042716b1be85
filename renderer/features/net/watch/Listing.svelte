<!-- @component A list in a narrow column. A long list shows its head, which is served next, and more rows on
request. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Button from '../../../controls/Button.svelte';
  import { formatNumber, t } from '../../../platform/locale.svelte.ts';

  /** Small enough for all lists to be visible at once. */
  const INITIAL_ROW_COUNT = 8;
  const ROW_COUNT_INCREMENT = 100;

  interface Props {
    title: string;
    columns?: readonly string[];
    count: number;
    row: (index: number) => readonly string[];
    /** The number of rows that `row` can return, if less than `count`. */
    availableCount?: number;
  }

  let { title, columns, count, row, availableCount = count }: Props = $props();

  let rowLimit = $state(INITIAL_ROW_COUNT);
  const visibleCount = $derived(Math.min(rowLimit, availableCount));
  const moreLabel = $derived(t('nets:watch.more', { more: formatNumber(count - visibleCount) }));
</script>

<div>
  <h2>{title} <span class="muted">{count > 0 ? formatNumber(count) : t('nets:watch.empty')}</span></h2>
  {#if count > 0}
    <table aria-label={title}>
      {#if columns}
        <thead class="muted">
          <tr>
            {#each columns as column, index (index)}<th>{column}</th>{/each}
          </tr>
        </thead>
      {/if}
      <tbody>
        {#each { length: visibleCount }, index (index)}
          <tr>
            {#each row(index) as cell, column (column)}<td>
                {#each cell.split(/(?<=\.)(?=\D)/) as piece, i (i)}{piece}<wbr />{/each}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if visibleCount < availableCount}
      <Button small variant="quiet" icon={ChevronDown} onclick={() => (rowLimit += ROW_COUNT_INCREMENT)}>
        {moreLabel}
      </Button>
    {:else if visibleCount < count}
      <p class="muted">{moreLabel}</p>
    {/if}
    {#if visibleCount > INITIAL_ROW_COUNT}
      <Button small variant="quiet" icon={ChevronUp} onclick={() => (rowLimit = INITIAL_ROW_COUNT)}>
        {t('nets:watch.fewer')}
      </Button>
    {/if}
  {/if}
</div>

<style>
  h2 {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: var(--text-m);
    overflow-wrap: anywhere;
  }

  span,
  th {
    flex: none;
    font-size: var(--text-s);
    font-weight: 400;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 2px 0 2px var(--space-2);
    text-align: right;
  }

  td {
    border-top: 1px solid var(--border);
  }

  :is(th, td):first-child {
    padding-left: 0;
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
