<!-- @component A row of an algorithm, with a guide line for each block that it is in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Deeper indentation would leave no space for the text. */
  const MAX_INDENT_DEPTH = 12;

  let { depth, children }: { depth: number; children: Snippet } = $props();
</script>

<div style:--indent="{Math.min(depth, MAX_INDENT_DEPTH) * 20}px">{@render children()}</div>

<style>
  div {
    padding-left: var(--indent);
    background: repeating-linear-gradient(to right, transparent 0 11px, var(--border) 11px 13px, transparent 13px 20px)
      0 0 / var(--indent) 100% no-repeat;
  }
</style>
