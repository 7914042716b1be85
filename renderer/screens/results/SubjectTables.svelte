<script lang="ts">
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { buildTheoryTable } from '../../../engine/report/metric-tables.ts';
  import { buildResultTables } from '../../../engine/report/result-tables.ts';
  import ProcessName from '../../controls/ProcessName.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import { t } from '../../platform/locale.svelte.ts';

  let { result }: { result: RunResult } = $props();
  const theory = $derived(buildTheoryTable(result, t));
</script>

{#if result.measures.some(({ subjectKind }) => subjectKind === 'transition')}
  {#await import('../../features/net/results/NetResults.svelte') then { default: NetResults }}<NetResults
      {result}
    />{/await}
{/if}
{#each buildResultTables(result, t) as table (table.kind)}
  {#snippet processType(row: number)}
    {const name = $derived(table.rows[row][0] as string)}
    <ProcessName {name} index={result.priorities.findIndex((type) => type.name === name)} />
  {/snippet}
  <ReportTable {table} columnOverrides={table.kind === 'process' ? { 0: { cell: processType } } : {}} />
{/each}
{#if theory.rows.length > 0}<ReportTable table={theory} />{/if}
