<script lang="ts">
  import type { Comparison } from '../../../engine/experiment/compare/compare.ts';
  import { buildChangesTable } from '../../../engine/report/experiments/comparison-tables.ts';
  import Card from '../../controls/Card.svelte';
  import Notice from '../../controls/Notice.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import { t } from '../../platform/locale.svelte.ts';

  let { baseId, comparison }: { baseId: number; comparison: Comparison } = $props();
  const { values, text } = $derived(comparison.changes);
</script>

{#if values.length > 0}
  <ReportTable table={buildChangesTable(baseId, comparison, t)} />
{:else}
  <Notice>{t('compare:no-changes')}</Notice>
{/if}

{#if text?.length}
  <Card title="{t('compare:text')}: − #{baseId}, + #{comparison.id}" flush>
    {#each text as hunk, index (index)}
      <div class="hunk mono">
        {#each hunk as { sign, line, text }, row (row)}
          <div class={['line', { removed: sign === '-', added: sign === '+' }]}>
            <span class="muted">{line}</span><span>{sign}</span><span>{text}</span>
          </div>
        {/each}
      </div>
    {/each}
  </Card>
{:else}
  <Notice>{t(text ? 'compare:same-text' : 'compare:texts-unlike')}</Notice>
{/if}

<style>
  .hunk {
    padding: var(--space-2) 0;
    border-top: 1px solid var(--border);
  }

  .line {
    display: grid;
    grid-template-columns: 6ch 1ch 1fr;
    gap: var(--space-3);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .muted {
    text-align: right;
  }

  .removed {
    background: var(--danger-soft);
  }

  .added {
    background: var(--good-soft);
  }
</style>
