<!-- @component A diagram to pan, zoom, select on and export. -->
<script lang="ts">
  import { ViewportPortal, type Viewport } from '@xyflow/svelte';
  import type { Snippet } from 'svelte';
  import type { Diagram, DiagramNode } from '../../../engine/diagram/model/graph.ts';
  import { COLOUR_STYLE, MONOCHROME_STYLE, renderDiagramSvg } from '../../../engine/diagram/model/svg.ts';
  import Canvas from './Canvas.svelte';
  import { renderThemedSvg } from './themed-svg.ts';
  import { addOverlay } from './svg-export.ts';
  import { revealPoint } from './viewport.ts';

  /** The room for an overlay's text below the lowest symbols, in diagram pixels. */
  const OVERLAY_HEIGHT = 40;

  interface Props {
    diagram: Diagram;
    /** The suggested file name, without an extension. */
    title: string;
    monochrome?: boolean;
    /** A drag that starts on a symbol does not pan. */
    draggableNodes?: boolean;
    onselect?: (node: DiagramNode) => void;
    /** Called on a double click or Enter. */
    onopen?: (node: DiagramNode) => void;
    /** SVG over the diagram, in its coordinates. It is exported with the diagram. */
    overlay?: Snippet;
    /** Like `overlay`, but not exported. */
    editorOverlay?: Snippet;
  }

  let {
    diagram,
    title,
    monochrome = false,
    draggableNodes = false,
    onselect,
    onopen,
    overlay,
    editorOverlay,
  }: Props = $props();
  let overlayElement = $state<SVGGraphicsElement>();
  let size = $state.raw({ width: 0, height: 0 });
  let viewport = $state.raw<Viewport>({ x: 0, y: 0, zoom: 1 });
  const extent = $derived({
    x: 0,
    y: 0,
    width: diagram.width,
    height: diagram.height + (overlay ? OVERLAY_HEIGHT : 0),
  });
  const svg = $derived(renderThemedSvg(diagram, { monochrome, interactive: Boolean(onselect ?? onopen) }));

  function handleNodeEvent({ target }: Event, handler?: (node: DiagramNode) => void) {
    const id = target instanceof Element ? target.closest('[data-node]')?.getAttribute('data-node') : null;
    const node = diagram.nodes.find((candidate) => candidate.id === id);
    if (node) handler?.(node);
  }

  function selectNode(node: DiagramNode) {
    viewport = revealPoint({ x: node.x + node.width / 2, y: node.y + node.height / 2 }, viewport, size);
    onselect?.(node);
  }

  function renderSvg() {
    const image = renderDiagramSvg(diagram, monochrome ? MONOCHROME_STYLE : COLOUR_STYLE).svg;
    return overlayElement ? addOverlay(image, overlayElement) : image;
  }
</script>

<div class="frame">
  <Canvas
    label={title}
    {title}
    {extent}
    staysCentred
    {renderSvg}
    bind:viewport
    bind:size
    onfocusin={(event) => handleNodeEvent(event, selectNode)}
    onactivate={(event) => handleNodeEvent(event, onopen)}
  >
    <ViewportPortal target="front">
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- renderDiagramSvg escapes all text. -->
      <div class={['layer', { nopan: draggableNodes }]}>{@html svg}</div>
      <svg class="layer" aria-hidden="true">
        {#if overlay}<g bind:this={overlayElement}>{@render overlay()}</g>{/if}
        {@render editorOverlay?.()}
      </svg>
    </ViewportPortal>
  </Canvas>
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    min-height: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    overflow: hidden;
  }

  .layer {
    position: absolute;
    overflow: visible;
    user-select: none;
  }

  .layer :global([data-node][role='button']) {
    outline: none;
    pointer-events: all;
    cursor: pointer;
  }

  .layer :global([data-node]:focus > path) {
    fill: var(--accent-soft);
    stroke: var(--accent);
    stroke-width: 3;
  }
</style>
