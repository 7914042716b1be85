<!-- @component A scheme whose symbols can be dragged, and whose arcs accept the palette's elements. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Point } from '../../../../engine/base/point.ts';
  import { isMovable } from '../../../../engine/diagram/model/displacements.ts';
  import { findNearestEdge } from '../../../../engine/diagram/model/edge-routing.ts';
  import type { DiagramEdge, DiagramNode } from '../../../../engine/diagram/model/graph.ts';
  import DiagramCanvas from '../DiagramCanvas.svelte';
  import { isEditableEdge, type SchemeEditor } from './scheme-editor.svelte.ts';

  /** In screen pixels. */
  const DRAG_THRESHOLD = 5;
  /** In diagram pixels. */
  const MAX_DROP_DISTANCE = 60;
  const SELECTION_MARGIN = 5;

  let { editor, ...canvasProps }: { editor: SchemeEditor } & ComponentProps<typeof DiagramCanvas> = $props();
  const { diagram } = $derived(canvasProps);
  let layer: SVGGraphicsElement | undefined;
  let dropEdge = $state.raw<DiagramEdge>();
  let drag = $state.raw<{ node: DiagramNode; start: PointerEvent; delta: Point | null } | null>(null);

  const toDiagramPoint = ({ clientX, clientY }: MouseEvent): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(layer?.getScreenCTM()?.inverse());

  function startDrag(event: PointerEvent) {
    const id = event.target instanceof Element && event.target.closest('[data-node]')?.getAttribute('data-node');
    const node = diagram.nodes.find((candidate) => candidate.id === id);
    // Focusing a symbol selects it, but a focused symbol that Escape has deselected gets no focus event.
    if (node && document.activeElement?.getAttribute('data-node') === id) editor.selectNode(node);
    if (node && isMovable(node) && event.button === 0) drag = { node, start: event, delta: null };
  }

  function updateDrag(event: PointerEvent) {
    if (!drag) return;
    const { start } = drag;
    if (!drag.delta && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_THRESHOLD)
      return;
    const [from, to] = [start, event].map(toDiagramPoint);
    drag = { ...drag, delta: { x: to.x - from.x, y: to.y - from.y } };
  }

  function finishDrag() {
    if (drag?.delta) editor.moveNode(drag.node, drag.delta);
    drag = null;
  }

  function updateDropEdge(event: DragEvent) {
    if (!editor.draggedElement) return;
    event.preventDefault();
    event.stopPropagation();
    dropEdge = findNearestEdge(diagram.edges.filter(isEditableEdge), toDiagramPoint(event), MAX_DROP_DISTANCE);
  }

  function dropElement(event: DragEvent) {
    updateDropEdge(event);
    if (editor.draggedElement) editor.insertElement(editor.draggedElement, dropEdge);
    dropEdge = undefined;
  }

  function onkeydown(event: KeyboardEvent) {
    const { target, key } = event;
    if (key === 'Escape') drag = null;
    // A redraw replaces the focused symbol, which moves the focus to the body.
    const isOnScheme =
      target === document.body || (target instanceof Element && target.matches('[data-node], [draggable], .canvas'));
    if (!isOnScheme || event.defaultPrevented) return;
    if (key === 'Delete' || key === 'Backspace') editor.deleteSelection();
    else if (key === 'Escape') editor.selectNode(null);
  }
</script>

<svelte:window {onkeydown} onpointermove={updateDrag} onpointerup={finishDrag} onpointercancel={() => (drag = null)} />

{#snippet outline({ x, y, width, height }: DiagramNode, delta: Point)}
  <rect
    x={x + delta.x - SELECTION_MARGIN}
    y={y + delta.y - SELECTION_MARGIN}
    width={width + 2 * SELECTION_MARGIN}
    height={height + 2 * SELECTION_MARGIN}
    rx="8"
  />
{/snippet}

<div
  role="presentation"
  onpointerdowncapture={startDrag}
  ondragover={updateDropEdge}
  ondragleave={() => (dropEdge = undefined)}
  ondrop={dropElement}
>
  <DiagramCanvas {...canvasProps} draggableNodes>
    {#snippet editorOverlay()}
      <g bind:this={layer}>
        {#if editor.selectedNode}{@render outline(editor.selectedNode, { x: 0, y: 0 })}{/if}
        {#if drag?.delta}{@render outline(drag.node, drag.delta)}{/if}
        {#if dropEdge}<polyline points={dropEdge.points.map(({ x, y }) => `${x},${y}`).join(' ')} />{/if}
      </g>
    {/snippet}
  </DiagramCanvas>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  rect {
    fill: var(--accent);
    fill-opacity: 0.1;
    stroke: var(--accent);
    stroke-dasharray: 4 3;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 8;
    stroke-opacity: 0.5;
  }
</style>
