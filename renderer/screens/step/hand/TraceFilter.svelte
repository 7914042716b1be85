<!-- @component Limits the hand table to some process types, flows, transitions or copies of segments. -->
<script lang="ts">
  import Funnel from '@lucide/svelte/icons/funnel';
  import { truncateText } from '../../../../engine/base/truncate.ts';
  import Button from '../../../controls/Button.svelte';
  import Checkbox from '../../../controls/Checkbox.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import { formatNumber, t } from '../../../platform/locale.svelte.ts';
  import { probes } from '../probes.svelte.ts';

  const MAX_OPTION_COUNT = 200;
  const SEARCH_THRESHOLD = 12;

  let { actors }: { actors: readonly string[] } = $props();
  let isOpen = $state(false);
  let search = $state('');

  /** Returns `A`, `A.B` and `A.B.Work` for the `name` `A.B.Work`. */
  const listPathPrefixes = (name: string) => name.split('.').map((_, last, path) => path.slice(0, last + 1).join('.'));

  // Includes selected names that are no longer in the model, so that they can be deselected.
  const names = $derived([...new Set([...actors.flatMap(listPathPrefixes), ...probes.traced])]);
  const matchingNames = $derived(names.filter((name) => name.toLowerCase().includes(search.trim().toLowerCase())));
  const selectionLabel = $derived(truncateText(probes.traced.join(', '), 24));

  function setTraced(name: string, on: boolean) {
    probes.traced = on ? [...probes.traced, name] : probes.traced.filter((other) => other !== name);
  }
</script>

<Button small icon={Funnel} variant={selectionLabel ? 'primary' : 'default'} onclick={() => (isOpen = true)}>
  {selectionLabel ? t('step:hand.only.some', { chosen: selectionLabel }) : t('step:hand.only.none')}
</Button>

{#if isOpen}
  <Dialog title={t('step:hand.only.title')} onclose={() => (isOpen = false)}>
    {#if names.length > SEARCH_THRESHOLD}<TextField
        type="search"
        label={t('step:hand.only.find')}
        bind:value={search}
      />{/if}
    <div>
      {#each matchingNames.slice(0, MAX_OPTION_COUNT) as name (name)}
        <Checkbox label={name} bind:checked={() => probes.traced.includes(name), (on) => setTraced(name, on)} />
      {/each}
      {#if matchingNames.length > MAX_OPTION_COUNT}
        <p class="muted">{t('nets:watch.more', { more: formatNumber(matchingNames.length - MAX_OPTION_COUNT) })}</p>
      {/if}
    </div>
    <p class="muted">{t('step:hand.only.help')}</p>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-1);
    max-height: 45vh;
    padding: 2px;
    overflow: auto;
  }
</style>
