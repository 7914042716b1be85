<!-- @component A placeholder that explains why there is no content. Its children are the action buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon.ts';

  let {
    icon: IconComponent,
    title,
    text,
    children,
  }: { icon?: Icon; title: string; text?: string; children?: Snippet } = $props();
</script>

<div class="empty">
  {#if IconComponent}<span class="icon"><IconComponent size={26} /></span>{/if}
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }

  :global(main) > .empty {
    height: 100%;
  }

  .icon {
    display: grid;
    margin-bottom: var(--space-1);
    padding: 14px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  p {
    max-width: 56ch;
  }

  .row {
    justify-content: center;
    margin-top: var(--space-2);
  }
</style>
