<script lang="ts">
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import ModelScheme from '../../features/diagram/ModelScheme.svelte';
  import ResultOverlay from '../../features/diagram/ResultOverlay.svelte';
  import SchemeFrame from '../../features/diagram/SchemeFrame.svelte';
  import { t } from '../../platform/locale.svelte.ts';

  let { result }: { result: RunResult } = $props();
</script>

<SchemeFrame legend="{t('diagram:legend.quantities')} {t('diagram:legend.results')}">
  <ModelScheme source={result.request}>
    {#snippet content(diagram, model)}<ResultOverlay {diagram} {model} {result} />{/snippet}
  </ModelScheme>
</SchemeFrame>
