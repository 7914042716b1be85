<!-- @component Like every shape, it is styled by attributes alone, so that a saved picture needs no style sheet. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { truncateShapeLabel } from '../../../../engine/diagram/net/shapes.ts';

  let { text, halo = false, ...rest }: { text: string; halo?: boolean } & SVGAttributes<SVGTextElement> = $props();
</script>

<text
  text-anchor="middle"
  dominant-baseline="central"
  font-size="13"
  fill="var(--text)"
  stroke={halo ? 'var(--surface)' : undefined}
  stroke-width="4"
  stroke-linejoin="round"
  paint-order="stroke"
  {...rest}
>
  {truncateShapeLabel(text)}
</text>
