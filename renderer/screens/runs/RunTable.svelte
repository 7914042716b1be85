<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import GitCompare from '@lucide/svelte/icons/git-compare-arrows';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import Trash from '@lucide/svelte/icons/trash';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { createEstimateCell } from '../../../engine/report/qualified-estimates.ts';
  import { formatHeadlineName } from '../../../engine/report/metric-labels.ts';
  import type { RunRecord } from '../../../main/store/record.ts';
  import { runsApi } from '../../platform/api/services.ts';
  import Button from '../../controls/Button.svelte';
  import CellValue from '../../controls/CellValue.svelte';
  import Checkbox from '../../controls/Checkbox.svelte';
  import type { Column } from '../../controls/column.ts';
  import DataTable from '../../controls/DataTable.svelte';
  import LabelsDialog from '../../features/run/LabelsDialog.svelte';
  import ReportButton from '../../features/run/ReportButton.svelte';
  import RunMenu from '../../features/run/RunMenu.svelte';
  import { deleteRuns } from '../../features/run/saved-runs.ts';
  import Tags from '../../features/run/Tags.svelte';
  import { formatDate, t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import { buildLibraryTable, formatRecordParameters } from './library-table.ts';
  import { library, type SortKey } from './library.svelte.ts';

  /** In pixels: two lines of text. */
  const ROW_HEIGHT = 44;

  let { ids, onexport }: { ids: readonly number[]; onexport: (ids: number[]) => unknown } = $props();
  let editedRecord = $state.raw<RunRecord>();

  const { selection, records } = library;
  const listedIds = $derived(new Set(ids));
  /** Actions apply only to the selected runs that match the filters, in selection order. */
  const selectedIds = $derived([...selection].filter((id) => listedIds.has(id)));
  /** The name column is narrow until some run has a name, a tag or a note. */
  const widths = $derived(
    records.values().some(({ name, tags, notes }) => name || tags.length > 0 || notes)
      ? { title: '15.5%', parameters: '19%', result: '20%' }
      : { name: '80px' },
  );

  const createSortableColumn = (key: SortKey): Column<number> => ({
    label: t(`runs:column.${key}`),
    onsort: () => library.sortBy(key),
    sorted: library.sort !== key ? undefined : library.descending ? 'descending' : 'ascending',
  });

  function deleteSelected() {
    const deletedIds = selectedIds;
    // A deletion can reset a filter, and the second click of a double click must not delete the runs that then appear.
    selection.clear();
    return deleteRuns(deletedIds);
  }

  function getRowState(id: number, index: number) {
    if (selection.has(id)) return 'selected';
    return library.grouped && records.get(id)?.title !== records.get(ids[index - 1])?.title ? 'first' : undefined;
  }
</script>

{#snippet tick(id: number)}
  <Checkbox
    hideLabel
    label={t('runs:number', { id })}
    bind:checked={() => selection.has(id), (on) => (on ? selection.add(id) : selection.delete(id))}
  />
{/snippet}

{#snippet model(id: number)}
  {const title = $derived(records.has(id) ? records.get(id)?.title || t('files:untitled') : '')}
  <div class="two-lines" {title}>{title}</div>
{/snippet}

{#snippet name(id: number)}
  {const run = $derived(records.get(id))}
  <div class="two-lines" title={[run?.name, run?.tags.join(', '), run?.notes].filter(Boolean).join('\n')}>
    {#if run?.notes}<StickyNote size={12} aria-label={t('runs:column.notes')} role="img" />{/if}
    <strong>{run?.name}</strong>
    <Tags tags={run?.tags ?? []} />
  </div>
{/snippet}

{#snippet parameters(id: number)}
  {const run = $derived(records.get(id))}
  {const text = $derived(run ? formatRecordParameters(run) : '')}
  <div class="two-lines" title={text}>{text.replaceAll(' = ', '\u00a0=\u00a0')}</div>
{/snippet}

{#snippet result(id: number)}
  {const run = $derived(records.get(id))}
  {#if run?.failed}
    <span class="failed">{t('runs:failed')}</span>
  {:else if run?.headline[0]}
    {const label = $derived(formatHeadlineName(run.headline[0].name, t))}
    <div class="muted truncate" title={label}>{label}</div>
    <div class="truncate">
      {#if run.warnings}<TriangleAlert size={12} color="var(--warning)" aria-label={t('runs:warned')} role="img" />{/if}
      <CellValue cell={createEstimateCell(run.headline[0], t)} />
    </div>
  {/if}
{/snippet}

{#snippet created(id: number)}
  {const run = $derived(records.get(id))}
  <div class="two-lines">{run && formatDate(run.created)}</div>
{/snippet}

{#snippet menu(id: number)}
  {const record = $derived(records.get(id))}
  {#if record}<RunMenu inRow {record} onlabel={() => (editedRecord = record)} />{/if}
{/snippet}

<DataTable
  fill
  dense
  oneLine
  rowHeight={ROW_HEIGHT}
  title={t('runs:count', { count: ids.length })}
  rows={ids}
  empty={t('runs:noMatch')}
  columns={[
    { label: t('runs:column.tick'), hideLabel: true, cell: tick, width: '36px' },
    { ...createSortableColumn('id'), value: String, numeric: true, width: '52px' },
    { ...createSortableColumn('title'), cell: model, width: widths.title },
    { ...createSortableColumn('name'), cell: name, width: widths.name },
    { label: t('runs:column.parameters'), cell: parameters, width: widths.parameters },
    { label: t('runs:column.result'), cell: result, width: widths.result },
    { ...createSortableColumn('created'), cell: created, width: '78px' },
    { label: t('runs:column.actions'), hideLabel: true, cell: menu, width: '46px' },
  ]}
  rowState={getRowState}
  onshow={(from, to) => library.loadRows(from, to)}
  onchoose={(run) => navigateToScreen('results', { run })}
  exported={async () => buildLibraryTable((await runsApi.list(library.query)).runs)}
>
  {#snippet actions()}
    {#if selectedIds.length > 0}
      <span class="muted">{t('runs:ticked', { ticked: selectedIds.length })}</span>
      <Button small variant="quiet" onclick={() => selection.clear()}>{t('runs:action.untick')}</Button>
    {:else}
      <Button small variant="quiet" onclick={() => ids.forEach((id) => selection.add(id))}>
        {t('runs:action.tickAll')}
      </Button>
    {/if}
    <Button
      small
      variant="primary"
      icon={GitCompare}
      title={t('runs:compareHint')}
      disabled={selectedIds.length < 2}
      onclick={() => navigateToScreen('compare', { runs: selectedIds })}
    >
      {t('runs:action.compare')}
    </Button>
    <ReportButton
      small
      disabled={selectedIds.length === 0}
      getSubjects={() => selectedIds.map((id) => ({ kind: 'run', id }))}
    />
    <Button small icon={Download} disabled={selectedIds.length === 0} onclick={() => onexport(selectedIds)}>
      {t('runs:action.export')}
    </Button>
    <Button small icon={Trash} disabled={selectedIds.length === 0} onclick={deleteSelected}>
      {t('runs:action.delete')}
    </Button>
  {/snippet}
</DataTable>
{#if editedRecord}<LabelsDialog record={editedRecord} onclose={() => (editedRecord = undefined)} />{/if}

<style>
  div {
    line-height: 18px;
  }

  div :global(svg) {
    display: inline;
  }

  strong {
    font-weight: 600;
  }

  .failed {
    color: var(--danger);
  }
</style>
