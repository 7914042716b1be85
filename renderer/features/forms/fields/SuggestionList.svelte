<!-- @component The suggestion popup of a text input. The input retains the focus and handles the keys. -->
<script lang="ts">
  import type { Suggestion } from '../../../../engine/frontends/plab/edits/suggestions.ts';
  import { showPopup } from '../../../controls/popup.ts';
  import { t } from '../../../platform/locale.svelte.ts';

  interface Props {
    id: string;
    items: readonly Suggestion[];
    active: number;
    onchoose: (item: Suggestion) => void;
  }

  let { id, items, active, onchoose }: Props = $props();

  /** Reads `items`, so that the attachment repositions `list` when they change. */
  function positionList(list: HTMLElement) {
    if (list.parentElement && items.length > 0)
      void showPopup(list, list.parentElement, { gap: 2, flipAlignment: false });
  }
</script>

<div
  {id}
  role="listbox"
  popover="manual"
  tabindex="-1"
  aria-label={t('forms:showNames')}
  onmousedown={(event) => event.preventDefault()}
  {@attach positionList}
>
  {#each items as item, index (item.text)}
    <div
      id="{id}-{index}"
      role="option"
      tabindex="-1"
      aria-selected={index === active}
      onmousedown={() => onchoose(item)}
      {@attach (option) => void (index === active && option.scrollIntoView({ block: 'nearest' }))}
    >
      <span class="mono">{item.text}</span>
      <span class="muted truncate">{t(item.about)}</span>
    </div>
  {/each}
</div>

<style>
  [role='listbox'] {
    max-width: 520px;
    max-height: 236px;
    padding: var(--space-1);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
  }

  [role='option'] {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-4);
    padding: 3px var(--space-2);
    border-radius: var(--radius);
    font-size: var(--text-s);
    white-space: nowrap;
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-soft);
  }
</style>
