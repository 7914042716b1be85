<!-- @component A place, a transition or a segment's copy around the origin, with its name above and a caption below. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { MAX_SHADE_OPACITY, getOutlineColour } from '../marks.ts';
  import type { ShapeGlyph } from './glyphs.ts';
  import Label from './Label.svelte';
  import Place from './Place.svelte';

  let { glyph, selected = false }: { glyph: ShapeGlyph; selected?: boolean } = $props();

  const { kind, name, letter, size, mark, ports } = $derived(glyph);
  const frame = $derived({ x: -size.width / 2, y: -size.height / 2, ...size, rx: kind === 'attach' ? 8 : 2 });
  const isSolid = $derived(mark.state === 'firing' && kind === 'transition');
</script>

{#if mark.note}<title>{mark.note}</title>{/if}

{#if kind === 'transition' || kind === 'attach'}
  <rect {...frame} fill={kind === 'attach' ? 'var(--page)' : 'var(--surface)'} />
  <rect
    {...frame}
    fill="var(--accent)"
    fill-opacity={isSolid ? 1 : (mark.shade ?? 0) * MAX_SHADE_OPACITY}
    stroke={getOutlineColour(mark, selected)}
    stroke-width={selected || mark.state ? 2.5 : 1.5}
  />
{:else}
  <Place {size} {mark} {selected} dashed={kind === 'outside'} />
{/if}

{#if letter}
  <Label text={letter} font-weight="700" font-size="14" fill={isSolid ? 'var(--on-accent)' : 'var(--text)'} />
{/if}

{#each ports as port, index (index)}
  <g transform="translate({port.x} {port.y})">
    <Place size={port.size} mark={port.mark} />
    <Label
      text={port.path}
      x={-Math.sign(port.x) * (port.size.width / 2 + 4)}
      text-anchor={port.x < 0 ? 'start' : 'end'}
      font-size="12"
    />
  </g>
{/each}

<Label
  halo
  text={mark.state === 'error' ? `⚠ ${name}` : name}
  y={frame.y - 10}
  font-weight="600"
  fill={getOutlineColour(mark, selected)}
/>
{#if mark.caption}<Label halo text={mark.caption} y={10 - frame.y} font-size="12" fill="var(--muted)" />{/if}
