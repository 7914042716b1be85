<script lang="ts">
  import { type Labeler, withUnit } from '../../../engine/report/metric-labels.ts';
  import { buildCurvesOverlay, buildHistogramsOverlay } from '../../../engine/graphics/charts/overlays.ts';
  import { formatRunLabel } from '../../../engine/report/experiments/comparison-tables.ts';
  import Chart from '../../controls/Chart.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import { createSelectOptions } from '../../controls/options.ts';
  import Select from '../../controls/Select.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import type { ComparedRun } from './comparison.svelte.ts';

  let { runs, formatMeasureName }: { formatMeasureName: Labeler; runs: readonly ComparedRun[] } = $props();
  const selectedMeasures = $state<{ curves?: string; observations?: string }>({});

  const labelledRuns = $derived(runs.map((run) => ({ ...run, label: formatRunLabel(run) })));

  const KINDS = [
    {
      kind: 'curves',
      title: 'compare:over-time',
      buildChart: (name: string) => buildCurvesOverlay(labelledRuns, name, withUnit(t('compare:time'), runs[0].unit)),
    },
    {
      kind: 'observations',
      title: 'compare:distribution',
      buildChart: (name: string) => buildHistogramsOverlay(labelledRuns, name, formatMeasureName(name), t),
    },
  ] as const;

  /** Returns the measures common to all `runs`, starting with the first run's headline measures. */
  function listSharedMeasures(kind: 'curves' | 'observations'): string[] {
    const [first, ...others] = runs.map((run) => run[kind].map(({ name }) => name));
    const getHeadlineRank = (name: string): number => Number(runs[0].headline.includes(`${name}.mean`));
    return first
      .filter((name) => others.every((names) => names.includes(name)))
      .sort((a, b) => getHeadlineRank(b) - getHeadlineRank(a));
  }

  const charts = $derived(
    KINDS.map((chart) => ({ ...chart, names: listSharedMeasures(chart.kind) })).filter(({ names }) => names.length > 0),
  );
</script>

<div class="charts">
  {#each charts as { kind, title, buildChart, names } (kind)}
    {const name = $derived(selectedMeasures[kind] ?? names[0])}
    <Chart title={t(title)} subject={formatMeasureName(name)} spec={buildChart(name)} height="340px">
      {#snippet actions()}
        <Select
          label={t(title)}
          hideLabel
          options={createSelectOptions(names, formatMeasureName)}
          bind:value={() => name, (value) => (selectedMeasures[kind] = value)}
        />
      {/snippet}
    </Chart>
  {:else}
    <EmptyState title={t('compare:no-charts')} />
  {/each}
</div>

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(480px, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
