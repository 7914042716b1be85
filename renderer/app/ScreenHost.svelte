<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Component } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import Button from '../controls/Button.svelte';
  import EmptyState from '../controls/EmptyState.svelte';
  import { t } from '../platform/locale.svelte.ts';
  import { getCurrentRoute } from '../platform/navigation.svelte.ts';
  import { screens } from './screens.ts';

  const loadedScreens = new SvelteMap<string, Component>();
  const route = $derived(getCurrentRoute());
  const screen = $derived(screens.find(({ id }) => id === route.screen));
  const ScreenComponent = $derived(loadedScreens.get(route.screen));

  async function loadScreen(screenId: string) {
    const module = await screens.find(({ id }) => id === screenId)?.load();
    if (module) loadedScreens.set(screenId, module.default);
  }

  // Preloads the most used screens after the current screen has loaded.
  $effect(
    () =>
      void loadScreen(route.screen).then(() => Promise.all(['model', 'results', 'runs', 'compare'].map(loadScreen))),
  );
</script>

<main aria-label={screen && t(screen.title)} aria-busy={!ScreenComponent}>
  {#key route}
    <svelte:boundary onerror={(error) => console.error(error)}>
      {#if ScreenComponent}<ScreenComponent {...route.args} />{/if}
      {#snippet failed(error, reset)}
        <EmptyState icon={TriangleAlert} title={t('shell:screenFailed')} text={String(error)}>
          <Button onclick={reset}>{t('shell:tryAgain')}</Button>
        </EmptyState>
      {/snippet}
    </svelte:boundary>
  {/key}
</main>

<style>
  main {
    position: relative;
    grid-area: screen;
    min-width: 0;
    overflow: auto;
  }
</style>
