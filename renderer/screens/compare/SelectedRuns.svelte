<!-- @component The compared runs, each in its chart series colour. -->
<script lang="ts">
  import ArrowLeftToLine from '@lucide/svelte/icons/arrow-left-to-line';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { formatRunLabel } from '../../../engine/report/experiments/comparison-tables.ts';
  import { experiments } from '../../platform/api/experiments.ts';
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { getSeriesColour } from '../../platform/theme.svelte.ts';
  import RunPicker from './RunPicker.svelte';

  let { ids = $bindable() }: { ids: readonly number[] } = $props();
  let isPickerOpen = $state(false);

  const getIdsWithout = (id: number) => ids.filter((other) => other !== id);

  function addRun(id: number) {
    ids = [...ids, id];
    isPickerOpen = false;
  }
</script>

<div class="row" role="group" aria-label={t('compare:pick.runs')}>
  {#each ids as id, index (id)}
    {const run = `#${id}`}
    <div class="chip" style:border-left-color={getSeriesColour(index)}>
      {#await experiments.runName({ id })}{run}{:then name}<span class="truncate" title={name}>
          {formatRunLabel({ id, name })}
        </span>{:catch}{run}{/await}
      {#if index === 0}
        <span class="muted">{t('compare:pick.first')}</span>
      {:else}
        <Button
          small
          variant="quiet"
          icon={ArrowLeftToLine}
          label={t('compare:pick.make-first', { run })}
          onclick={() => (ids = [id, ...getIdsWithout(id)])}
        />
      {/if}
      <Button
        small
        variant="quiet"
        icon={X}
        label={t('compare:pick.remove', { run })}
        onclick={() => (ids = getIdsWithout(id))}
      />
    </div>
  {/each}
  {#if ids.length > 1}<Button icon={Plus} onclick={() => (isPickerOpen = true)}>{t('compare:pick.add')}</Button>{/if}
</div>

{#if isPickerOpen}
  <Dialog title={t('compare:pick.add')} width="860px" onclose={() => (isPickerOpen = false)}>
    <RunPicker selectedIds={ids} onpick={addRun} />
  </Dialog>
{/if}

<style>
  .chip {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    max-width: min(560px, 100%);
    height: var(--control-height);
    padding: 0 2px 0 var(--space-2);
    border: 1px solid var(--border);
    border-left-width: 5px;
    border-radius: var(--radius);
    background: var(--surface);
  }

  .muted {
    margin-left: var(--space-1);
    font-size: var(--text-s);
  }
</style>
