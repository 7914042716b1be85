<!-- @component The control program's tables at one step. They fill the parent's height, or stack in a narrow
parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tables, View } from '../../../engine/debugger/view.ts';
  import ConditionTable from './ConditionTable.svelte';
  import { type TableContext, setTableContext } from './table-context.ts';
  import ProcessTable from './ProcessTable.svelte';
  import ScheduleTable from './ScheduleTable.svelte';
  import StateTables from './StateTables.svelte';

  interface Props extends Omit<TableContext, 'processTypes'> {
    view: View;
    /** The previous tables; differences from them are highlighted. */
    before?: Tables | null;
    stateActions?: Snippet;
    /** Shown with the variables. */
    children?: Snippet;
  }

  let { view, before, selectedProcess, toggleProcess, setPage, stateActions, children }: Props = $props();
  const running = $derived(view.running?.name);

  setTableContext({
    get processTypes() {
      return view.processTypes;
    },
    get selectedProcess() {
      return selectedProcess;
    },
    get toggleProcess() {
      return toggleProcess;
    },
    get setPage() {
      return setPage;
    },
  });
</script>

<div class="frame">
  <div class="tables">
    <div class="column">
      <ScheduleTable table="due" now={view} {before} />
      <ScheduleTable table="scheduled" now={view} {before} />
      {#if view.hasConditions}<ConditionTable now={view.conditions} before={before?.conditions} {running} />{/if}
    </div>
    <div class="column wide">
      {#if view.processTypes.length > 0}<ProcessTable now={view.processes} before={before?.processes} {running} />{/if}
      <StateTables now={view} {before} actions={stateActions} {children} />
    </div>
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
    height: 100%;
  }

  .tables {
    --name-width: max(9em, 14cqw);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(27.5em, 3fr) minmax(0, 5fr);
    gap: var(--space-2);
    height: 100%;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  .wide > :global(:first-child) {
    flex-grow: 1.6;
  }

  @container (width < 780px) {
    .tables {
      --panel-height: auto;
      --name-width: 36cqw;
      grid-template: auto / minmax(0, 1fr);
      height: auto;
    }

    .column > :global(*) {
      max-height: 260px;
    }
  }
</style>
