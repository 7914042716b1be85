<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { t } from '../platform/locale.svelte.ts';
  import { side } from '../platform/side-panel.svelte.ts';

  interface Props {
    title: string;
    width: string;
    /** Overlays the screen instead of narrowing it. */
    over?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, width, over = false, actions, children }: Props = $props();
</script>

<aside class={{ over }} aria-label={title} style:width>
  <header>
    <h2>{title}</h2>
    {@render actions?.()}
    <Button variant="quiet" icon={X} label={t('shell:close')} onclick={() => (side.panel = null)} />
  </header>
  {@render children()}
</aside>

<style>
  aside {
    grid-area: side;
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--border);
    background: var(--surface);
  }

  .over {
    z-index: 10;
    grid-area: screen;
    justify-self: end;
    max-width: 100%;
    box-shadow: var(--shadow);
  }

  header {
    display: flex;
    align-items: center;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }

  h2 {
    flex: 1;
  }
</style>
