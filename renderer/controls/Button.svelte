<script lang="ts" module>
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon.ts';

  export interface ButtonProps extends HTMLButtonAttributes {
    variant?: 'default' | 'primary' | 'quiet' | 'danger';
    small?: boolean;
    icon?: Icon;
    /** The name and tooltip of a button that shows only its icon. */
    label?: string;
  }
</script>

<script lang="ts">
  let {
    variant = 'default',
    small = false,
    icon: IconComponent,
    label,
    children,
    class: extraClass,
    ...rest
  }: ButtonProps = $props();
</script>

<button
  type="button"
  class={[variant, { small, square: !children }, extraClass]}
  aria-label={label}
  title={label}
  {...rest}
>
  {#if IconComponent}<IconComponent size={small ? 15 : 17} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    --height: var(--control-height);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--height);
    padding: 0 var(--space-3);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    font-weight: 500;
    vertical-align: middle;
    white-space: nowrap;
  }

  button:hover:enabled {
    background: var(--hover);
  }

  button:disabled {
    opacity: 0.45;
  }

  .small {
    --height: 26px;
    padding: 0 var(--space-2);
    font-size: var(--text-s);
  }

  .square {
    width: var(--height);
    padding: 0;
  }

  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }

  button.primary:hover:enabled {
    background: var(--accent-hover);
  }

  .quiet {
    border-color: transparent;
    background: none;
  }

  .quiet.square {
    color: var(--muted);
  }

  .danger {
    color: var(--danger);
  }

  button[aria-pressed='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
