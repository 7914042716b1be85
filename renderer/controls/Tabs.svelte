<!-- @component A tab list above its children, which render the content of `selected`. -->
<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';
  import { moveFocus } from './arrow-keys.ts';

  interface Props {
    label: string;
    tabs: readonly { id: Id; label: string; badge?: string | number; title?: string }[];
    selected: Id;
    /** Fills the parent's height; only the tab panel scrolls. */
    fill?: boolean;
    /** For a tab list inside another's panel: a column beside its panel, instead of a second row. */
    vertical?: boolean;
    /** Rendered at the end of the tab list. */
    actions?: Snippet;
    children: Snippet;
  }

  let { label, tabs, selected = $bindable(), fill = false, vertical = false, actions, children }: Props = $props();
  const uid = $props.id();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    moveFocus(event, buttons, vertical ? ['ArrowUp', 'ArrowDown'] : ['ArrowLeft', 'ArrowRight'])?.click();
  }
</script>

<div class={['tabs', { fill, vertical }]}>
  <div class="strip">
    <div
      role="tablist"
      aria-label={label}
      aria-orientation={vertical ? 'vertical' : undefined}
      tabindex="-1"
      {onkeydown}
    >
      {#each tabs as tab (tab.id)}
        <button
          type="button"
          role="tab"
          id="{uid}-{tab.id}"
          title={tab.title}
          aria-selected={tab.id === selected}
          aria-controls={uid}
          tabindex={tab.id === selected ? 0 : -1}
          onclick={() => (selected = tab.id)}
        >
          {tab.label}
          {#if tab.badge}<span class="badge">{tab.badge}</span>{/if}
        </button>
      {/each}
    </div>
    {@render actions?.()}
  </div>
  <div role="tabpanel" id={uid} aria-labelledby="{uid}-{selected}" tabindex="0">{@render children()}</div>
</div>

<style>
  .tabs {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
  }

  .fill {
    height: 100%;
    min-height: 0;
  }

  .fill > [role='tabpanel'] {
    position: relative;
    overflow: auto;
  }

  .strip {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    border-bottom: 1px solid var(--border);
  }

  [role='tablist'] {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    margin-bottom: -1px;
  }

  button {
    padding: var(--space-2) var(--space-3);
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--muted);
    font-weight: 500;
    white-space: nowrap;
    outline-offset: -2px;
  }

  [role='tablist']:has(> :nth-child(9)) {
    max-width: 1100px;
    margin-right: auto;
  }

  /* Keeps a long tab list on one line beside the task panel. */
  [role='tablist']:has(> :nth-child(8)) button {
    flex: auto;
    max-width: calc-size(max-content, size + 2 * var(--space-2));
    padding-inline: var(--space-1);
  }

  @media (width < 1200px) {
    [role='tablist']:has(> :nth-child(8)) button {
      font-size: var(--text-s);
    }
  }

  button:hover {
    color: var(--text);
  }

  [aria-selected='true'] {
    border-color: var(--accent);
    color: var(--text);
  }

  .vertical {
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  }

  .vertical > .strip {
    align-items: start;
    border: 0;
  }

  [aria-orientation='vertical'] {
    flex-direction: column;
    gap: 2px;
  }

  [aria-orientation='vertical'] button {
    border: 0;
    border-radius: var(--radius);
    text-align: left;
  }

  [aria-orientation='vertical'] [aria-selected='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .badge {
    padding: 1px 6px;
    border-radius: 10px;
    background: var(--hover);
    font-size: var(--text-xs);
  }
</style>
