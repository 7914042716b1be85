<!-- @component A scheme within a scrolling page, above its legend. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { legend, children }: { legend: string; children: Snippet } = $props();

  /** The page's heading can push the scheme out of view. Only a click on its tab scrolls, so a new run does not. */
  function revealAfterTabClick(element: HTMLElement) {
    if (document.activeElement?.role === 'tab') element.scrollIntoView({ block: 'nearest' });
  }
</script>

<figure {@attach revealAfterTabClick}>
  {@render children()}
  <figcaption class="muted">{legend}</figcaption>
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: max(420px, 100vh - 220px);
    margin: 0;
    scroll-margin-bottom: var(--space-3);
  }

  figcaption {
    margin-top: auto;
    font-size: var(--text-s);
  }
</style>
