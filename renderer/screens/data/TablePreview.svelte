<!-- @component The parsed table: the selected column, and a checkbox for each row that has a value in it. -->
<script lang="ts">
  import type { DataAnalysisResult } from '../../../engine/data/analyse.ts';
  import type { PreviewRow } from '../../../engine/data/preview.ts';
  import { describeReading } from '../../../engine/report/fit-tables.ts';
  import Checkbox from '../../controls/Checkbox.svelte';
  import type { Column } from '../../controls/column.ts';
  import DataTable from '../../controls/DataTable.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { setLineUsed } from './answers.ts';
  import { measuredData } from './measured.svelte.ts';

  let { answer }: { answer: DataAnalysisResult } = $props();

  const { preview } = $derived(answer);
  const isUsed = ({ status }: PreviewRow): boolean => status === 'value' || status === 'period';
  const selectedIndices = $derived(preview.columns.flatMap(({ isSelected }, i) => (isSelected ? [i] : [])));
  const readingText = $derived(describeReading(answer, t).join(' '));
  const problemLine = $derived(measuredData.problem?.params.line);

  const title = $derived(
    preview.rows.length < preview.rowCount
      ? t('data:preview.partial-title', { shown: preview.rows.length, total: preview.rowCount })
      : t('data:preview.title'),
  );

  const columns = $derived<Column<PreviewRow>[]>([
    { label: t('data:preview.use'), cell: checkbox, width: '80px' },
    { label: t('data:preview.line'), value: ({ line }) => String(line), width: '70px' },
    ...preview.columns.map(({ name, index, isSelected }, i) => ({
      label: `${isSelected ? '▸ ' : ''}${name || t('data:unnamed-column', { place: index + 1 })}`,
      value: ({ cells }: PreviewRow) => cells[i],
    })),
    { label: t('data:preview.status'), value: ({ status }) => t(`data:preview.statuses.${status}`), width: '220px' },
  ]);

  /** The index of the first row that needs attention. It does not change while the user includes or excludes rows. */
  const revealedIndex = $derived.by(() => {
    if (problemLine !== undefined) return preview.rows.findIndex(({ line }) => line === problemLine);
    const { omit, keep } = measuredData.choices;
    return omit || keep ? undefined : preview.rows.findIndex(({ status }) => status === 'summary');
  });

  function getRowState(row: PreviewRow) {
    if (row.line === problemLine) return 'selected';
    if (row.status === 'period') return 'first';
    return isUsed(row) || row.status === 'missing' ? undefined : 'changed';
  }
</script>

{#snippet checkbox(row: PreviewRow)}
  {#if row.status !== 'missing' && selectedIndices.some((i) => row.cells[i])}
    <Checkbox
      hideLabel
      label={t('data:preview.use-line', { line: row.line })}
      checked={isUsed(row)}
      onchange={(checked) => measuredData.updateChoices(setLineUsed(measuredData.choices, row.line, checked))}
    />
  {/if}
{/snippet}

<DataTable
  dense
  oneLine
  {title}
  {columns}
  rows={preview.rows}
  maxHeight="190px"
  rowState={getRowState}
  reveal={revealedIndex}
/>
{#if readingText}<Notice>{readingText}</Notice>{/if}
