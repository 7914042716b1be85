<!-- @component The navigation bar: the top-level screens, and the child screens of the current one. -->
<script lang="ts">
  import { t } from '../platform/locale.svelte.ts';
  import { navigateToScreen } from '../platform/navigation.svelte.ts';
  import { findCurrentScreen, listChildScreens, type screens } from './screens.ts';

  const currentScreen = $derived(findCurrentScreen());
  const expandedId = $derived(currentScreen?.parent ?? currentScreen?.id);

  /** The first click of a double click can move the buttons, so the second is ignored. */
  function handleClick(event: MouseEvent, screenId: string) {
    if (event.detail <= 1 && screenId !== currentScreen?.id) navigateToScreen(screenId);
  }
</script>

{#snippet item(screen: (typeof screens)[number])}
  <button
    class={{ child: screen.parent }}
    data-screen={screen.id}
    aria-current={screen === currentScreen ? 'page' : undefined}
    onclick={(event) => handleClick(event, screen.id)}
    onpointerenter={screen.load}
  >
    {#if screen.icon}<screen.icon size={20} />{/if}
    {t(screen.title)}
  </button>
{/snippet}

<nav aria-label={t('shell:screens')}>
  {#each listChildScreens() as screen (screen.id)}
    <div class={{ expanded: screen.id === expandedId }}>
      {@render item(screen)}
      {#if screen.id === expandedId}
        {#each listChildScreens(screen.id) as child (child.id)}{@render item(child)}{/each}
      {/if}
    </div>
  {/each}
</nav>

<style>
  nav {
    grid-area: navigation;
    display: grid;
    align-content: start;
    gap: var(--space-1);
    padding: 6px var(--space-1);
    border-right: 1px solid var(--border);
    background: var(--surface);
    overflow-y: auto;
  }

  .expanded {
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--border);
  }

  button {
    display: grid;
    justify-items: center;
    gap: 2px;
    width: 92px;
    padding: 9px 0 7px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 500;
    outline-offset: -2px;
  }

  .child {
    padding: 7px 0;
  }

  button:hover {
    background: var(--hover);
    color: var(--text);
  }

  button[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
</style>
