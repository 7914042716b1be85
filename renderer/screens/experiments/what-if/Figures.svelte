<!-- @component The headline metrics of the baseline and the scenario, and their paired differences. -->
<script lang="ts">
  import type { RunResult } from '../../../../engine/experiment/result.ts';
  import type { WhatIfSample } from '../../../../engine/experiment/what-if/sampling.ts';
  import { createMetricLabeler } from '../../../../engine/report/metric-labels.ts';
  import { createEstimateReader, listHeadlineMetrics } from '../../../../engine/report/metric-tables.ts';
  import type { Cell, Table } from '../../../../engine/report/table.ts';
  import { createTableColumns } from '../../../controls/column.ts';
  import DataTable from '../../../controls/DataTable.svelte';
  import { t } from '../../../platform/locale.svelte.ts';

  let { sample }: { sample: WhatIfSample } = $props();

  function readCell(result: RunResult, name: string, readEstimate: ReturnType<typeof createEstimateReader>): Cell {
    const metric = result.failure ? undefined : result.metrics.find((each) => each.name === name);
    return metric ? readEstimate(metric) : null;
  }

  const table: Table = $derived.by(() => {
    const { baseline, scenario, differences } = sample;
    const formatLabel = createMetricLabeler(scenario, t);
    const [readBaseline, readScenario] = [baseline, scenario].map((result) => createEstimateReader(result, t));
    const rows = listHeadlineMetrics(scenario).map(({ name }): Cell[] => {
      const entry = differences.find((each) => each.name === name);
      return [
        formatLabel(name),
        readCell(baseline, name, readBaseline),
        readCell(scenario, name, readScenario),
        entry ? { mean: entry.difference, halfWidth: entry.halfWidth } : null,
        entry?.verdict ? t(`compare:verdict.${entry.verdict}`) : '',
      ];
    });
    const columns = (['baseline', 'scenario', 'difference'] as const).map((key) => t(`what-if:column.${key}`));
    return {
      title: t('figures:table.headline'),
      columns: [t('figures:column.metric'), ...columns, t('compare:verdict.title')],
      rows,
    };
  });
  const FIGURE_COLUMN = { width: '17%' };
</script>

<!-- Fixed widths keep the columns in position while the figures change. -->
<DataTable
  title={table.title}
  columns={createTableColumns(table, { 1: FIGURE_COLUMN, 2: FIGURE_COLUMN, 3: FIGURE_COLUMN, 4: FIGURE_COLUMN })}
  rows={[...table.rows.keys()]}
  dense
/>
