<!-- @component The latest saved runs that match a search, to add one to the comparison. -->
<script lang="ts">
  import type { RunRecord } from '../../../main/store/record.ts';
  import { runsApi } from '../../platform/api/services.ts';
  import type { Column } from '../../controls/column.ts';
  import DataTable from '../../controls/DataTable.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { formatDate, t } from '../../platform/locale.svelte.ts';

  const MAX_LISTED_RUNS = 100;

  let { selectedIds, onpick }: { selectedIds: readonly number[]; onpick: (id: number) => void } = $props();
  let search = $state('');
  let matchingRuns = $state.raw<readonly RunRecord[]>([]);

  $effect(() => {
    const requestedSearch = search;
    void runsApi
      .list({ search: requestedSearch, limit: MAX_LISTED_RUNS })
      .then(({ runs }) => requestedSearch === search && (matchingRuns = runs));
  });

  const rows = $derived(matchingRuns.filter(({ id, failed }) => !failed && !selectedIds.includes(id)));
  const columns: Column<RunRecord>[] = $derived([
    { label: t('runs:column.id'), value: ({ id }) => id, numeric: true, width: '60px' },
    { label: t('compare:pick.run'), value: ({ name, title }) => [title, name].filter(Boolean).join(' · ') },
    {
      label: t('compare:pick.parameters'),
      value: ({ parameters }) => parameters.map((pair) => pair.join(' = ')).join(', '),
    },
    { label: t('compare:setting.replications'), value: ({ replications }) => replications, numeric: true },
    { label: t('compare:pick.created'), value: ({ created }) => formatDate(created), numeric: true },
  ]);
</script>

<TextField
  type="search"
  label={t('compare:pick.search')}
  placeholder={t('compare:pick.search')}
  hideLabel
  width="360px"
  bind:value={search}
/>
<DataTable
  title={t('compare:pick.saved')}
  {columns}
  {rows}
  maxHeight="max(240px, 100dvh - 320px)"
  empty={t('compare:pick.none')}
  onchoose={({ id }) => onpick(id)}
/>
