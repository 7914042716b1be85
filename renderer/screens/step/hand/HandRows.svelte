<script lang="ts">
  import { formatHandHeadings, formatHandLines } from '../../../../engine/report/stepping/hand-table.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { getTableContext } from '../../../features/stepping/table-context.ts';
  import { getStepFormatter } from '../../../features/stepping/formatter.svelte.ts';
  import type { HandTable } from '../../../../engine/debugger/trace/hand-table.ts';

  let { table, move, onchoose }: { table: HandTable; move: number; onchoose: (move: number) => unknown } = $props();
  const tableContext = getTableContext();
  const rows = $derived(
    table.instants.map((instant) => ({ ...instant, lines: formatHandLines(instant, getStepFormatter()) })),
  );
  // The clock reaches an instant one move before its first activation is selected.
  const current = $derived(rows.findLastIndex((row) => row.move <= (move > 0 ? move + 1 : 0)));

  const includesSelectedProcess = (line: string) =>
    tableContext.selectedProcess && line.split(/[ :;]/).includes(tableContext.selectedProcess);
</script>

{#snippet lines(texts: readonly string[], kind: string)}
  <td class={kind}>
    {#each texts as text, index (index)}<div class={{ chosen: includesSelectedProcess(text) }}>{text}</div>{/each}
  </td>
{/snippet}

<div class="scroller">
  <table aria-label={t('stepping:hand.title')}>
    <thead class="sticky-header">
      <tr>
        {#each formatHandHeadings(table.columns, getStepFormatter()) as heading, index (index)}
          <th scope="col" class={{ figure: index > 3 }}>{heading.replaceAll('.', '.\u200b')}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr
          aria-current={index === current || undefined}
          {@attach index === current && ((element) => element.scrollIntoView({ block: 'nearest' }))}
        >
          <td>
            <button type="button" title={t('step:hand.go')} onclick={() => onchoose(row.move)}>
              {getStepFormatter().formatNumber(row.time)}
            </button>
          </td>
          {@render lines(row.lines.due, 'names')}
          {@render lines(row.lines.did, 'did')}
          {@render lines(row.lines.scheduled, 'names')}
          {#each row.state as value, column (column)}<td class="figure">
              {getStepFormatter().formatValue(value)}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    scroll-padding-top: 3.5em;
  }

  table {
    width: 100%;
    border-spacing: 0;
    line-height: 1.35;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--border);
  }

  td {
    vertical-align: top;
  }

  .names {
    white-space: nowrap;
  }

  .did {
    width: 100%;
    min-width: max(18em, 32cqw);
  }

  .did div {
    padding-left: 1em;
    text-indent: -1em;
  }

  .figure {
    text-align: right;
  }

  .chosen {
    color: var(--accent);
    font-weight: 600;
  }

  [aria-current] {
    background: var(--accent-soft);
    box-shadow: inset 4px 0 var(--accent);
  }

  button {
    min-width: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
    text-align: left;
    white-space: nowrap;
  }
</style>
