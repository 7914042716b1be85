<!-- @component An arc on a channel's outline that covers `share` of it, clockwise from `offset`; both are 0 to 1. -->
<script lang="ts">
  import type { Rectangle } from '../../../engine/diagram/model/graph.ts';

  let {
    node,
    share,
    offset = 0,
    colour,
  }: { node: Rectangle; share: number; offset?: number; colour: string } = $props();
  const radius = $derived(node.width / 2);
</script>

<circle
  transform="translate({node.x + radius} {node.y + radius}) rotate({360 * offset - 90})"
  r={radius - 4.5}
  pathLength="1"
  fill="none"
  stroke={colour}
  stroke-width="7"
  stroke-dasharray="{share} 1"
  opacity="0.6"
/>
