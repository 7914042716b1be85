<!-- @component Named values side by side, with those that differ from `before` highlighted. -->
<script lang="ts">
  import type { NamedValue } from '../../../engine/debugger/view.ts';
  import { getStepFormatter } from './formatter.svelte.ts';

  interface Props {
    label: string;
    values: readonly NamedValue[];
    before?: readonly NamedValue[];
  }

  let { label, values, before }: Props = $props();
  const previousValues = $derived(new Map(before?.map(({ name, value }) => [name, value])));
</script>

{#if values.length > 0}
  <ul aria-label={label}>
    {#each values as { name, value }, index (index)}
      <li class={{ changed: previousValues.has(name) && previousValues.get(name) !== value }}>
        {name} = <b>{getStepFormatter().formatValue(value)}</b>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
    font: 0.93em / 1.8 var(--font-mono);
    font-variant-ligatures: none;
  }

  li {
    padding: 0 6px;
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  .changed {
    background: var(--changed);
  }
</style>
