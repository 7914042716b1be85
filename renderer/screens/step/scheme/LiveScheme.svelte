<!-- @component The scheme at the current position of the run, with playback in model time. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount } from 'svelte';
  import { MAX_TOKEN_COUNT } from '../../../../engine/diagram/live/state.ts';
  import Button from '../../../controls/Button.svelte';
  import Select from '../../../controls/Select.svelte';
  import ModelScheme from '../../../features/diagram/ModelScheme.svelte';
  import ScheduleTable from '../../../features/stepping/ScheduleTable.svelte';
  import { formatNumber, t } from '../../../platform/locale.svelte.ts';
  import { isOver, type Stepping } from '../stepping.svelte.ts';
  import CountCharts from './CountCharts.svelte';
  import NodeStates from './NodeStates.svelte';
  import Tokens from './Tokens.svelte';

  /** Model time units per second. */
  const RATES = [-3, -2, -1, 0, 1, 2, 3, 4, 5, 6].flatMap((power) =>
    [1, 2, 5].map((digit) => Number(`${digit}e${power}`)),
  );
  const DEFAULT_ACTIVATIONS_PER_SECOND = 6;

  let { stepping }: { stepping: Stepping } = $props();
  const { displayed, previous, playback } = $derived(stepping);
  const schemeState = $derived(displayed?.scheme);
  const rates = $derived(
    RATES.map((value) => ({ value, label: t('diagram:live.rate', { value: formatNumber(value, 7) }) })),
  );

  onMount(() => {
    const { time, activations } = stepping.furthest;
    const rate = (DEFAULT_ACTIVATIONS_PER_SECOND * time) / activations || 1;
    stepping.playbackRate ??= RATES.findLast((value) => value <= rate) ?? RATES[0];
    stepping.showsScheme = true;
    void stepping.refresh();
    return () => {
      stepping.showsScheme = false;
      if (stepping.playback) void stepping.halt();
    };
  });

  const togglePlayback = (direction: 1 | -1) =>
    playback?.direction === direction ? stepping.halt() : stepping.playModelTime(direction);
</script>

<div class="live">
  <div class="column">
    <div class="row">
      <Button
        small
        icon={playback?.direction === -1 ? Pause : Undo}
        disabled={stepping.moment.move === 0}
        aria-pressed={playback?.direction === -1}
        onclick={() => togglePlayback(-1)}
      >
        {t('diagram:live.reverse')}
      </Button>
      <Button
        small
        icon={playback?.direction === 1 ? Pause : Play}
        disabled={isOver(stepping.moment)}
        aria-pressed={playback?.direction === 1}
        onclick={() => togglePlayback(1)}
      >
        {t('diagram:live.animate')}
      </Button>
      <Select
        label={t('diagram:live.rateLabel')}
        hideLabel
        options={rates}
        bind:value={() => stepping.playbackRate ?? 1, (rate) => (stepping.playbackRate = rate)}
      />
      {#if playback}<span class="clock">t = {formatNumber(playback.time, 5)}</span>{/if}
      {#if schemeState}
        <span class="muted truncate status">
          {t(schemeState.processCount > MAX_TOKEN_COUNT ? 'diagram:live.countsOnly' : 'diagram:live.processCount', {
            value: formatNumber(schemeState.processCount, 12),
          })}
        </span>
      {/if}
    </div>
    <ModelScheme source={stepping.subject}>
      {#snippet content(diagram)}
        {#if schemeState}
          <NodeStates {diagram} {schemeState} />
          <Tokens {diagram} {schemeState} />
        {/if}
      {/snippet}
    </ModelScheme>
  </div>
  <div class="column">
    {#if displayed}<ScheduleTable table="due" now={displayed.view} before={previous?.view} />{/if}
    {#if schemeState}<CountCharts history={schemeState.history} />{/if}
  </div>
</div>

<style>
  .live {
    --name-width: 8em;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21em;
    gap: var(--space-2);
    height: 100%;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  .row {
    flex-wrap: nowrap;
  }

  .clock {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .status {
    margin-left: auto;
  }
</style>
