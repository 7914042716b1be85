<!-- @component The drawing of one sheet, to pan, zoom and select on; with `editor`, also to move and connect shapes. -->
<script lang="ts" module>
  import type { Snippet } from 'svelte';
  import type { Drawing, RoutedEdge } from '../../../engine/diagram/net/drawing.ts';
  import type { Connection, End, NetNode } from '../../../engine/frontends/plab/nets/sheet.ts';
  import type { Marker } from './marks.ts';
  import type { NetPage } from './page.svelte.ts';

  export interface CanvasEditor {
    move(node: NetNode, centre: Point): void;
    connect(source: End, target: End): void;
    hasError(connection: Connection): boolean;
  }

  export interface CanvasProps {
    page: NetPage;
    marker: Marker;
    editor?: CanvasEditor;
    /** The wheel scrolls the enclosing page, and zooms only with Ctrl. */
    scrollsPage?: boolean;
    /** SVG over the arcs. */
    overlay?: Snippet<[readonly RoutedEdge[]]>;
  }
</script>

<script lang="ts">
  import { ViewportPortal, type OnConnectEnd, type Viewport } from '@xyflow/svelte';
  import { untrack } from 'svelte';
  import {
    canIntersectArea,
    routeEdges,
    findDropTarget,
    getDrawingBounds,
  } from '../../../engine/diagram/net/drawing.ts';
  import { snapToGrid, hasBoxOverlap, type Box } from '../../../engine/diagram/net/shapes.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import Canvas from '../diagram/Canvas.svelte';
  import { getOverscanBounds, isWhollyVisible } from '../diagram/viewport.ts';
  import { getFlowNodeCentre, HANDLE_SIZE, toFlowNode, type FlowNode } from './flow-nodes.ts';
  import FlowShape from './FlowShape.svelte';
  import { renderNetSvg } from './picture.ts';
  import Arc from './shapes/Arc.svelte';
  import { createArcGlyph, createInterner, type ArcGlyph } from './shapes/glyphs.ts';
  import type { Point } from '../../../engine/base/point.ts';

  /** Above this shape count, only shapes near the viewport are rendered. */
  const CULLING_THRESHOLD = 150;
  const NODE_TYPES = { shape: FlowShape };

  let { page, drawing, marker, editor, scrollsPage, overlay }: CanvasProps & { drawing: Drawing } = $props();
  const [internNodes, internArcs] = [createInterner<FlowNode>(), createInterner<ArcGlyph>()];
  let size = $state.raw({ width: 0, height: 0 });
  let viewport = $state.raw<Viewport>({ x: 0, y: 0, zoom: 1 });
  let dragged = $state.raw<FlowNode | null>(null);

  /** Serialized, so that an equal area does not invalidate its dependents. */
  const areaKey = $derived(
    JSON.stringify(drawing.figures.length > CULLING_THRESHOLD ? getOverscanBounds(viewport, size) : null),
  );
  const area: Box | null = $derived(JSON.parse(areaKey));

  let nodes = $derived(
    internNodes(
      drawing.figures
        .filter(({ node, box }) => !area || hasBoxOverlap(box, area) || node.id === untrack(() => page.selected))
        .map((figure) => toFlowNode(figure, marker, page)),
    ),
  );
  const figures = $derived(
    drawing.figures.map((figure) =>
      dragged?.id === figure.node.id
        ? { ...figure, box: { ...figure.box, ...getFlowNodeCentre(dragged) }, displaced: true }
        : figure,
    ),
  );
  const strokes = $derived(routeEdges(page.scopes.tree.text, page.sheet, { ...drawing, figures }));
  const nearStrokes = $derived(area ? strokes.filter((stroke) => canIntersectArea(stroke, area)) : strokes);
  const arcs = $derived(
    internArcs(nearStrokes.map((stroke) => createArcGlyph(stroke, getEmphasisColour(stroke.connection)))),
  );
  const extent = $derived(getDrawingBounds(figures, strokes));
  const selectedBox = $derived(drawing.figures.find(({ node }) => node.id === page.selected)?.box);
  const isPartlyHidden = $derived(!isWhollyVisible(extent, viewport, size));

  function findEventNode({ target }: Event): NetNode | undefined {
    return page.findNodeById(
      target instanceof Element ? target.closest('.svelte-flow__node')?.getAttribute('data-id') : null,
    );
  }

  function enterNode(event: Event) {
    const node = findEventNode(event);
    if (node) page.enter(node);
  }

  function dropNode() {
    const node = page.findNodeById(dragged?.id);
    if (dragged && node) editor?.move(node, snapToGrid(getFlowNodeCentre(dragged)));
    dragged = null;
  }

  /** The arc may end anywhere on the target shape. A self-loop must end to the left of its start handle. */
  const handleConnectEnd: OnConnectEnd = (_, { fromNode, fromHandle, pointer, from }) => {
    const node = page.findNodeById(fromNode?.id);
    if (!node || !pointer || !from) return;
    const point = { x: (pointer.x - viewport.x) / viewport.zoom, y: (pointer.y - viewport.y) / viewport.zoom };
    const target = findDropTarget(drawing, point);
    if (!target || (target.node === node && point.x > from.x - 2 * HANDLE_SIZE)) return;
    editor?.connect({ node, slot: Number(fromHandle?.id) }, target);
  };

  function getEmphasisColour(connection: Connection): string | undefined {
    if (connection.id === page.selected) return 'var(--accent)';
    return editor?.hasError(connection) ? 'var(--danger)' : undefined;
  }
</script>

<Canvas
  label={t('nets:drawing')}
  title={t('nets:title')}
  {extent}
  revealedPoint={selectedBox}
  isViewportFrozen={dragged !== null}
  renderSvg={() => renderNetSvg({ figures, strokes, marker })}
  bind:nodes
  bind:viewport
  bind:size
  onfocusin={(event) => (page.selected = findEventNode(event)?.id ?? page.selected)}
  onactivate={enterNode}
  flowProps={{
    nodeTypes: NODE_TYPES,
    nodesDraggable: Boolean(editor),
    nodesConnectable: Boolean(editor),
    elementsSelectable: false,
    zoomOnScroll: !scrollsPage,
    preventScrolling: !scrollsPage,
    clickConnect: false,
    autoPanOnConnect: isPartlyHidden,
    autoPanSpeed: 6,
    nodeDragThreshold: 3,
    onpaneclick: () => (page.selected = null),
    onnodeclick: ({ node }) => (page.selected = node.id),
    onnodedragstart: ({ targetNode }) => (page.selected = targetNode?.id ?? null),
    onnodedrag: ({ targetNode }) => (dragged = targetNode),
    onnodedragstop: dropNode,
    onconnectend: handleConnectEnd,
  }}
>
  <ViewportPortal target="back">
    <svg class="arcs" aria-hidden="true">
      {#each arcs as glyph (glyph.id)}
        <Arc {glyph} />
        {#if editor}
          <path class="reach" role="presentation" d={glyph.path} onclick={() => (page.selected = glyph.id)} />
        {/if}
      {/each}
      {@render overlay?.(nearStrokes)}
    </svg>
  </ViewportPortal>
</Canvas>

<style>
  .arcs {
    position: absolute;
    overflow: visible;
    user-select: none;
  }

  .reach {
    fill: none;
    stroke: transparent;
    stroke-width: 14;
    pointer-events: stroke;
    cursor: pointer;
  }
</style>
