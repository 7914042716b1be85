<!-- @component Renders a `Table` of engine/report. Rows are identified by index. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Table } from '../../engine/report/table.ts';
  import { createTableColumns } from './column.ts';
  import DataTable from './DataTable.svelte';

  interface Props extends Omit<ComponentProps<typeof DataTable<number>>, 'title' | 'columns' | 'rows'> {
    table: Table;
    /** Column overrides, by column index. */
    columnOverrides?: Parameters<typeof createTableColumns>[1];
  }

  let { table, columnOverrides, ...rest }: Props = $props();
</script>

<DataTable
  title={table.title}
  columns={createTableColumns(table, columnOverrides)}
  rows={[...table.rows.keys()]}
  {...rest}
/>
