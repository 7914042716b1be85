<!-- @component A whole drawing as one SVG. -->
<script lang="ts" module>
  import type { PositionedNode, RoutedEdge } from '../../../engine/diagram/net/drawing.ts';
  import type { Marker } from './marks.ts';

  export interface PictureProps {
    figures: readonly PositionedNode[];
    strokes: readonly RoutedEdge[];
    marker: Marker;
  }
</script>

<script lang="ts">
  import { getDrawingBounds } from '../../../engine/diagram/net/drawing.ts';
  import Arc from './shapes/Arc.svelte';
  import { createArcGlyph, createShapeGlyph } from './shapes/glyphs.ts';
  import Shape from './shapes/Shape.svelte';

  let { figures, strokes, marker }: PictureProps = $props();
  const { x, y, width, height } = $derived(getDrawingBounds(figures, strokes));
</script>

<svg {width} {height} viewBox="{x} {y} {width} {height}" font-family="Arial, sans-serif">
  <rect {x} {y} {width} {height} fill="var(--surface)" />
  {#each strokes as stroke (stroke.connection.id)}<Arc glyph={createArcGlyph(stroke)} />{/each}
  {#each figures as { node, box } (node.id)}
    <g transform="translate({box.x} {box.y})"><Shape glyph={createShapeGlyph(node, marker)} /></g>
  {/each}
</svg>
