<!-- @component Overlays the pending result of `work`, with a Cancel or retry button. -->
<script lang="ts" generics="TaskProgress">
  import { t } from '../platform/locale.svelte.ts';
  import Button from './Button.svelte';
  import Progress from './Progress.svelte';
  import type { CancellableTask } from './cancellable-task.svelte.ts';

  let { work, label, onretry }: { work: CancellableTask<TaskProgress>; label: string; onretry: () => unknown } =
    $props();
</script>

{#if work.unfinished}
  <div class="waiting unhurried">
    {#if work.running}
      <Progress {label} oncancel={work.cancel} />
    {:else}
      <p class="row" role="status">{t('shell:unfinished')} <Button onclick={onretry}>{t('shell:tryAgain')}</Button></p>
    {/if}
  </div>
{/if}

<style>
  .waiting {
    position: absolute;
    top: 30%;
    left: 50%;
    z-index: 2;
    width: min(440px, 90%);
    padding: var(--space-4);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
    translate: -50%;
  }

  p {
    justify-content: space-between;
  }
</style>
