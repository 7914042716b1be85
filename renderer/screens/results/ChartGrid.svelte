<!-- @component The first `DEFAULT_CHART_COUNT` charts of a run, and a selector for any single chart. -->
<script lang="ts" generics="Item extends { name: string }">
  import type { Snippet } from 'svelte';
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { createMeasureLabeler } from '../../../engine/report/metric-tables.ts';
  import Select from '../../controls/Select.svelte';
  import { t } from '../../platform/locale.svelte.ts';

  const DEFAULT_CHART_COUNT = 6;

  interface Props {
    result: RunResult;
    items: readonly Item[];
    note: string;
    chart: Snippet<[item: Item, title: string]>;
    /** By default, the items are named like measures. */
    formatName?: (name: string) => string;
    footer?: Snippet<[visibleItems: readonly Item[]]>;
  }

  let { result, items, note, chart, formatName, footer }: Props = $props();
  let selectedName = $state('');

  const formatMeasureName = $derived(formatName ?? createMeasureLabeler(result, t));
  const visibleItems = $derived(
    selectedName ? items.filter(({ name }) => name === selectedName) : items.slice(0, DEFAULT_CHART_COUNT),
  );
  const options = $derived([
    {
      value: '',
      label:
        items.length > DEFAULT_CHART_COUNT
          ? t('results:chart.first', { shown: DEFAULT_CHART_COUNT, total: items.length })
          : t('results:chart.all'),
    },
    ...items.map(({ name }) => ({ value: name, label: formatMeasureName(name) })),
  ]);
</script>

<div class="row">
  <p class="muted">{note}</p>
  {#if items.length > 1}<Select
      inline
      width="340px"
      label={t('results:chart.show')}
      bind:value={selectedName}
      {options}
    />{/if}
</div>
<div class="charts">
  {#each visibleItems as item (item.name)}{@render chart(item, formatMeasureName(item.name))}{/each}
</div>
{@render footer?.(visibleItems)}

<style>
  p {
    flex: 1 1 300px;
  }

  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
