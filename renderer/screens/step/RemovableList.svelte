<!-- @component A short list in a dialog, with a remove button for each item. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '../../controls/Button.svelte';
  import { t } from '../../platform/locale.svelte.ts';

  let { items, onremove }: { items: readonly string[]; onremove: (index: number) => void } = $props();
</script>

<ul>
  {#each items as name, index (index)}
    <li>
      {name}
      <Button small variant="quiet" icon={X} label={t('step:remove', { name })} onclick={() => onremove(index)} />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 2px 2px 2px var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
</style>
