<!-- @component A button that opens a list of commands. It takes the properties of a Button. -->
<script lang="ts" module>
  import type { Icon } from './icon.ts';

  interface Command {
    label: string;
    action: () => unknown;
    icon?: Icon;
    /** Right-aligned text: a shortcut or a short description. */
    hint?: string;
    /** If defined, the item is a radio item. */
    checked?: boolean;
    disabled?: boolean;
  }

  export type MenuItem = Command | { heading: string } | 'separator';
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { moveFocus } from './arrow-keys.ts';
  import Button, { type ButtonProps } from './Button.svelte';
  import { showPopup } from './popup.ts';

  interface Props extends ButtonProps {
    items: readonly MenuItem[];
  }

  let { items, ...button }: Props = $props();
  const id = $props.id();
  let trigger = $state<HTMLElement>();

  const getEnabledItems = (menu: HTMLElement) => [...menu.querySelectorAll<HTMLElement>('button:enabled')];

  function openMenu(menu: HTMLElement) {
    if (!trigger) return;
    void showPopup(menu, trigger, { gap: 4, flipAlignment: true });
    getEnabledItems(menu)[0]?.focus();
  }

  function closeMenu() {
    trigger?.focus();
    trigger = undefined;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    event.stopPropagation();
    if (event.key === 'Escape') event.preventDefault();
    if (event.key === 'Escape' || event.key === 'Tab') closeMenu();
    else moveFocus(event, getEnabledItems(event.currentTarget), ['ArrowUp', 'ArrowDown']);
  }

  function closeIfOutside({ target }: PointerEvent) {
    if (target instanceof Element && !target.closest(`#${id}, #${id}-menu`)) trigger = undefined;
  }

  function runCommand(command: Command) {
    closeMenu();
    return command.action();
  }
</script>

<svelte:document onpointerdowncapture={trigger && closeIfOutside} />

<Button
  {...button}
  {id}
  aria-haspopup="menu"
  aria-expanded={Boolean(trigger)}
  onclick={(event) => (trigger = trigger ? undefined : event.currentTarget)}
/>
{#if trigger}
  <div id="{id}-menu" role="menu" popover="manual" aria-labelledby={id} tabindex="-1" {onkeydown} {@attach openMenu}>
    {#each items as item, index (index)}
      {#if item === 'separator'}
        <hr />
      {:else if 'heading' in item}
        <p role="presentation">{item.heading}</p>
      {:else}
        <button
          type="button"
          role={item.checked === undefined ? 'menuitem' : 'menuitemradio'}
          aria-checked={item.checked}
          disabled={item.disabled}
          onclick={() => runCommand(item)}
        >
          {#if item.checked !== undefined}
            <Check size={16} opacity={item.checked ? 1 : 0} />
          {:else if item.icon}
            <item.icon size={16} />
          {/if}
          {item.label}
          {#if item.hint}<span class="hint">{item.hint}</span>{/if}
        </button>
      {/if}
    {/each}
  </div>
{/if}

<style>
  [role='menu'] {
    min-width: 180px;
    max-height: calc(100dvh - 8px);
    padding: var(--space-1);
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
    font: var(--text-m) / 1.45 var(--font);
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: 5px var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: left;
    white-space: nowrap;
    outline-offset: -2px;
  }

  button:hover:enabled,
  button:focus-visible {
    background: var(--hover);
  }

  button:disabled {
    opacity: 0.45;
  }

  .hint,
  p {
    color: var(--muted);
    font-size: var(--text-xs);
  }

  .hint {
    margin-left: auto;
    padding-left: var(--space-4);
  }

  p {
    padding: var(--space-2) var(--space-2) 2px;
    font-weight: 600;
  }

  hr {
    margin: var(--space-1) 0;
    border: 0;
    border-top: 1px solid var(--border);
  }
</style>
