<script lang="ts">
  import { t } from '../platform/locale.svelte.ts';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    /** From 0 to 1; null if progress is indeterminate. */
    value?: number | null;
    oncancel?: () => unknown;
  }

  let { label, value = null, oncancel }: Props = $props();
</script>

<div class="progress">
  <div class="gauge">
    <span class="figures">{label}</span>
    <div
      class="track"
      role="progressbar"
      aria-label={label}
      aria-valuenow={value === null ? null : Math.round(value * 100)}
    >
      <div class={['bar', { endless: value === null }]} style:scale="{value ?? 0.3} 1"></div>
    </div>
  </div>
  {#if oncancel}<Button onclick={oncancel}>{t('shell:cancel')}</Button>{/if}
</div>

<style>
  .progress {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }

  .gauge {
    display: grid;
    flex: 1;
    gap: var(--space-1);
  }

  .track {
    border-radius: 3px;
    background: var(--border);
    overflow: hidden;
  }

  .bar {
    height: 6px;
    background: var(--accent);
    transform-origin: left;
    transition: scale 0.15s linear;
  }

  .endless {
    animation: travel 1.4s ease-in-out infinite;
  }

  @keyframes travel {
    from {
      translate: -30%;
    }
    to {
      translate: 100%;
    }
  }
</style>
