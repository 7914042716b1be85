<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import X from '@lucide/svelte/icons/x';
  import Button from '../controls/Button.svelte';
  import { t } from '../platform/locale.svelte.ts';
  import { dismissToast, getToasts, type Toast } from '../platform/toasts.svelte.ts';

  const SHORT_TIMEOUT_MS = 5000;
  const LONG_TIMEOUT_MS = 12000;

  /** A hovered or focused toast stays for another timeout period. */
  const createExpiryAttachment = (toast: Toast) => (element: HTMLElement) => {
    if (toast.persistent) return;
    const dismissIfIdle = () => element.matches(':hover, :focus-within') || dismissToast(toast);
    const timer = setInterval(dismissIfIdle, toast.undo || toast.failed ? LONG_TIMEOUT_MS : SHORT_TIMEOUT_MS);
    return () => clearInterval(timer);
  };

  function undoToastAction(toast: Toast) {
    dismissToast(toast);
    return toast.undo?.();
  }
</script>

<div class="toasts" aria-live="polite">
  {#each getToasts() as toast (toast)}
    <div
      class={['toast', { failed: toast.failed }]}
      role={toast.failed ? 'alert' : 'status'}
      {@attach createExpiryAttachment(toast)}
    >
      {#if toast.failed}<CircleAlert size={18} color="var(--danger)" />{/if}
      <p>{toast.text}</p>
      {#if toast.undo && (toast.canUndo?.() ?? true)}<Button small onclick={() => undoToastAction(toast)}>
          {t('shell:undo')}
        </Button>{/if}
      <Button small variant="quiet" icon={X} label={t('shell:dismiss')} onclick={() => dismissToast(toast)} />
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    bottom: var(--space-4);
    left: 50%;
    z-index: 100;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    translate: -50%;
    pointer-events: none;
  }

  .toast {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    max-width: 640px;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }

  .failed {
    border-color: var(--danger);
  }
</style>
