<!-- @component The non-modal card of the first-run tour. The user works in the real screens. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '../../controls/Button.svelte';
  import { running, runOpenModel } from '../run/running.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { endTour, showTourStep, TOUR_STEPS, tour } from './tour.svelte.ts';

  const index = $derived(tour.stop ?? -1);
  const step = $derived(tour.stop === null ? null : TOUR_STEPS[tour.stop]);
  const isLast = $derived(index === TOUR_STEPS.length - 1);

  $effect(() => {
    const target = step && document.querySelector(step.target);
    target?.setAttribute('data-pointed', '');
    return () => target?.removeAttribute('data-pointed');
  });

  $effect(() => {
    if (running.job && (step?.id === 'model' || step?.id === 'run'))
      tour.stop = TOUR_STEPS.findIndex(({ id }) => id === 'results');
  });

  function advanceTour() {
    if (step?.id === 'run') return runOpenModel();
    return isLast ? endTour() : showTourStep(index + 1);
  }
</script>

{#if step}
  <section class="stack" aria-label={t('help:tour.name')} aria-live="polite">
    <header>
      <h2>{t(`help:tour.${step.id}.title`)}</h2>
      <Button small variant="quiet" icon={X} label={t('help:tour.end')} onclick={endTour} />
    </header>
    <p>{t(`help:tour.${step.id}.text`)}</p>
    <footer>
      <span class="muted figures">{index + 1} / {TOUR_STEPS.length}</span>
      <Button variant="primary" onclick={advanceTour} {@attach (button: HTMLElement) => button.focus()}>
        {t(isLast ? 'help:tour.done' : 'help:tour.next')}
      </Button>
    </footer>
  </section>
{/if}

<style>
  section {
    position: fixed;
    right: var(--space-4);
    bottom: var(--space-4);
    z-index: 50;
    width: 360px;
    padding: var(--space-4);
    border: 2px solid var(--accent);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  header,
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  :global([data-pointed]) {
    box-shadow:
      0 0 0 1px var(--surface),
      0 0 0 4px var(--warning);
  }
</style>
