<script lang="ts">
  import { untrack } from 'svelte';

  import type { CheckedModel } from '../../../engine/ir/model.ts';

  import Dialog from '../../controls/Dialog.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { listMetricOptions } from './metric-names.ts';
  import MetricSelect from './MetricSelect.svelte';
  import { runOpenModel } from './running.svelte.ts';

  let { model, onclose }: { model: CheckedModel; onclose: () => void } = $props();

  const names = listMetricOptions(untrack(() => model));

  let metric = $state(names[0] ?? '');
  let percent = $state<number | null>(5);

  function runToPrecision() {
    onclose();
    return runOpenModel(metric && percent ? { metric, percent } : undefined);
  }
</script>

<Dialog title={t('results:precision.title')} {onclose} onsubmit={runToPrecision} submitLabel={t('results:run')}>
  <p class="muted">{t('results:precision.text')}</p>
  <MetricSelect label={t('figures:column.metric')} {model} bind:value={metric} />
  <NumberField label={t('results:precision.percent')} bind:value={percent} min={0.01} max={100} width="120px" />
</Dialog>
