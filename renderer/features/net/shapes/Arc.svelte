<!-- @component An arc with its arrowhead, control and number; or a link, which is dashed and has no direction. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { ArcGlyph } from './glyphs.ts';
  import Label from './Label.svelte';

  let { glyph }: { glyph: ArcGlyph } = $props();

  const { path, isLink, tip, label, order, emphasis } = $derived(glyph);
  const colour = $derived(emphasis ?? 'var(--muted)');
</script>

<path
  d={path}
  fill="none"
  stroke={colour}
  stroke-width={emphasis || isLink ? 2.5 : 1.5}
  stroke-dasharray={isLink ? '5 4' : undefined}
/>
{#if !isLink}<path d="M{tip.x},{tip.y}l-9,-4v8z" fill={colour} />{/if}
{#if label}<Label
    halo
    text={label.text}
    x={label.x}
    y={label.y}
    text-anchor={label.anchor}
    font-size="12"
    fill={colour}
  />{/if}
{#if order}<Label text={String(order.number)} x={order.x} y={order.y - 3} font-size="10" fill={colour} />{/if}
