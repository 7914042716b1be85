<!-- @component A list that is reordered by dragging a row, by its buttons, or by Alt with an arrow key. -->
<script lang="ts" generics="Item">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Grip from '@lucide/svelte/icons/grip-vertical';
  import { tick, type Snippet } from 'svelte';
  import Button from '../../controls/Button.svelte';
  import { DragReorder } from '../../controls/drag-reorder.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';

  interface Props {
    label: string;
    items: readonly Item[];
    /** Must be unique in the list. */
    getName: (item: Item) => string;
    onmove: (item: Item, target: Item) => void;
    row: Snippet<[Item]>;
  }

  let { label, items, getName, onmove, row }: Props = $props();

  const drag = new DragReorder<number>((index, targetIndex) => onmove(items[index], items[targetIndex]));

  /** Restores focus afterwards, because an element that moves in the DOM loses it. */
  async function moveRow(index: number, offset: number) {
    if (!(index + offset in items)) return;
    const focused = document.activeElement;
    onmove(items[index], items[index + offset]);
    await tick();
    if (focused instanceof HTMLElement) focused.focus();
  }

  function onkeydown(event: KeyboardEvent, index: number) {
    const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!offset || !event.altKey) return;
    event.preventDefault();
    void moveRow(index, offset);
  }
</script>

<ol aria-label={label}>
  {#each items as item, index (getName(item))}
    {const name = $derived(getName(item))}
    <li class={{ target: drag.target === index }} {...drag.createRowHandlers(index)}>
      <div
        class="line"
        role="presentation"
        draggable={items.length > 1}
        ondragstart={() => drag.startDrag(index)}
        onkeydown={(event) => onkeydown(event, index)}
      >
        {#if items.length > 1}<Grip size={16} opacity={0.6} />{/if}
        <div class="content">{@render row(item)}</div>
        {#if items.length > 1}
          <Button
            small
            variant="quiet"
            icon={ArrowUp}
            label={t('report-editor:move-up', { name })}
            onclick={() => moveRow(index, -1)}
          />
          <Button
            small
            variant="quiet"
            icon={ArrowDown}
            label={t('report-editor:move-down', { name })}
            onclick={() => moveRow(index, 1)}
          />
        {/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    list-style: none;
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  .target {
    background: var(--accent-soft);
  }

  .line,
  .content {
    display: flex;
    align-items: center;
  }

  .line {
    padding: 1px var(--space-1);
  }

  [draggable='true'] {
    cursor: grab;
  }

  .content {
    flex: 1;
    min-width: 0;
    margin-left: var(--space-1);
  }
</style>
