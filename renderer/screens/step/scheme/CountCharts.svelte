<!-- @component A step chart of the recent counts of each queue and channel. -->
<script lang="ts">
  import type { CountHistory } from '../../../../engine/diagram/live/state.ts';
  import Panel from '../../../features/stepping/Panel.svelte';
  import { formatNumber, t } from '../../../platform/locale.svelte.ts';

  let { history }: { history: CountHistory } = $props();
  const { times, counts } = $derived(history);
  const [startTime, endTime] = $derived([times[0], times[times.length - 1]]);

  const VIEW_SIZE = 1000;

  /** Returns path data in a square of `VIEW_SIZE`, with a step only where the value changes. */
  function formatArea(values: readonly number[], max: number): string {
    let path = `M0 ${VIEW_SIZE}`;
    values.forEach((value, i) => {
      if (value === values[i + 1]) return;
      const x = Math.round((VIEW_SIZE * (times[i + 1] - startTime)) / (endTime - startTime));
      path += `V${Math.round(VIEW_SIZE * (1 - value / (max || 1)))}H${x}`;
    });
    return `${path}V${VIEW_SIZE}Z`;
  }
</script>

<Panel title={t('diagram:live.charts')} subtitle="t = {formatNumber(startTime, 4)}…{formatNumber(endTime, 4)}">
  {#each Object.entries(counts) as [id, { label, isChannel, values }] (id)}
    {const max = $derived(Math.max(0, ...values))}
    {const title = $derived(t(isChannel ? 'diagram:live.busy' : 'diagram:live.length', { name: label }))}
    <figure>
      <figcaption><span class="truncate">{title}</span><span class="muted">0…{max}</span></figcaption>
      <svg viewBox="0 0 {VIEW_SIZE} {VIEW_SIZE}" preserveAspectRatio="none" aria-hidden="true">
        <path d={formatArea(values, max)} fill={isChannel ? 'var(--good)' : 'var(--accent)'} opacity="0.6" />
      </svg>
    </figure>
  {/each}
</Panel>

<style>
  figure {
    margin: 0 10px var(--space-1);
  }

  figcaption {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: 0.86em;
  }

  svg {
    display: block;
    width: 100%;
    height: 20px;
    border-bottom: 1px solid var(--border-strong);
  }
</style>
