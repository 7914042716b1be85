<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Play from '@lucide/svelte/icons/play';
  import Button from '../../controls/Button.svelte';
  import { openModel } from '../document/document.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import PrecisionDialog from './PrecisionDialog.svelte';
  import { revealFirstError, running, runOpenModel } from './running.svelte.ts';

  let { shortcut }: { shortcut?: string } = $props();
  let isPrecisionDialogOpen = $state(false);
</script>

<div class="run">
  <Button variant="primary" icon={Play} title={shortcut} data-tour="run" onclick={() => runOpenModel()}>
    {t('results:run')}
  </Button>
  <Button
    icon={Crosshair}
    label={t('results:precision.title')}
    onclick={() => (isPrecisionDialogOpen = !revealFirstError())}
  />
</div>
{#if running.job}<div class="share" style:scale="{running.progress?.share ?? 0} 1"></div>{/if}
{#if isPrecisionDialogOpen && openModel.model}
  <PrecisionDialog model={openModel.model} onclose={() => (isPrecisionDialogOpen = false)} />
{/if}

<style>
  .run {
    display: flex;
    gap: var(--space-1);
    margin: 0 var(--space-3) 0 var(--space-1);
  }

  .share {
    position: absolute;
    bottom: -1px;
    left: 0;
    width: 100%;
    height: 3px;
    background: var(--accent);
    transform-origin: left;
    transition: scale 0.15s linear;
  }
</style>
