<script lang="ts">
  import type { EstimateCell } from '../../../engine/report/table.ts';
  import CellValue from '../../controls/CellValue.svelte';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';

  interface Card {
    name: string;
    subject: string;
    words?: string;
    figure: EstimateCell;
    theory?: number;
  }

  let { cards }: { cards: readonly Card[] } = $props();
</script>

<dl>
  {#each cards as { name, subject, words, figure: statistic, theory } (name)}
    <div title={name} data-metric={name}>
      <dt><strong>{subject}</strong> <span class="muted">{words}</span></dt>
      <dd class="figure figures"><CellValue cell={statistic} /></dd>
      {#if theory !== undefined}
        <dd class="muted figures">{t('results:byFormula', { value: formatNumber(theory) })}</dd>
      {/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(204px, 1fr));
    gap: var(--space-3);
  }

  /* Aligns the values of a row on one line, regardless of how their labels wrap. */
  div {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 0;
    max-width: 380px;
    padding: var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    font-size: var(--text-s);
  }

  dt {
    display: grid;
    align-content: start;
    line-height: 1.3;
  }

  strong {
    font-weight: 600;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .figure {
    font-size: var(--text-figure);
    font-weight: 600;
    letter-spacing: -0.02em;
  }
</style>
