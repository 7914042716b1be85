<!-- @component A cell's text. An estimate's confidence interval and notes are muted. -->
<script lang="ts">
  import { formatEstimateParts } from '../../engine/base/i18n/format-number.ts';
  import { formatCellText, formatNotes, isEstimateCell, type Cell } from '../../engine/report/table.ts';
  import { locale } from '../platform/locale.svelte.ts';

  let { cell }: { cell: Cell } = $props();

  const [text, halfWidthText] = $derived(
    isEstimateCell(cell)
      ? formatEstimateParts(cell.mean, cell.halfWidth, locale.language)
      : [formatCellText(cell, locale.language)],
  );
  const notes = $derived(formatNotes(cell, locale.language));
</script>

{text}
{#if halfWidthText}<span>± {halfWidthText}</span>{/if}
{#if notes}<span class="figure-notes">({notes})</span>{/if}

<style>
  span {
    color: var(--muted);
    font-size: max(var(--text-xs), 0.6em);
    font-weight: 400;
    white-space: nowrap;
  }

  .figure-notes {
    display: inline-block;
    font-size: var(--text-xs);
    letter-spacing: normal;
    white-space: inherit;
  }
</style>
