<!-- @component Details of the selected process. `process` is null while it is not in the process table. -->
<script lang="ts">
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import X from '@lucide/svelte/icons/x';
  import type { ProcessRow } from '../../../../engine/debugger/view.ts';
  import Button from '../../../controls/Button.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import { getTableContext } from '../../../features/stepping/table-context.ts';
  import Panel from '../../../features/stepping/Panel.svelte';
  import Values from '../../../features/stepping/Values.svelte';
  import { getStepFormatter } from '../../../features/stepping/formatter.svelte.ts';
  import { probes } from '../probes.svelte.ts';

  let { name, process }: { name: string; process: ProcessRow | null } = $props();
  const tableContext = getTableContext();
  const breakpoint = $derived({ kind: 'process', name } as const);
</script>

<div class="chosen">
  <Panel
    title={name}
    subtitle={process ? t('step:chosen.priority', { priority: getStepFormatter().formatNumber(process.priority) }) : ''}
  >
    {#snippet actions()}
      <Button
        small
        variant="quiet"
        icon={CircleDot}
        label={t('step:chosen.stop', { name })}
        aria-pressed={probes.has(breakpoint)}
        onclick={() => probes.toggle(breakpoint)}
      />
      <Button
        small
        variant="quiet"
        icon={X}
        label={t('step:chosen.clear')}
        onclick={() => tableContext.toggleProcess?.(name)}
      />
    {/snippet}
    <div class="facts">
      {#if process}
        <p>
          {getStepFormatter().formatState(process)}
          <span class="muted">{getStepFormatter().formatWaitReasons(process)}</span>
        </p>
        <p><span class="muted">{t('step:column.next')}:</span> <code>{process.next?.text ?? t('step:theEnd')}</code></p>
        <Values label={t('step:column.attributes')} values={process.attributes} />
      {:else}
        <p class="muted">{t(name.includes('#') ? 'step:chosen.absent' : 'step:chosen.flow')}</p>
      {/if}
    </div>
  </Panel>
</div>

<style>
  .chosen {
    display: flex;
    flex-direction: column;
    height: 10em;
  }

  .facts {
    display: grid;
    gap: 2px;
    padding: 0 10px var(--space-2);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
