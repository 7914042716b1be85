<!-- @component The frame of a live table: more compact than a card, so that five fit on a projector's screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, subtitle, actions, children }: Props = $props();
</script>

<div class="panel">
  <header>
    <h2>{title}</h2>
    <span class="muted truncate" title={subtitle}>{subtitle}</span>
    {@render actions?.()}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="body" role="group" aria-label={title} tabindex="0">{@render children()}</div>
</div>

<style>
  .panel {
    display: flex;
    flex: 1 1 var(--panel-height, 0);
    flex-direction: column;
    min-width: 0;
    min-height: 96px;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    overflow: clip;
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    height: 30px;
    padding: 0 var(--space-1) 0 10px;
  }

  h2 {
    font-size: inherit;
    font-weight: 700;
    white-space: nowrap;
  }

  span {
    flex: 1;
    font-size: 0.86em;
  }

  .body {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
    scroll-padding-top: 24px;
  }
</style>
