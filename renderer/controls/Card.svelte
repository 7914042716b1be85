<!-- @component A titled panel. `DataTable` and `Chart` already include one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    /** No padding, for content that reaches the edges. */
    flush?: boolean;
    /** Fills the parent's remaining height. */
    fill?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, flush = false, fill = false, actions, children }: Props = $props();
</script>

<section class={{ fill }}>
  {#if title || actions}
    <header>
      {#if title}<h2>{title}</h2>{/if}
      {#if actions}<div class="row">{@render actions()}</div>{/if}
    </header>
  {/if}
  <div class={['body stack', { flush }]}>{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    overflow: clip;
  }

  .fill {
    flex: 1;
    height: 100%;
    min-height: 0;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    min-height: 40px;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
  }

  h2 {
    flex: 1 1 7em;
    padding-block: var(--space-1);
    font-size: var(--text-m);
    overflow-wrap: anywhere;
  }

  .row {
    flex-wrap: nowrap;
    min-width: 0;
    margin-left: auto;
  }

  /* Puts a select and a long title on separate lines. */
  header:has(:global(select)) h2 {
    flex-basis: auto;
  }

  .row :global(select) {
    field-sizing: content;
  }

  .body {
    flex: 1;
    min-height: 0;
    padding: var(--space-3);
  }

  header + .body {
    padding-top: 0;
  }

  .body.flush {
    gap: 0;
    padding: 0;
  }
</style>
