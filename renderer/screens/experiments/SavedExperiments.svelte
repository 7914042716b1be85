<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount } from 'svelte';
  import type { ExperimentRecord } from '../../../main/store/experiments.ts';
  import Button from '../../controls/Button.svelte';
  import type { Column } from '../../controls/column.ts';
  import DataTable from '../../controls/DataTable.svelte';
  import ReportButton from '../../features/run/ReportButton.svelte';
  import RestoreDialog from '../../features/run/RestoreDialog.svelte';
  import { importRuns } from '../../features/run/saved-runs.ts';
  import { onEvent } from '../../platform/api/events.ts';
  import { experiments } from '../../platform/api/experiments.ts';
  import { chooseFile, getBaseName } from '../../platform/file-dialog.svelte.ts';
  import { formatDate, t } from '../../platform/locale.svelte.ts';
  import { showErrorToast, showToast } from '../../platform/toasts.svelte.ts';
  import { designState } from './design/design.svelte.ts';
  import { optimizerState } from './optimize/optimizer.svelte.ts';
  import RenameExperiment from './RenameExperiment.svelte';
  import { sweepState } from './sweep/sweep.svelte.ts';
  import { TAB_IDS, tabs } from './tabs.svelte.ts';

  let records = $state.raw<readonly ExperimentRecord[]>();
  let renamedRecord = $state.raw<ExperimentRecord>();
  let showsDeleted = $state(false);

  const loadRecords = () => void experiments.list().then((list) => (records = list), showErrorToast);

  onMount(() => {
    loadRecords();
    return onEvent('runs-changed', loadRecords);
  });

  async function openExperiment(id: number) {
    const opened = await experiments.open({ id });
    if (opened.kind === 'sweep') await sweepState.open(opened.definition, opened.engineVersion);
    else if (opened.kind === 'optimize') await optimizerState.open(opened.definition, opened.engineVersion);
    else await designState.open(opened.definition, opened.engineVersion);
    tabs.selected = opened.kind;
  }

  async function exportExperiment(id: number) {
    const name = `${t('experiments:column.id')} ${id}.plabruns`;
    const path = await chooseFile({ mode: 'save', extensions: ['plabruns'], name });
    if (path === null) return;
    await experiments.export({ ids: [id], path });
    showToast(t('experiments:exported', { name: getBaseName(path) }));
  }

  async function deleteExperiment(id: number) {
    await experiments.delete({ ids: [id] });
    showToast(t('experiments:saved.deleted', { id }), { undo: () => experiments.undelete({ ids: [id] }) });
  }

  const formatKind = (kind: string) => (TAB_IDS.some((id) => id === kind) ? t(`${kind}:name`) : kind);
  const kindColumn: Column<ExperimentRecord> = $derived({
    label: t('experiments:column.kind'),
    value: ({ kind }) => formatKind(kind),
  });

  const columns: Column<ExperimentRecord>[] = $derived([
    { label: t('experiments:column.id'), value: ({ id }) => id, numeric: true, width: '110px' },
    kindColumn,
    { label: t('experiments:column.title'), value: ({ title }) => title },
    { label: t('experiments:column.name'), value: ({ name }) => name },
    { label: t('experiments:column.runs'), value: (record) => `${record.savedRunCount} / ${record.runCount}` },
    { label: t('experiments:column.created'), value: ({ created }) => formatDate(created) },
    { label: t('experiments:column.actions'), hideLabel: true, cell: commands, width: '250px' },
  ]);
</script>

{#snippet commands(record: ExperimentRecord)}
  {const { id } = $derived(record)}
  <Button small onclick={() => openExperiment(id)}>{t('experiments:saved.open')}</Button>
  <ReportButton
    small
    variant="quiet"
    label={t('experiments:saved.report', { id })}
    getSubjects={() => [{ kind: 'experiment', id }]}
  />
  <Button
    small
    variant="quiet"
    icon={Pencil}
    label={t('experiments:saved.rename', { id })}
    onclick={() => (renamedRecord = record)}
  />
  <Button
    small
    variant="quiet"
    icon={Download}
    label={t('experiments:saved.export', { id })}
    onclick={() => exportExperiment(id)}
  />
  <Button
    small
    variant="quiet"
    icon={Trash}
    label={t('experiments:saved.delete', { id })}
    onclick={(event) => event.detail > 1 || deleteExperiment(id)}
  />
{/snippet}

{#if records}
  <DataTable title={t('experiments:saved.title')} {columns} rows={records} empty={t('experiments:none')}>
    {#snippet actions()}
      <Button small icon={Trash} onclick={() => (showsDeleted = true)}>{t('experiments:trash.open')}</Button>
      <Button small icon={Upload} onclick={() => importRuns()}>{t('experiments:saved.import')}</Button>
    {/snippet}
  </DataTable>
{/if}
{#if renamedRecord}<RenameExperiment record={renamedRecord} onclose={() => (renamedRecord = undefined)} />{/if}
{#if showsDeleted}
  <RestoreDialog
    namespace="experiments"
    load={() => experiments.listDeleted()}
    detailColumn={kindColumn}
    undelete={experiments.undelete}
    onclose={() => (showsDeleted = false)}
  />
{/if}
