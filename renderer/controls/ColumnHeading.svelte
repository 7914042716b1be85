<script lang="ts" generics="Row">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { Column } from './column.ts';

  let { column }: { column: Column<Row> } = $props();
</script>

<th scope="col" class={{ numeric: column.numeric }} style:width={column.width} aria-sort={column.sorted}>
  {#if column.onsort}
    <button type="button" onclick={column.onsort}>
      {column.label}
      {#if column.sorted === 'ascending'}<ArrowUp size={14} />{:else if column.sorted}<ArrowDown size={14} />{/if}
    </button>
  {:else}
    <span class={{ 'visually-hidden': column.hideLabel }}>{column.label}</span>
  {/if}
</th>

<style>
  th {
    padding: 6px var(--space-3);
    background: var(--sunken);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 500;
    line-height: 1.25;
    text-align: left;
    vertical-align: bottom;
  }

  .numeric {
    text-align: right;
  }

  button {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 24px;
    margin: -4px 0;
    padding: 0;
    border: 0;
    background: none;
    text-align: inherit;
  }

  button:hover,
  [aria-sort] {
    color: var(--text);
  }
</style>
