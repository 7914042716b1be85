<!-- @component One metric over the first two factors. Each further factor is fixed at a user-selected value. -->
<script lang="ts">
  import { canFit, FIT_SHAPES } from '../../../../engine/experiment/sweep/fit.ts';
  import { buildFitSeries } from '../../../../engine/graphics/charts/design.ts';
  import { formatFits } from '../../../../engine/report/experiments/design-tables.ts';
  import type { SweepReport } from '../../../../engine/experiment/sweep/report.ts';
  import { buildSweepCurvesChart, buildSweepHeatMap, getMeanRange } from '../../../../engine/graphics/charts/sweep.ts';
  import { buildSlice } from '../../../../engine/report/experiments/sweep-slice.ts';
  import Chart from '../../../controls/Chart.svelte';
  import { createSelectOptions } from '../../../controls/options.ts';
  import Select from '../../../controls/Select.svelte';
  import { formatNumber, locale, t } from '../../../platform/locale.svelte.ts';
  import { sweepState } from './sweep.svelte.ts';

  /** With more curves than this, the default view is the heat map. */
  const MAX_CURVE_COUNT = 3;
  const VIEWS = ['curves', 'heat-map'] as const;

  let { report }: { report: SweepReport } = $props();
  let selectedView = $state<(typeof VIEWS)[number]>();
  const selectedValues = $state<(string | undefined)[]>([]);

  const { factors, metrics } = $derived(report);
  const metric = $derived(metrics.includes(sweepState.form.shown) ? sweepState.form.shown : metrics[0]);
  const view = $derived(selectedView ?? (factors[1]?.values.length > MAX_CURVE_COUNT ? 'heat-map' : 'curves'));
  const best = $derived(report.rows.find(({ standing }) => standing === 'best'));
  const fixedValues = $derived(
    factors.slice(2).map(({ values }, i) => selectedValues[i] ?? best?.values[i + 2] ?? values[0]),
  );
  const slice = $derived(buildSlice(report, metric, fixedValues, t, locale.language));
  const [low, high] = $derived(getMeanRange(slice).map((value) => formatNumber(value)));
  const fits = $derived(report.fits.filter((fit) => fit.metric === metric));
  const fitShapes = $derived(FIT_SHAPES.filter((shape) => canFit(shape, factors)));
  const curves = $derived(buildSweepCurvesChart(slice, sweepState.formatMetricName(metric), t));
</script>

<Chart
  title={t('sweep:chart', {
    factors: factors
      .slice(0, 2)
      .map(({ name }) => name)
      .join(', '),
  })}
  subject={sweepState.formatMetricName(metric)}
  spec={view === 'curves'
    ? { ...curves, series: [...curves.series, ...fits.map((fit) => buildFitSeries(fit, t('design:fit.label')))] }
    : buildSweepHeatMap(slice, locale.language)}
  height="clamp(260px, 36dvh, 420px)"
>
  {#snippet actions()}
    <Select
      label={t('sweep:shown')}
      hideLabel
      options={createSelectOptions(sweepState.metrics, sweepState.formatMetricName)}
      bind:value={() => metric, (name) => (sweepState.form.shown = name)}
    />
    {#if factors.length > 1}
      <Select
        label={t('sweep:view')}
        hideLabel
        options={createSelectOptions(VIEWS, (viewId) => t(`sweep:${viewId}`))}
        bind:value={() => view, (value) => (selectedView = value)}
      />
    {/if}
  {/snippet}
  <div class="row">
    {#each factors.slice(2) as { name, values }, index (name)}
      <Select
        inline
        label={name}
        options={createSelectOptions(values)}
        bind:value={() => fixedValues[index], (value) => (selectedValues[index] = value)}
      />
    {/each}
    {#if fitShapes.length > 0}
      <Select
        inline
        label={t('design:fit.label')}
        options={createSelectOptions(['' as const, ...fitShapes], (shape) => t(`design:fit.${shape || 'none'}`))}
        bind:value={sweepState.form.fit}
      />
    {/if}
    <p class="muted">{view === 'curves' ? t('sweep:band') : t('sweep:shades', { low, high })}</p>
  </div>
  {#each formatFits({ ...report, fits }, locale.language, () => 'y') as line (line)}<strong>{line}</strong>{/each}
</Chart>

<style>
  p {
    font-size: var(--text-s);
  }
</style>
