<!-- @component The frame of a screen: its heading, its actions and its content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** The page has the window's height, and its content handles scrolling. */
    fill?: boolean;
    actions?: Snippet;
    children?: Snippet;
  }

  let { title, subtitle, fill = false, actions, children }: Props = $props();
</script>

<div class={['page', { fill }]}>
  <header>
    <div class="heading">
      <h1>{title}</h1>
      {#if subtitle}<p class="muted">{subtitle}</p>{/if}
    </div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </header>
  {@render children?.()}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    max-width: 1600px;
    min-height: 100%;
    margin: 0 auto;
    padding: var(--space-4) var(--space-5) var(--space-5);
  }

  .fill {
    height: 100%;
    padding-bottom: var(--space-4);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
  }

  .heading {
    flex: 1 1 320px;
    overflow-wrap: anywhere;
  }
</style>
