<script lang="ts">
  import type { Curve, RunResult } from '../../../engine/experiment/result.ts';
  import { createMeasureLabeler } from '../../../engine/report/metric-tables.ts';
  import { buildWelchChart } from '../../../engine/graphics/charts/time-series.ts';
  import { withUnit } from '../../../engine/report/metric-labels.ts';
  import Chart from '../../controls/Chart.svelte';
  import { t } from '../../platform/locale.svelte.ts';

  let { result, curve, suggested }: { result: RunResult; curve: Curve; suggested: number } = $props();
  const label = $derived(createMeasureLabeler(result, t)(curve.name));
  const time = $derived(withUnit(t('results:chart.time'), result.unit));
</script>

<Chart
  title="{t('results:advice.welch')} · {label}"
  spec={buildWelchChart(result, curve, suggested, { measure: label, time }, t)}
/>
