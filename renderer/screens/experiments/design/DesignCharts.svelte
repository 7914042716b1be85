<!-- @component The effects of a design, and the interaction and response surface of two selected factors. -->
<script lang="ts">
  import type { DesignReport } from '../../../../engine/experiment/design/report.ts';
  import {
    buildEffectsChart,
    buildInteractionChart,
    buildSurfaceChart,
  } from '../../../../engine/graphics/charts/design.ts';
  import type { Regression } from '../../../../engine/statistics/regression.ts';
  import Chart from '../../../controls/Chart.svelte';
  import Select from '../../../controls/Select.svelte';
  import { locale, t } from '../../../platform/locale.svelte.ts';

  let { report, regression, subject }: { report: DesignReport; regression: Regression; subject: string } = $props();
  let pairIndex = $state(0);

  const { factors } = $derived(report);
  const pairs = $derived(factors.flatMap((_, x) => factors.flatMap((_, y) => (x < y ? [[x, y] as const] : []))));
  const options = $derived(pairs.map(([x, y], value) => ({ value, label: `${factors[x].name}, ${factors[y].name}` })));
</script>

<div class="charts">
  <Chart
    title={t('design:chart.effects')}
    {subject}
    height="300px"
    spec={buildEffectsChart(factors, regression, locale.language)}
  >
    <p class="muted">{t('design:chart.effects-hint')}</p>
  </Chart>
  {#if pairs.length > 0}
    <Chart
      title={t('design:chart.interaction')}
      {subject}
      height="300px"
      spec={buildInteractionChart(factors, regression.terms, pairs[pairIndex])}
    >
      <Select inline label={t('design:form.factors')} {options} bind:value={pairIndex} />
    </Chart>
    <Chart
      title={t('design:chart.surface')}
      {subject}
      height="300px"
      spec={buildSurfaceChart(factors, regression.equation, pairs[pairIndex], locale.language)}
    >
      <p class="muted">{t('design:chart.surface-hint')}</p>
    </Chart>
  {/if}
</div>

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(310px, 1fr));
    gap: var(--space-4);
  }

  p {
    font-size: var(--text-s);
  }
</style>
