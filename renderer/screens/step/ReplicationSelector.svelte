<!-- @component Identifies the current run and switches between its replications. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Badge from '../../controls/Badge.svelte';
  import Button from '../../controls/Button.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import type { Stepping } from './stepping.svelte.ts';

  let { stepping, isSaved }: { stepping: Stepping; isSaved: boolean } = $props();
  const number = $derived(stepping.subject.replication ?? 1);
  const total = $derived(Math.max(number, stepping.about.replications));

  const openReplication = (replication: number) =>
    navigateToScreen('step', { replication, ...(isSaved && { request: stepping.subject }) });
</script>

{#if isSaved}<Badge tone="warning" title={t('step:saved.hint')}>{t('step:saved.label')}</Badge>{/if}
{#if total > 1}
  <div class="muted figures">
    <Button
      small
      variant="quiet"
      icon={ChevronLeft}
      label={t('step:replication.previous')}
      disabled={number === 1}
      onclick={() => openReplication(number - 1)}
    />
    {t('step:replication.which', { number, total })}
    <Button
      small
      variant="quiet"
      icon={ChevronRight}
      label={t('step:replication.next')}
      disabled={number === total}
      onclick={() => openReplication(number + 1)}
    />
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    font-size: var(--text-s);
    white-space: nowrap;
  }
</style>
