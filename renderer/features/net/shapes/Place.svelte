<!-- @component A circle, or an oval for a queue, with its tokens. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Size } from '../../../../engine/diagram/net/shapes.ts';
  import { MAX_SHADE_OPACITY, getOutlineColour, type Mark } from '../marks.ts';
  import Label from './Label.svelte';

  const DOT_PITCH = 13;

  let { size, mark, selected, dashed }: { size: Size; mark: Mark; selected?: boolean; dashed?: boolean } = $props();
  const oval = $derived({ rx: size.width / 2, ry: size.height / 2 });
  const tokens = $derived(mark.tokens ?? 0);
  const dots = $derived(typeof tokens === 'number' && tokens * DOT_PITCH < size.width - 8 ? tokens : null);
</script>

<ellipse {...oval} fill="var(--surface)" />
<ellipse
  {...oval}
  fill="var(--accent)"
  fill-opacity={(mark.shade ?? 0) * MAX_SHADE_OPACITY}
  stroke={getOutlineColour(mark, selected)}
  stroke-width={selected || mark.state ? 2.5 : 1.5}
  stroke-dasharray={dashed ? '4 3' : undefined}
/>
{#if dots === null}
  <Label text={String(tokens)} font-weight="700" font-size={size.height < 30 ? 11 : 14} />
{:else}
  {#each { length: dots }, dot (dot)}
    <circle cx={(dot - (dots - 1) / 2) * DOT_PITCH} r="5" fill="var(--text)" />
  {/each}
{/if}
