<!-- @component The condition table. -->
<script lang="ts">
  import type { ConditionRow, Page } from '../../../engine/debugger/view.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import LiveRows, { type LiveColumn } from './LiveRows.svelte';
  import Name from './Name.svelte';
  import Pager from './Pager.svelte';
  import Panel from './Panel.svelte';
  import { getStepFormatter } from './formatter.svelte.ts';

  let { now, before, running }: { now: Page<ConditionRow>; before?: Page<ConditionRow>; running?: string } = $props();
  const title = $derived(getStepFormatter().formatTerm('conditions'));

  const columns: LiveColumn<ConditionRow>[] = $derived([
    { label: t('step:column.process'), text: (row) => row.name, cell: process },
    {
      label: t('step:column.rank'),
      title: t('step:column.priority'),
      text: (row) => getStepFormatter().formatNumber(row.priority),
    },
    { label: t('step:column.holds'), text: ({ holds }) => (holds === null ? '?' : t(`step:holds.${holds}`)) },
    { label: t('step:column.condition'), text: (row) => row.condition, style: 'mono' },
  ]);
</script>

{#snippet process({ name }: ConditionRow)}<Name {name} />{/snippet}

<Panel {title} subtitle={getStepFormatter().formatFullTerm('conditions')}>
  {#snippet actions()}<Pager table="conditions" part={now} />{/snippet}
  <LiveRows
    label={title}
    {columns}
    rows={now.rows}
    before={before?.rows}
    {running}
    empty={t('step:empty.conditions')}
  />
</Panel>
