<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const ICONS = { info: Info, good: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

  let {
    tone = 'info',
    children,
    actions,
  }: { tone?: keyof typeof ICONS; children: Snippet; actions?: Snippet } = $props();
  const IconComponent = $derived(ICONS[tone]);
</script>

<div class="notice {tone}" role={tone === 'danger' ? 'alert' : 'note'}>
  <IconComponent size={18} color="var(--tone)" />
  <div class="text">{@render children()}</div>
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
  }

  .text {
    flex: 1 1 200px;
    padding: 3px 0;
    overflow-wrap: anywhere;
  }

  .info {
    --tone: var(--accent);
    background: var(--accent-soft);
  }

  .good {
    --tone: var(--good);
    background: var(--good-soft);
  }

  .warning {
    --tone: var(--warning);
    background: var(--warning-soft);
  }

  .danger {
    --tone: var(--danger);
    background: var(--danger-soft);
  }
</style>
