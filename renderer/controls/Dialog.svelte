<!-- @component A modal dialog, open for as long as it is mounted. A button of `type="submit"` and Enter call `onsubmit`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../platform/locale.svelte.ts';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    width?: string;
    onclose: () => void;
    onsubmit?: () => unknown;
    children: Snippet;
    /** Label of the submit button. If set, the submit and Cancel buttons are rendered. */
    submitLabel?: string;
    canSubmit?: boolean;
    /** Additional buttons. */
    actions?: Snippet;
  }

  let { title, width = '480px', onclose, onsubmit, children, submitLabel, canSubmit = true, actions }: Props = $props();
  const id = $props.id();

  function showModalDialog(dialog: HTMLDialogElement) {
    const previousFocus = document.activeElement;
    dialog.showModal();
    return () => {
      if (previousFocus instanceof HTMLElement) previousFocus.focus();
    };
  }

  function handleSubmit(event: SubmitEvent) {
    event.preventDefault();
    return onsubmit?.();
  }
</script>

<dialog aria-labelledby={id} style:width {onclose} {@attach showModalDialog}>
  <form onsubmit={handleSubmit}>
    <h2 {id}>{title}</h2>
    <div class="body stack">{@render children()}</div>
    {#if actions || submitLabel}
      <div class="actions row">
        {@render actions?.()}
        {#if submitLabel}
          <Button onclick={onclose}>{t('shell:cancel')}</Button>
          <Button type="submit" variant="primary" disabled={!canSubmit}>{submitLabel}</Button>
        {/if}
      </div>
    {/if}
    <!-- Last, so that the first field takes the focus. -->
    <div class="close"><Button variant="quiet" icon={X} label={t('shell:close')} onclick={onclose} /></div>
  </form>
</dialog>

<style>
  dialog {
    padding: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
    white-space: normal;
  }

  dialog::backdrop {
    background: rgb(10 15 25 / 45%);
  }

  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 48px);
  }

  h2 {
    padding: var(--space-4) 56px var(--space-2) var(--space-5);
  }

  .body {
    padding: var(--space-2) var(--space-5) var(--space-4);
    overflow: auto;
  }

  .actions {
    justify-content: end;
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--border);
  }

  .close {
    position: absolute;
    top: 10px;
    right: var(--space-3);
  }
</style>
