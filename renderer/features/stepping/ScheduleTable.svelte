<!-- @component The activation list or the state array. -->
<script lang="ts">
  import type { Entry, Tables } from '../../../engine/debugger/view.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import LiveRows, { type LiveColumn } from './LiveRows.svelte';
  import Name from './Name.svelte';
  import Pager from './Pager.svelte';
  import Panel from './Panel.svelte';
  import { getStepFormatter } from './formatter.svelte.ts';

  let { table, now, before }: { table: 'due' | 'scheduled'; now: Tables; before?: Tables | null } = $props();
  const title = $derived(getStepFormatter().formatTerm(table));
  const rows = $derived(now[table].rows);

  const formatRank = ({ rank }: Entry) =>
    typeof rank === 'number' ? getStepFormatter().formatNumber(rank) : t(`step:rank.${rank}`);

  const time: LiveColumn<Entry> = $derived({
    label: t('step:column.time'),
    text: (row) => getStepFormatter().formatNumber(row.time),
    style: 'numeric',
  });
  const columns: LiveColumn<Entry>[] = $derived([
    ...(table === 'scheduled' ? [time] : []),
    { label: t('step:column.process'), text: (row) => row.name, cell: process },
    { label: t('step:column.rank'), title: t('step:column.priority'), text: formatRank },
    { label: t('step:column.event'), text: (row) => getStepFormatter().formatEvent(row), style: 'note' },
  ]);
</script>

{#snippet process({ name }: Entry)}<Name {name} />{/snippet}

<Panel {title} subtitle={getStepFormatter().formatFullTerm(table)}>
  {#snippet actions()}<Pager {table} part={now[table]} />{/snippet}
  <LiveRows
    label={title}
    {columns}
    {rows}
    before={before?.[table].rows}
    running={rows[0]?.event === 'running' ? rows[0].name : null}
    empty={t(`step:empty.${table}`)}
  />
</Panel>
