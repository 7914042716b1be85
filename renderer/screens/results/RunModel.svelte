<!-- @component The model text, parameters and priorities of a run. -->
<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { resolvePrecision, writeRunText } from '../../../engine/experiment/run-text.ts';
  import { formatParameterAssignments } from '../../../engine/report/run-settings.ts';
  import Button from '../../controls/Button.svelte';
  import Card from '../../controls/Card.svelte';
  import { restoreRunModel } from '../../features/run/saved-runs.ts';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';

  let { result }: { result: RunResult } = $props();

  const { request, activations, seconds, engineVersion } = $derived(result);
  const priorities = $derived(result.priorities.map(({ name, value }) => `${name} = ${value}`));
</script>

<Card title={t('results:model.title')}>
  {#snippet actions()}
    <Button small icon={Footprints} onclick={() => navigateToScreen('step', { request, replication: 1 })}>
      {t('results:model.step')}
    </Button>
    <Button small icon={RotateCcw} onclick={() => restoreRunModel(resolvePrecision(result))}>
      {t('runs:action.restore')}
    </Button>
  {/snippet}
  <dl>
    <dt class="muted">{t('runs:column.parameters')}</dt>
    <dd>{formatParameterAssignments(result).join(', ') || '—'}</dd>
    <dt class="muted">{t('results:model.priorities')}</dt>
    <dd>{priorities.join(', ') || '—'}</dd>
    <dt class="muted">{t('results:model.work')}</dt>
    <dd>
      {t('results:model.cost', {
        activations: formatNumber(activations),
        seconds: formatNumber(seconds, 2),
        engineVersion,
      })}
    </dd>
  </dl>
  {#await import('../../features/editor/ReadOnlyText.svelte') then { default: Text }}<Text
      text={writeRunText(result).text}
      language={request.language}
    />{/await}
</Card>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-4);
  }
</style>
