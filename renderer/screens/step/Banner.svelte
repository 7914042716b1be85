<!-- @component The clock, the explanation of the control program's last decision, and its current phase. -->
<script lang="ts">
  import { formatRunFailure } from '../../../engine/report/failure.ts';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';
  import { createFormTranslator } from '../../features/forms/wording.ts';
  import { getStepFormatter } from '../../features/stepping/formatter.svelte.ts';
  import { describeBreakpoint } from './breakpoint-text.ts';
  import Deadlock from './Deadlock.svelte';
  import Flowchart from './Flowchart.svelte';
  import type { Stepping } from './stepping.svelte.ts';

  let { stepping }: { stepping: Stepping } = $props();
  const { moment, displayed, about } = $derived(stepping);
  let height = $state(0);
  let maximumHeight = $state(0);
  const view = $derived(stepping.isSeeking ? undefined : displayed?.view);
  const latest = $derived(view?.latest);
  const isLatestRunning = $derived(
    moment.point === 'statement' || moment.point === 'done' || moment.point === 'failed',
  );

  $effect(() => {
    if (height > maximumHeight) maximumHeight = height;
  });
</script>

<section
  bind:offsetHeight={height}
  style:--maximum-height="{maximumHeight}px"
  class={{ failed: view?.failure }}
  aria-label={t('step:why')}
>
  <div class="clock figures">
    <output aria-label={t('step:clock')} aria-live="off">{getStepFormatter().formatNumber(moment.time)}</output>
    <span class="muted">{about.unit ?? ''}</span>
    <p class="muted">{t('step:activation', { n: formatNumber(moment.activations) })}</p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="words" role="group" aria-label={t('step:why')} tabindex="0">
    <p class="why" role="status" aria-live={stepping.isPlaying ? 'off' : 'polite'}>
      {#if !view}
        {stepping.isSeeking ? t('step:moving') : ''}
      {:else if view.failure}
        {formatRunFailure(view.failure, createFormTranslator(t, stepping.subject))}
      {:else}
        {#if displayed?.hit}<mark>{describeBreakpoint(displayed.hit, stepping.subject.text)}</mark>{/if}
        {getStepFormatter().formatExplanation(view.explanation)}
      {/if}
    </p>
    {#if view && view.deadlock.length > 0}
      <Deadlock cycle={view.deadlock} />
    {:else if latest && (latest.deeds.length > 0 || moment.point !== 'statement')}
      <p class="did muted">
        {t(isLatestRunning ? 'step:didNow' : 'step:didBefore', { name: latest.process })}
        {getStepFormatter().formatActions(latest)}
      </p>
    {/if}
  </div>
  <Flowchart point={moment.point} passive={view?.running?.passive ?? false} />
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    /* The banner grows to fit its text and does not shrink back, so that the tables do not move on every step. */
    min-height: clamp(5.9em, var(--maximum-height), 9em);
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-4);
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
  }

  .failed {
    border-color: var(--danger);
    background: var(--danger-soft);
  }

  .clock {
    flex: none;
    min-width: 8.5em;
    padding-right: var(--space-3);
    border-right: 1px solid var(--border);
    line-height: 1.2;
  }

  output {
    font-size: 2em;
    font-weight: 650;
  }

  .clock p,
  .did {
    font-size: 0.93em;
  }

  .words {
    flex: 1;
    max-height: 35dvh;
    overflow: auto;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .why {
    margin-bottom: 2px;
    font-size: 1.14em;
    font-weight: 550;
  }

  @container stage (width < 1000px) {
    section {
      gap: var(--space-2);
      font-size: 0.9em;
    }
  }

  mark {
    padding: 0 6px;
    border-radius: var(--radius);
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
