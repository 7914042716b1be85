<!-- @component The table of scenarios, with checkboxes to select them for comparison. -->
<script lang="ts">
  import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
  import { SvelteSet } from 'svelte/reactivity';

  import type { SweepReport } from '../../../../engine/experiment/sweep/report.ts';
  import { buildSweepTable } from '../../../../engine/report/experiments/sweep-tables.ts';

  import Button from '../../../controls/Button.svelte';
  import Checkbox from '../../../controls/Checkbox.svelte';
  import { createTableColumns, type Column } from '../../../controls/column.ts';
  import DataTable from '../../../controls/DataTable.svelte';

  import { t } from '../../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../../platform/navigation.svelte.ts';
  import { sweepState } from './sweep.svelte.ts';

  let { report }: { report: SweepReport } = $props();
  const selection = new SvelteSet<number>();

  const { rows } = $derived(report);

  const table = $derived(buildSweepTable(report, t, sweepState.formatMetricName));
  const columns: Column<number>[] = $derived([
    { label: t('sweep:compare'), hideLabel: true, cell: tick, width: '40px' },
    ...createTableColumns(table),
  ]);
</script>

{#snippet tick(row: number)}
  {const { id, label, problem } = $derived(rows[row])}
  {#if id !== null && !problem}
    <Checkbox
      label={t('sweep:choose', { scenario: label })}
      hideLabel
      checked={selection.has(id)}
      onchange={(checked) => (checked ? selection.add(id) : selection.delete(id))}
    />
  {/if}
{/snippet}

<DataTable
  title={table.title}
  {columns}
  rows={[...rows.keys()]}
  dense
  rowState={(row) => (rows[row].standing === 'best' ? 'selected' : undefined)}
>
  {#snippet actions()}
    <Button
      small
      icon={GitCompareArrows}
      disabled={selection.size < 2}
      onclick={() => navigateToScreen('compare', { runs: [...selection] })}
    >
      {t('sweep:compare')}
    </Button>
  {/snippet}
</DataTable>
