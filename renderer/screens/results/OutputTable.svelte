<!-- @component A table in which a click on a figure makes it an output of the open model. -->
<script lang="ts">
  import { formatCellText, type Table } from '../../../engine/report/table.ts';
  import ReportTable from '../../controls/ReportTable.svelte';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import { addOutput, formatCall, listOpenMeasureNames, type OutputCall } from './output-actions.ts';

  interface Props {
    table: Table;
    /** The indices of the columns with such figures. */
    columns: readonly number[];
    getCall: (row: number, column: number) => OutputCall | null;
  }

  let { table, columns, getCall }: Props = $props();

  const measureNames = $derived(listOpenMeasureNames());
</script>

{#snippet figure(row: number, column: number)}
  {const call = $derived(getCall(row, column))}
  {const text = $derived(formatCellText(table.rows[row][column], locale.language))}
  {#if call && measureNames.has(call.measure)}
    <button
      type="button"
      title={t('results:output.add', { formula: formatCall(call) })}
      onclick={() => addOutput(call)}
    >
      {text}
    </button>
  {:else}
    {text}
  {/if}
{/snippet}

<ReportTable {table} columnOverrides={Object.fromEntries(columns.map((column) => [column, { cell: figure }]))} />

<style>
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
    cursor: pointer;
  }

  button:hover {
    color: var(--accent);
    text-decoration-style: solid;
  }
</style>
