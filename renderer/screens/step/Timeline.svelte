<!-- @component A slider over all moves executed so far, and a field to go to a given time. -->
<script lang="ts">
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Button from '../../controls/Button.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';
  import { getStepFormatter } from '../../features/stepping/formatter.svelte.ts';
  import { type Stepping, isOver } from './stepping.svelte.ts';

  let { stepping }: { stepping: Stepping } = $props();
  const { moment, furthest } = $derived(stepping);
  /** Keeps the thumb under the pointer until the seek completes. */
  let draggedMove = $state<number | null>(null);
  let time = $state<number | null>(null);

  async function seekToMove(move: number) {
    draggedMove = move;
    await stepping.go({ kind: 'move', move });
    draggedMove = null;
  }

  function seekToTime(event: SubmitEvent) {
    event.preventDefault();
    if (time !== null) return stepping.go({ kind: 'time', value: time });
  }
</script>

<div class="timeline">
  <Button
    small
    icon={SkipBack}
    label={t('step:timeline.start')}
    disabled={moment.move === 0}
    onclick={() => stepping.go({ kind: 'move', move: 0 })}
  />
  <input
    type="range"
    aria-label={t('step:timeline.label')}
    aria-valuetext={t('step:timeline.at', {
      time: getStepFormatter().formatNumber(moment.time),
      n: formatNumber(moment.activations),
    })}
    min="0"
    max={furthest.move}
    value={draggedMove ?? moment.move}
    oninput={(event) => seekToMove(event.currentTarget.valueAsNumber)}
  />
  <span class="muted figures" title={isOver(furthest) ? undefined : t('step:timeline.soFar')}>
    {t(isOver(furthest) ? 'step:timeline.ends' : 'step:timeline.reaches', { time: formatNumber(furthest.time) })}
  </span>
  <Button
    small
    icon={SkipForward}
    label={t('step:timeline.end')}
    disabled={isOver(moment)}
    onclick={() => stepping.go({ kind: 'end' })}
  />
  <form onsubmit={seekToTime}>
    <NumberField label={t('step:timeline.toTime')} inline optional min={0} width="7em" bind:value={time} />
    <Button small type="submit">{t('step:timeline.go')}</Button>
  </form>
</div>

<style>
  .timeline,
  form {
    --control-height: 26px;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-s);
  }

  span {
    min-width: 7em;
    text-align: right;
  }

  input {
    flex: 1;
    min-width: 80px;
  }

  form {
    margin-left: var(--space-3);
  }

  form :global(input) {
    padding-block: 0;
  }
</style>
