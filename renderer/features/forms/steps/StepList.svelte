<!-- @component An algorithm of the open model, edited as a list of nested steps. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { insertItem, moveItem, type Position } from '../../../../engine/frontends/plab/edits/blocks.ts';
  import { containsRange } from '../../../../engine/frontends/plab/edits/edit.ts';
  import { hasSyntaxError } from '../../../../engine/frontends/plab/edits/nodes.ts';
  import {
    buildOutline,
    type Row,
    type StepRow as StepRowData,
    type StatementBlock,
  } from '../../../../engine/frontends/plab/edits/outline.ts';
  import {
    listStatementGroups,
    getStatementTemplate,
    type StatementType,
  } from '../../../../engine/frontends/plab/edits/statement-templates.ts';
  import type { StatementSyntax } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import { moveFocus } from '../../../controls/arrow-keys.ts';
  import { DragReorder } from '../../../controls/drag-reorder.svelte.ts';
  import { openModel } from '../../document/document.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { editing } from '../editing.svelte.ts';
  import type { StepHost } from './commands.ts';
  import Rows from './Rows.svelte';
  import StepMenu from './StepMenu.svelte';
  import StepRow from './StepRow.svelte';

  let { body, label }: { body: StatementBlock; label: string } = $props();
  const rows = $derived(buildOutline(body));
  const locked = $derived(
    hasSyntaxError(openModel.syntax, openModel.syntax.declarations.find((it) => containsRange(it, body)) ?? body),
  );
  let list: HTMLElement;
  let insertPosition = $state.raw<Position<StatementSyntax> | null>(null);
  const drag = new DragReorder(dropStep);

  const getHeadings = () => [...list.querySelectorAll<HTMLElement>('[data-heading]')];

  const host: StepHost = {
    openStepMenu: (position) => (insertPosition = position),
    remove(row, edits) {
      const headingIndex = getHeadings().findIndex(
        (it) => it.closest('[data-line]')?.getAttribute('data-from') === `${row.from}`,
      );
      editing.expanded = false;
      openModel.apply(edits);
      void tick().then(() =>
        getHeadings()
          .at(Math.min(headingIndex, getHeadings().length - 1))
          ?.focus(),
      );
    },
  };

  function insertStep(position: Position<StatementSyntax>, type: StatementType) {
    insertPosition = null;
    editing.apply(insertItem(openModel.text, position, getStatementTemplate(openModel.syntax, position, type)));
  }

  function onkeydown(event: KeyboardEvent) {
    const isOnHeading = event.target instanceof HTMLElement && 'heading' in event.target.dataset;
    if (isOnHeading && !event.altKey) moveFocus(event, getHeadings(), ['ArrowUp', 'ArrowDown']);
  }

  /** Inserts `dragged` above `row`, or at the start of the block if `row` is a block heading. */
  function dropStep(dragged: StepRowData, row: Row) {
    const position = row.kind === 'part' ? { block: row.part.body, index: 0 } : row.position;
    editing.apply(moveItem(openModel.text, dragged.position, position), 'heading');
  }
</script>

<div bind:this={list} role="group" aria-label={label}>
  <Rows {rows} pinnedOffset={editing.cursor}>
    {#snippet children(row)}
      <div
        role="presentation"
        class={{ above: drag.target === row && row.kind !== 'part', below: drag.target === row && row.kind === 'part' }}
        {onkeydown}
        {...drag.createRowHandlers(row)}
      >
        {#if row.kind !== 'end'}
          <StepRow {row} {host} {locked} ondrag={(step) => drag.startDrag(step)} />
        {:else if !locked}
          <button
            type="button"
            data-heading
            class={{ outer: row.depth === 0 }}
            onclick={() => (insertPosition = row.position)}
          >
            <Plus size={14} />{t(row.depth === 0 ? 'forms:addStep' : 'forms:addInside')}
          </button>
        {/if}
      </div>
    {/snippet}
  </Rows>
</div>
{#if insertPosition}
  {const position = $derived(insertPosition)}
  <StepMenu
    available={listStatementGroups(openModel.syntax, position)}
    onchoose={(type) => insertStep(position, type)}
    onclose={() => (insertPosition = null)}
  />
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    height: 24px;
    padding: 0 var(--space-2) 0 5px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--muted);
    font-size: var(--text-s);
  }

  .outer {
    height: 28px;
    color: var(--accent);
    font-weight: 500;
  }

  button:hover {
    background: var(--hover);
  }

  .above {
    box-shadow: 0 -2px var(--accent);
  }

  .below {
    box-shadow: 0 2px var(--accent);
  }
</style>
