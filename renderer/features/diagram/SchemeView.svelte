<!-- @component The scheme or the flowcharts of the open model, redrawn as it is edited. -->
<script lang="ts" module>
  import {
    DIAGRAM_KINDS,
    type Diagram,
    type DiagramKind,
    type DiagramNode,
  } from '../../../engine/diagram/model/graph.ts';

  const settings = $state<{ kind: DiagramKind; monochrome: boolean }>({ kind: 'scheme', monochrome: false });
</script>

<script lang="ts">
  import Workflow from '@lucide/svelte/icons/workflow';
  import type { Span } from '../../../engine/base/span.ts';
  import Button from '../../controls/Button.svelte';
  import Checkbox from '../../controls/Checkbox.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import { openModel } from '../document/document.svelte.ts';
  import DiagramCanvas from './DiagramCanvas.svelte';
  import { drawWithObservedRoutes } from './drawing.ts';
  import EditableCanvas from './editor/EditableCanvas.svelte';
  import Inspector from './editor/Inspector.svelte';
  import Palette from './editor/Palette.svelte';
  import { SchemeEditor } from './editor/scheme-editor.svelte.ts';

  const REDRAW_DELAY_MS = 200;

  /** The latest diagram, and the model that it was drawn from. */
  let drawn = $state.raw<{ diagram: Diagram; text: string; title: string; identity: symbol } | null>(null);
  let hasErrors = $state(false);
  const current = $derived(drawn?.identity === openModel.identity ? drawn : null);
  const editor = new SchemeEditor();
  const isEditable = $derived(openModel.language === 'plab' && settings.kind === 'scheme');
  const hintKey = $derived(openModel.language === 'gpss' ? 'diagram:gpssHint' : 'diagram:hint');

  $effect(() => editor.trackChanges());

  $effect(() => {
    const { text, identity } = openModel;
    const { kind } = settings;
    void locale.language;
    let isCancelled = false;
    const redrawDiagram = async () => {
      const { model } = openModel;
      hasErrors = !model;
      if (!model) return;
      const diagram = await drawWithObservedRoutes(model, openModel.source, kind);
      if (isCancelled) return;
      drawn = { diagram, text, identity, title: model.title ?? '' };
      editor.setDiagram(diagram);
    };
    const isTyping = document.activeElement?.matches('input, textarea, [contenteditable]');
    const timer = setTimeout(() => void redrawDiagram(), isTyping ? REDRAW_DELAY_MS : 0);
    return () => {
      isCancelled = true;
      clearTimeout(timer);
    };
  });

  /** The spans of an outdated diagram do not refer to the present text. */
  const findCurrentSpan = (spans: readonly Span[]) => (current?.text === openModel.text ? spans.at(0) : undefined);

  function selectNode(node: DiagramNode) {
    if (isEditable) editor.selectNode(node);
    const span = findCurrentSpan(node.spans);
    if (span) openModel.scrollTo(span.from);
  }

  function openNode({ spans }: DiagramNode) {
    const span = findCurrentSpan(spans);
    if (span) openModel.reveal(span, { inText: openModel.language !== 'plab' });
  }
</script>

<div class="view">
  <div class="row">
    <div class="row" role="group" aria-label={t('diagram:drawing')}>
      {#each DIAGRAM_KINDS as kind (kind)}
        <Button small variant="quiet" aria-pressed={settings.kind === kind} onclick={() => (settings.kind = kind)}>
          {t(`diagram:kind.${kind}`)}
        </Button>
      {/each}
    </div>
    <Checkbox label={t('diagram:monochrome')} bind:checked={settings.monochrome} />
    {#if current && (hasErrors || (!isEditable && current.diagram.nodes.length > 0))}
      <span class="muted hint" role="status">{t(hasErrors ? 'diagram:outdated' : hintKey)}</span>
    {/if}
  </div>
  {#if isEditable}<Palette {editor} />{/if}
  <div class="content">
    {#if current && current.diagram.nodes.length > 0}
      {const canvasProps = $derived({
        diagram: current.diagram,
        title: [current.title, t(`diagram:kind.${current.diagram.kind}`)].filter(Boolean).join(' - '),
        monochrome: settings.monochrome,
        onselect: selectNode,
        onopen: openNode,
      })}
      {#key current.diagram.kind}
        {#if isEditable && current.diagram.kind === 'scheme'}
          <EditableCanvas {editor} {...canvasProps} />
        {:else}
          <DiagramCanvas {...canvasProps} />
        {/if}
      {/key}
    {:else}
      <div
        class="empty"
        role="presentation"
        ondragover={(event) => editor.draggedElement && event.preventDefault()}
        ondrop={() => editor.draggedElement && editor.insertElement(editor.draggedElement, undefined)}
      >
        {#if !hasErrors && current?.diagram.kind === 'flowchart' && openModel.model?.transitions.length}
          <EmptyState icon={Workflow} title={t('diagram:kind.flowchart')} text={t('diagram:no-flowchart')} />
        {:else if current || hasErrors}
          <EmptyState
            icon={Workflow}
            title={t('diagram:empty.title')}
            text={t(isEditable ? 'diagram:edit.empty' : 'diagram:empty.text')}
          />
        {/if}
      </div>
    {/if}
    {#if isEditable}<Inspector {editor} />{/if}
  </div>
</div>

<style>
  .view {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 100%;
  }

  .content {
    display: flex;
    flex: 1;
    gap: var(--space-2);
    min-height: 0;
  }

  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius-l);
  }

  .hint {
    margin-left: auto;
    font-size: var(--text-s);
  }
</style>
