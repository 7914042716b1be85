<!-- @component The saved experiments and the latest runs that match a search, to add to the report. -->
<script lang="ts">
  import type { Subject } from '../../../engine/report/document/specification.ts';
  import Button from '../../controls/Button.svelte';
  import Checkbox from '../../controls/Checkbox.svelte';
  import DataTable from '../../controls/DataTable.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { experiments } from '../../platform/api/experiments.ts';
  import { runsApi } from '../../platform/api/services.ts';
  import { formatDate, t } from '../../platform/locale.svelte.ts';
  import { describeSubject, getSubjectKey, type SubjectEntry } from './subjects.ts';

  const MAX_LISTED_RUN_COUNT = 100;

  type Row = SubjectEntry & { readonly created: string };

  let { onadd, onclose }: { onadd: (subjects: readonly Subject[]) => void; onclose: () => void } = $props();

  let search = $state('');
  let rows = $state.raw<readonly Row[]>();
  /** In selection order: the first run is the baseline of a comparison. */
  let selection = $state.raw<readonly Subject[]>([]);
  const runIds = $derived(selection.flatMap((subject) => (subject.kind === 'run' ? subject.id : [])));

  async function loadRows(requestedSearch: string) {
    const [{ runs }, experimentRecords] = await Promise.all([
      runsApi.list({ search: requestedSearch, limit: MAX_LISTED_RUN_COUNT }),
      experiments.list(),
    ]);
    if (requestedSearch !== search) return;
    const words = search.toLowerCase().split(/\s+/);
    const experimentRows = experimentRecords
      .map((record) => ({
        ...describeSubject({ kind: 'experiment', id: record.id }, { runs: [], experiments: [record] }),
        created: record.created,
      }))
      .filter(({ label, description }) =>
        words.every((word) => `${label} ${description}`.toLowerCase().includes(word)),
      );
    const runRows = runs.map((record) => {
      const entry = describeSubject({ kind: 'run', id: record.id }, { runs: [record], experiments: [] });
      const parameters = record.parameters.map((pair) => pair.join(' = ')).join(', ');
      const description = [entry.description, parameters].filter(Boolean).join(' · ');
      return { ...entry, description, created: record.created };
    });
    rows = [...experimentRows, ...runRows].sort((a, b) => b.created.localeCompare(a.created));
  }

  $effect(() => void loadRows(search));

  const isSelected = ({ key }: Row) => selection.some((subject) => getSubjectKey(subject) === key);

  function toggleSelection(row: Row) {
    const others = selection.filter((subject) => getSubjectKey(subject) !== row.key);
    selection = isSelected(row) ? others : [...others, row.subject];
  }

  function addSubjects(subjects: readonly Subject[]) {
    onadd(subjects);
    onclose();
  }
</script>

{#snippet tick(row: Row)}
  <Checkbox hideLabel label={row.label} bind:checked={() => isSelected(row), () => toggleSelection(row)} />
{/snippet}

<Dialog
  title={t('report-editor:picker.title')}
  width="860px"
  submitLabel={t('report-editor:picker.add')}
  canSubmit={selection.length > 0}
  onsubmit={() => addSubjects(selection)}
  {onclose}
>
  <TextField
    type="search"
    hideLabel
    label={t('compare:pick.search')}
    placeholder={t('compare:pick.search')}
    bind:value={search}
  />
  {#if rows}
    <DataTable
      oneLine
      maxHeight="45dvh"
      title={t('report-editor:picker.table')}
      {rows}
      empty={t('report-editor:picker.none')}
      columns={[
        { label: t('runs:column.tick'), hideLabel: true, cell: tick, width: '40px' },
        { label: t('experiments:column.kind'), value: ({ label }) => label, width: '160px' },
        { label: t('runs:column.name'), value: ({ description }) => description },
        { label: t('experiments:column.created'), value: ({ created }) => formatDate(created), width: '170px' },
      ]}
      rowState={(row) => (isSelected(row) ? 'selected' : undefined)}
      onchoose={toggleSelection}
    />
  {/if}
  {#snippet actions()}
    <Button
      title={t('runs:compareHint')}
      disabled={runIds.length < 2 || runIds.length < selection.length}
      onclick={() => addSubjects([{ kind: 'comparison', ids: runIds }])}
    >
      {t('report-editor:picker.compare')}
    </Button>
  {/snippet}
</Dialog>
