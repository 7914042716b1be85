<!-- @component The top level, the copies of segments within it, and the segments that have no copy yet. -->
<script lang="ts">
  import { listCopies } from '../../../engine/frontends/plab/nets/copies.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import type { NetPage } from './page.svelte.ts';

  /** `includeUnused` also lists the segments that have no copy. */
  let { page, includeUnused = false }: { page: NetPage; includeUnused?: boolean } = $props();
  const current = $derived(String([page.copy.route.segment, page.copy.route.copies]));
  const copies = $derived(
    listCopies(page.scopes, page.copy.route).filter(({ route }) => includeUnused || route.segment === null),
  );
</script>

{#if copies.length > 1}
  <nav aria-label={t('nets:copies')}>
    {#each copies as { route, scope, path } (String([route.segment, route.copies]))}
      <button
        type="button"
        class="truncate"
        style:--depth={path.length}
        title={path.join('.')}
        aria-current={String([route.segment, route.copies]) === current}
        onclick={() => page.open(route)}
      >
        {scope.segment ? path.at(-1) : t('nets:top')}
        <i>{scope.segment?.name.text}</i>
      </button>
    {/each}
  </nav>
{/if}

<style>
  nav {
    flex: none;
    min-width: 120px;
    max-width: 180px;
    padding: var(--space-1);
    overflow-y: auto;
    border-right: 1px solid var(--border);
  }

  button {
    display: block;
    width: 100%;
    height: 26px;
    padding: 0 var(--space-2) 0 calc(var(--space-2) + min(var(--depth), 6) * var(--space-3));
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: var(--text-s);
    text-align: left;
    outline-offset: -2px;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-current='true'] {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }

  i {
    color: var(--muted);
    font-weight: 400;
  }
</style>
