<!-- @component The open model's net: the drawing, and under it the form of what is selected. -->
<script lang="ts">
  import Workflow from '@lucide/svelte/icons/workflow';
  import { untrack } from 'svelte';
  import { GRID } from '../../../../engine/diagram/net/shapes.ts';
  import { addTransition } from '../../../../engine/frontends/plab/nets/edits/adding.ts';
  import Button from '../../../controls/Button.svelte';
  import EmptyState from '../../../controls/EmptyState.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import { filterDiagnosticsStartingIn } from '../../forms/diagnostics.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { openHelp } from '../../../platform/side-panel.svelte.ts';
  import type { CanvasEditor } from '../NetCanvas.svelte';
  import NetDrawing from '../NetDrawing.svelte';
  import { addNetItem, revealInNet, connectNodes, moveNode, page, removeSelected } from './commands.ts';
  import Inspector from './Inspector.svelte';
  import { createEditorMarker } from './marks.ts';
  import Toolbar from './Toolbar.svelte';

  const LAZY_OPTIONS_THRESHOLD = 100;
  const ARROWS: Record<string, [x: number, y: number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  const errors = $derived(openModel.displayedDiagnostics.filter(({ severity }) => severity === 'error'));
  const marker = $derived(createEditorMarker(page.scopes, page.sheet, errors));
  const editor: CanvasEditor = {
    move: moveNode,
    connect: connectNodes,
    hasError: ({ syntax }) => filterDiagnosticsStartingIn(errors, syntax).length > 0,
  };
  let root: HTMLElement;
  let isPickerFocused = $state(false);
  /** On a large sheet, option lists are populated only while a select or button has the focus, to keep typing fast. */
  const listed = $derived(page.sheet.nodes.length <= LAZY_OPTIONS_THRESHOLD || (isPickerFocused && page.isDrawable));

  $effect(() => {
    const request = openModel.revealRequest;
    untrack(() => revealInNet(request));
  });

  const focusElement = (selector: string) => root.querySelector<HTMLElement>(selector)?.focus();

  function deleteSelection() {
    focusElement('.canvas');
    removeSelected();
  }

  function handleCanvasKey({ key, shiftKey }: KeyboardEvent): boolean {
    const figure = page.drawing?.figures.find(({ node }) => node === page.node);
    const step = GRID * (shiftKey ? 5 : 1);
    if (key === 'Delete' || key === 'Backspace') deleteSelection();
    else if (key === 'Escape') page.selected = null;
    else if (key === 'Enter') focusElement('.inspector :is(input, select, button)');
    else if (figure && key in ARROWS) {
      moveNode(figure.node, { x: figure.box.x + ARROWS[key][0] * step, y: figure.box.y + ARROWS[key][1] * step }, true);
    } else return false;
    return true;
  }

  function onkeydown(event: KeyboardEvent) {
    const { target } = event;
    if (!(target instanceof Element) || event.defaultPrevented || target.closest('dialog')) return;
    if (target.matches('.canvas, .svelte-flow *') && handleCanvasKey(event)) event.preventDefault();
    else if (event.key === 'Escape' && target.closest('.inspector')) focusElement(`[data-id="${page.selected}"]`);
  }
</script>

<div
  bind:this={root}
  class="editor"
  role="presentation"
  {onkeydown}
  onfocusin={({ target }) => (isPickerFocused = target instanceof Element && target.matches('select, button'))}
>
  <Toolbar {listed} onremove={deleteSelection} />
  <NetDrawing {page} {marker} {editor}>
    {#snippet empty()}
      {const where = $derived(page.copy.scope.segment ? 'segment' : 'model')}
      <EmptyState icon={Workflow} title={t(`nets:empty.${where}.title`)} text={t(`nets:empty.${where}.text`)}>
        <Button variant="primary" onclick={() => addNetItem(addTransition(page.scopes, page.copy.scope, 'T'))}>
          {t('nets:empty.begin')}
        </Button>
        <Button onclick={() => openHelp('nets')}>{t('nets:empty.help')}</Button>
      </EmptyState>
    {/snippet}
  </NetDrawing>
  {#if page.sheet.nodes.length > 0 || page.copy.scope.segment}<Inspector {listed} />{/if}
</div>

<style>
  .editor {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 100%;
  }
</style>
