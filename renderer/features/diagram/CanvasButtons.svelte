<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Snippet } from 'svelte';
  import Button from '../../controls/Button.svelte';

  import { t } from '../../platform/locale.svelte.ts';

  import { ZOOM } from './viewport.ts';

  let { onzoom, onfit, children }: { onzoom: (factor: number) => void; onfit: () => void; children: Snippet } =
    $props();
</script>

<div>
  <Button small variant="quiet" icon={ZoomOut} label={t('nets:zoomOut')} onclick={() => onzoom(1 / ZOOM.step)} />
  <Button small variant="quiet" icon={ZoomIn} label={t('nets:zoomIn')} onclick={() => onzoom(ZOOM.step)} />
  <Button small variant="quiet" icon={Maximize} label={t('nets:fit')} onclick={onfit} />
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    right: var(--space-1);
    bottom: var(--space-1);
    z-index: 1;
    display: flex;
    border-radius: var(--radius);
    background: var(--surface);
  }
</style>
