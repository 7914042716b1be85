<script lang="ts">
  import type { DeadlockLink } from '../../../engine/simulator/replication.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import Name from '../../features/stepping/Name.svelte';

  const MAX_DISPLAYED_LINKS = 20;

  let { cycle }: { cycle: readonly DeadlockLink[] } = $props();
</script>

<p role="group" aria-label={t('step:deadlock.label')}>
  <b>{t('step:deadlock.label')}:</b>
  <Name name={cycle[0].waiter} />
  {#each cycle.slice(0, MAX_DISPLAYED_LINKS) as { waiter, resource, holder } (waiter)}
    <span>→ {t('step:deadlock.link', { resource })}</span>
    <Name name={holder} />
  {/each}
  {#if cycle.length > MAX_DISPLAYED_LINKS}→ … +{cycle.length - MAX_DISPLAYED_LINKS}{/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 6px;
  }

  b {
    color: var(--danger);
  }
</style>
