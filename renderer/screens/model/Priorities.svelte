<!-- @component The process types in activation list order, reordered by dragging, keyboard or priority value. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Grip from '@lucide/svelte/icons/grip-vertical';
  import { tick } from 'svelte';
  import { createPriorityField } from '../../../engine/frontends/plab/edits/declaration-fields.ts';
  import type { Edit } from '../../../engine/frontends/plab/edits/edit.ts';
  import { getFieldRanges } from '../../../engine/frontends/plab/edits/fields.ts';
  import {
    movePriorityPast,
    shiftPriority,
    rankProcessTypes,
    type RankedProcessType,
  } from '../../../engine/frontends/plab/edits/priorities.ts';
  import { waitForClickEnd } from '../../controls/after-click.ts';
  import Button from '../../controls/Button.svelte';
  import Card from '../../controls/Card.svelte';
  import { DragReorder } from '../../controls/drag-reorder.svelte.ts';
  import ProcessName from '../../controls/ProcessName.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import ValueInput from '../../features/forms/fields/ValueInput.svelte';
  import Lazy from '../../features/forms/Lazy.svelte';
  import { filterDiagnosticsWithin } from '../../features/forms/diagnostics.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import Conflicts from './Conflicts.svelte';

  const ROW_HEIGHT = 44;
  const EAGER_ROW_COUNT = 15;

  const ranked = $derived(rankProcessTypes(openModel.syntax));
  /** The row order is frozen while a priority is typed; rows are sorted again on Enter or blur. */
  let frozenOrder = $state.raw<number[] | null>(null);
  const rows = $derived(
    frozenOrder
      ? ranked.toSorted((a, b) => (frozenOrder?.indexOf(a.index) ?? 0) - (frozenOrder?.indexOf(b.index) ?? 0))
      : ranked,
  );
  const drag = new DragReorder<RankedProcessType>((dragged, target) =>
    applyReorder(movePriorityPast(openModel.text, ranked, dragged, target)),
  );

  /** Restores focus afterwards, because an element that moves in the DOM loses it. */
  async function applyReorder(edits: readonly Edit[]) {
    const focused = document.activeElement;
    frozenOrder = null;
    openModel.apply(edits);
    await tick();
    if (focused instanceof HTMLElement) focused.focus();
  }

  async function unfreezeRows() {
    await waitForClickEnd();
    if (frozenOrder) await applyReorder([]);
  }

  const moveRow = (row: RankedProcessType, direction: 1 | -1) =>
    applyReorder(shiftPriority(openModel.text, ranked, row, direction));

  function onkeydown(event: KeyboardEvent, row: RankedProcessType) {
    const isInField = event.target instanceof HTMLTextAreaElement;
    const direction = ({ ArrowUp: 1, ArrowDown: -1 } as const)[event.key];
    if (isInField && event.key === 'Enter') void applyReorder([]);
    if (!direction || (isInField && !event.altKey)) return;
    event.preventDefault();
    void moveRow(row, direction);
  }

  function getPriorityNote({ priority }: RankedProcessType): string {
    if (priority === null) return t('forms:priorities.computed');
    return ranked.filter((other) => other.priority === priority).length > 1 ? t('forms:priorities.tied') : '';
  }
</script>

<div class="priorities">
  <Card title={t('forms:priorities.title')}>
    <p class="muted">{t('forms:priorities.help')}</p>
    <ol aria-label={t('forms:priorities.title')}>
      {#each rows as row, position (row.index)}
        {const name = $derived(row.type.name.text)}
        {const isComputed = $derived(row.priority === null)}
        <li class={{ target: drag.target === row }} aria-label={name} {...drag.createRowHandlers(row, !isComputed)}>
          <Lazy forceRender={position < EAGER_ROW_COUNT} height={ROW_HEIGHT}>
            {const field = $derived(createPriorityField(openModel.syntax, row.type))}
            <div class="line" role="presentation" onkeydown={(event) => onkeydown(event, row)}>
              <div class="handle" role="presentation" draggable={!isComputed} ondragstart={() => drag.startDrag(row)}>
                <Grip size={16} opacity={isComputed ? 0 : 0.6} />
                <strong class="truncate"><ProcessName {name} index={row.index} /></strong>
                <span class="muted truncate" title={getPriorityNote(row)}>{getPriorityNote(row)}</span>
              </div>
              {#if !row.type.broken}
                <div
                  class="number"
                  oninputcapture={() => (frozenOrder ??= ranked.map(({ index }) => index))}
                  onfocusout={unfreezeRows}
                >
                  <ValueInput
                    {field}
                    label={t('forms:priorities.of', { name })}
                    diagnostics={filterDiagnosticsWithin(openModel.displayedDiagnostics, getFieldRanges(field))}
                  />
                </div>
              {/if}
              <Button
                variant="quiet"
                icon={ArrowUp}
                label={t('forms:priorities.raise', { name })}
                disabled={isComputed}
                onclick={() => moveRow(row, 1)}
              />
              <Button
                variant="quiet"
                icon={ArrowDown}
                label={t('forms:priorities.lower', { name })}
                disabled={isComputed}
                onclick={() => moveRow(row, -1)}
              />
            </div>
          </Lazy>
        </li>
      {/each}
    </ol>
  </Card>
  <Conflicts />
</div>

<style>
  .priorities {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
    align-items: start;
    gap: var(--space-3);
  }

  p {
    font-size: var(--text-s);
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  .target {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .line {
    display: flex;
    align-items: start;
    padding: 6px;
  }

  .handle {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    height: var(--control-height);
  }

  .handle[draggable='true'] {
    cursor: grab;
  }

  .handle span {
    flex: 1 1 0;
    font-size: var(--text-s);
  }

  .number {
    margin-inline: var(--space-2) var(--space-1);
  }

  /* The row already names the type, so the label is for screen readers only. */
  .number :global(label) {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
