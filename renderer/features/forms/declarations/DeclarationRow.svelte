<!-- @component One declaration: its fields, and under them its steps if it has any. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ChartIcon from '@lucide/svelte/icons/chart-column';
  import Copy from '@lucide/svelte/icons/copy';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FileCode from '@lucide/svelte/icons/file-code';
  import GridIcon from '@lucide/svelte/icons/table';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { moveItem, type Position } from '../../../../engine/frontends/plab/edits/blocks.ts';
  import { createDeclarationFields } from '../../../../engine/frontends/plab/edits/declaration-fields.ts';
  import { duplicateDeclaration } from '../../../../engine/frontends/plab/edits/declarations.ts';
  import { getSourceText } from '../../../../engine/frontends/plab/edits/edit.ts';
  import { readGrid } from '../../../../engine/frontends/plab/edits/grids.ts';
  import { getAttachedComment } from '../../../../engine/frontends/plab/edits/layout.ts';
  import { hasSyntaxError } from '../../../../engine/frontends/plab/edits/nodes.ts';
  import { readScheduleForm } from '../../../../engine/frontends/plab/edits/schedules.ts';
  import type { Declaration } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import Button from '../../../controls/Button.svelte';
  import Menu, { type MenuItem } from '../../../controls/Menu.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { getSeriesColour } from '../../../platform/theme.svelte.ts';
  import { editing } from '../editing.svelte.ts';
  import Fields from '../fields/Fields.svelte';
  import { getRangeAttributes } from '../focus.ts';
  import { filterDiagnosticsStartingIn } from '../diagnostics.ts';
  import FixInTextButton from '../FixInTextButton.svelte';
  import Algorithm from './Algorithm.svelte';
  import GridEditor from './GridEditor.svelte';
  import ScheduleEditor from './ScheduleEditor.svelte';

  interface Props {
    position: Position<Declaration>;
    /** Index among the declarations of the same kind. */
    ordinal: number;
    /** The indices of its neighbours of the same kind. */
    above?: number;
    below?: number;
    startsOpen: boolean;
    onremove: () => void;
  }

  let { position, ordinal, above, below, startsOpen, onremove }: Props = $props();
  const tree = $derived(openModel.syntax);
  const declaration = $derived(position.block.items[position.index]);
  const owner = $derived(
    declaration.kind === 'process' || declaration.kind === 'procedure' || declaration.kind === 'source'
      ? declaration
      : null,
  );
  const grid = $derived(readGrid(tree, declaration));
  let isArrayGridOpen = $state(false);
  const scheduleForm = $derived(readScheduleForm(tree, declaration));
  let isScheduleOpen = $state(false);
  const head = $derived({
    from: declaration.from,
    to: grid?.node.kind === 'table' ? grid.node.name.to : (owner?.body.from ?? declaration.to),
  });
  const name = $derived('name' in declaration ? declaration.name.text : `${ordinal + 1}`);
  const comment = $derived(getAttachedComment(tree.text, tree.comments, declaration));

  function moveDeclaration(index: number) {
    editing.apply(moveItem(tree.text, position, { ...position, index }), 'heading');
  }

  const commands = $derived.by((): MenuItem[] => {
    const locked = hasSyntaxError(tree, declaration);
    const hasSyntaxErrors = tree.diagnostics.length > 0;
    const insertDuplicate = () => editing.apply(duplicateDeclaration(tree, position));
    return [
      {
        label: t('forms:command.up'),
        icon: ArrowUp,
        disabled: hasSyntaxErrors || above === undefined,
        action: () => moveDeclaration(above ?? 0),
      },
      {
        label: t('forms:command.down'),
        icon: ArrowDown,
        disabled: hasSyntaxErrors || !below,
        action: () => moveDeclaration((below ?? 0) + 1),
      },
      { label: t('forms:command.duplicate'), icon: Copy, disabled: locked, action: insertDuplicate },
      { label: t('forms:command.showText'), icon: FileCode, action: () => openModel.reveal(head, { inText: true }) },
      'separator',
      { label: t('forms:command.delete'), icon: Trash, disabled: locked, action: onremove },
    ];
  });
</script>

<div
  class={['declaration', { coloured: declaration.kind === 'process' }]}
  style:--colour={getSeriesColour(ordinal)}
  role="group"
  aria-label={name}
  data-line
  {...getRangeAttributes(declaration)}
>
  <div class="own">
    <div class="form">
      {#if comment}<p class="muted"><em>{comment}</em></p>{/if}
      {#if declaration.broken || (declaration.kind === 'table' && !grid)}
        <p><code>{getSourceText(tree.text, head)}</code> <FixInTextButton range={head} /></p>
      {/if}
      <Fields
        fields={createDeclarationFields(tree, declaration)}
        diagnostics={filterDiagnosticsStartingIn(openModel.displayedDiagnostics, head)}
      />
    </div>
    <Menu variant="quiet" icon={Ellipsis} label={t('forms:actions', { name })} items={commands} data-heading />
  </div>
  {#if grid?.node.kind === 'array'}
    <Button
      variant="quiet"
      small
      icon={GridIcon}
      aria-expanded={isArrayGridOpen}
      onclick={() => (isArrayGridOpen = !isArrayGridOpen)}
    >
      {t('forms:grid.show')}
    </Button>
  {/if}
  {#if grid && (grid.node.kind === 'table' || isArrayGridOpen)}<GridEditor {grid} />{/if}
  {#if scheduleForm}
    <Button
      variant="quiet"
      small
      icon={ChartIcon}
      aria-expanded={isScheduleOpen}
      onclick={() => (isScheduleOpen = !isScheduleOpen)}
    >
      {t('forms:schedule.show')}
    </Button>
    {#if isScheduleOpen}<ScheduleEditor form={scheduleForm} />{/if}
  {/if}
  {#if owner}<Algorithm {owner} {startsOpen} />{/if}
</div>

<style>
  .declaration {
    position: relative;
    padding: var(--space-2) var(--space-2) 10px var(--space-3);
  }

  .coloured {
    padding-left: var(--space-5);
  }

  .coloured::before {
    content: '';
    position: absolute;
    inset: var(--space-3) auto var(--space-3) 10px;
    width: 4px;
    border-radius: 2px;
    background: var(--colour);
  }

  .own {
    display: flex;
    gap: var(--space-2);
    scroll-margin: 24px 24px 120px;
  }

  .own > :global(button) {
    margin-top: 21px;
  }

  .form {
    flex: 1;
    min-width: 0;
  }

  p {
    margin-bottom: var(--space-1);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
