<!-- @component The name of a process, source or transition. It is a button if selection is enabled. -->
<script lang="ts">
  import { extractTypeName } from '../../../engine/debugger/names.ts';
  import ProcessName from '../../controls/ProcessName.svelte';
  import { getTableContext } from './table-context.ts';

  let { name }: { name: string } = $props();
  const tableContext = getTableContext();
  /** A long name is truncated, but its instance number is not. */
  const stem = $derived(name.split('#')[0]);
  const index = $derived(tableContext.processTypes.indexOf(extractTypeName(name)));
</script>

{#snippet label(text: string)}
  {#if index < 0}<span class="flow">{text}</span>{:else}<ProcessName name={text} {index} />{/if}
{/snippet}

{#if tableContext.toggleProcess}
  <button
    type="button"
    aria-pressed={tableContext.selectedProcess === name}
    aria-label={name}
    title={name}
    onclick={() => tableContext.toggleProcess?.(name)}
  >
    <span class="truncate">{@render label(stem)}</span>{name.slice(stem.length)}
  </button>
{:else}
  {@render label(name)}
{/if}

<style>
  button {
    display: inline-flex;
    align-items: center;
    max-width: var(--name-width, none);
    min-height: 24px;
    margin: 0 -4px;
    padding: 0 4px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    outline-offset: -2px;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-pressed='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1.5px var(--accent);
    font-weight: 600;
  }

  .flow {
    white-space: nowrap;
  }

  .flow::before {
    content: '';
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    background: var(--muted);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
</style>
