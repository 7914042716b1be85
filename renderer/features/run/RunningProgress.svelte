<script lang="ts">
  import Progress from '../../controls/Progress.svelte';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';
  import { running } from './running.svelte.ts';

  const label = $derived.by(() => {
    if (!running.progress) return t('results:progress.starting');
    const { done, wanted: targetCount, time } = running.progress;
    if (done === 0) return t('results:progress.time', { time: formatNumber(time) });
    return t('results:progress.replications', { done: formatNumber(done), wanted: formatNumber(targetCount) });
  });
</script>

<Progress {label} value={running.progress?.share || null} oncancel={() => running.cancel()} />
