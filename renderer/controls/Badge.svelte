<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    tone = 'accent',
    title,
    children,
  }: { tone?: 'accent' | 'warning'; title?: string; children: Snippet } = $props();
</script>

<span {title} style:color="var(--{tone})" style:background="var(--{tone}-soft)">{@render children()}</span>

<style>
  span {
    padding: 1px var(--space-2);
    border-radius: 10px;
    font-size: var(--text-xs);
    white-space: nowrap;
  }
</style>
