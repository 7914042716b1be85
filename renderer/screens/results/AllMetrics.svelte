<script lang="ts">
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { buildMetricTable } from '../../../engine/report/metric-tables.ts';
  import ReportTable from '../../controls/ReportTable.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { t } from '../../platform/locale.svelte.ts';

  let { result }: { result: RunResult } = $props();
  let search = $state('');

  const table = $derived(buildMetricTable(t('results:tab.all'), result, result.metrics, t));
  const rows = $derived(
    table.rows.filter(([description, name]) =>
      `${description as string} ${name as string}`.toLowerCase().includes(search.trim().toLowerCase()),
    ),
  );
</script>

<ReportTable table={{ ...table, rows }} columnOverrides={{ 0: { width: '45%' }, 1: { width: '33%' } }}>
  {#snippet actions()}
    <TextField hideLabel type="search" label={t('runs:search')} placeholder={t('runs:search')} bind:value={search} />
  {/snippet}
</ReportTable>
