<!-- @component Deleted records that can still be restored, with checkboxes to select them. -->
<script lang="ts" generics="Row extends { id: number; title: string; name: string; deleted?: string }">
  import { onMount } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import Button from '../../controls/Button.svelte';
  import Checkbox from '../../controls/Checkbox.svelte';
  import type { Column } from '../../controls/column.ts';
  import DataTable from '../../controls/DataTable.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { onEvent } from '../../platform/api/events.ts';
  import { formatDate, t } from '../../platform/locale.svelte.ts';
  import { showToast } from '../../platform/toasts.svelte.ts';

  interface Props {
    /** The locale file with the keys `number`, `count` and `trash`. */
    namespace: 'runs' | 'experiments';
    /** Shown after the name. */
    detailColumn: Column<Row>;
    load: () => Promise<readonly Row[]>;
    undelete: (request: { ids: readonly number[] }) => Promise<unknown>;
    onclose: () => void;
  }

  let { namespace, detailColumn, load, undelete, onclose }: Props = $props();

  let records = $state.raw<readonly Row[]>();
  const selection = new SvelteSet<number>();
  const selectedIds = $derived(records?.map(({ id }) => id).filter((id) => selection.has(id)) ?? []);

  async function loadRecords() {
    records = await load();
  }

  onMount(() => {
    void loadRecords();
    return onEvent('runs-changed', loadRecords);
  });

  function toggleSelection(id: number) {
    if (!selection.delete(id)) selection.add(id);
  }

  async function undeleteSelected() {
    const ids = selectedIds;
    await undelete({ ids });
    showToast(t(`${namespace}:trash.undeleted`, { total: ids.length }));
    onclose();
  }
</script>

{#snippet tick({ id }: Row)}
  <Checkbox
    hideLabel
    label={t(`${namespace}:number`, { id })}
    bind:checked={() => selection.has(id), () => toggleSelection(id)}
  />
{/snippet}

<Dialog
  title={t(`${namespace}:trash.title`)}
  width="920px"
  submitLabel={t('runs:trash.undelete')}
  canSubmit={selectedIds.length > 0}
  onsubmit={undeleteSelected}
  {onclose}
>
  <p class="muted">{t(`${namespace}:trash.retention`)}</p>
  {#if records}
    <DataTable
      oneLine
      maxHeight="45dvh"
      title={t(`${namespace}:count`, { count: records.length })}
      rows={records}
      empty={t(`${namespace}:trash.empty`)}
      columns={[
        { label: t('runs:column.tick'), hideLabel: true, cell: tick, width: '40px' },
        { label: t('runs:column.id'), value: ({ id }) => String(id), numeric: true, width: '72px' },
        { label: t('runs:column.title'), value: ({ title }) => title || t('files:untitled') },
        { label: t('runs:column.name'), value: ({ name }) => name },
        detailColumn,
        {
          label: t('runs:column.deleted'),
          value: ({ deleted }) => (deleted ? formatDate(deleted) : ''),
          width: '170px',
        },
      ]}
      rowState={({ id }) => (selection.has(id) ? 'selected' : undefined)}
      onchoose={({ id }) => toggleSelection(id)}
    >
      {#snippet actions()}
        {#if selectedIds.length > 0}
          <Button small variant="quiet" onclick={() => selection.clear()}>{t('runs:action.untick')}</Button>
        {:else if records?.length}
          <Button small variant="quiet" onclick={() => records?.forEach(({ id }) => selection.add(id))}>
            {t('runs:action.tickAll')}
          </Button>
        {/if}
      {/snippet}
    </DataTable>
  {/if}
</Dialog>
