<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  let { name, text, children, ...rest }: HTMLButtonAttributes & { name: string; text: string } = $props();
</script>

<button type="button" {...rest}><strong>{name}</strong> <span class="muted">{text}</span>{@render children?.()}</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    gap: 2px;
    width: 100%;
    height: 100%;
    padding: 10px var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    text-align: left;
    overflow-wrap: anywhere;
  }

  button:hover:enabled {
    border-color: var(--accent);
  }

  strong {
    font-weight: 600;
  }

  span {
    font-size: var(--text-s);
    line-height: 1.35;
  }
</style>
