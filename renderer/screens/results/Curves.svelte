<script lang="ts">
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { SERIES_REPLICATIONS } from '../../../engine/simulator/replication.ts';
  import { buildCurveChart } from '../../../engine/graphics/charts/time-series.ts';
  import { withUnit } from '../../../engine/report/metric-labels.ts';
  import Chart from '../../controls/Chart.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import ChartGrid from './ChartGrid.svelte';

  const QUEUE_MEASURE_PATTERN = /\.(queue|size|tokens)$/;

  let { result }: { result: RunResult } = $props();

  const sortedCurves = $derived(
    result.curves.toSorted(
      (a, b) => Number(QUEUE_MEASURE_PATTERN.test(b.name)) - Number(QUEUE_MEASURE_PATTERN.test(a.name)),
    ),
  );
  const averaged = $derived(Math.min(result.replications, SERIES_REPLICATIONS));
  const note = $derived(averaged > 1 ? t('results:chart.averaged', { averaged }) : t('results:chart.windows'));
  const time = $derived(withUnit(t('results:chart.time'), result.unit));
</script>

<ChartGrid {result} items={sortedCurves} {note}>
  {#snippet chart(curve, title)}<Chart
      {title}
      spec={buildCurveChart(result, curve, { measure: title, time }, t)}
      height="240px"
    />{/snippet}
</ChartGrid>
