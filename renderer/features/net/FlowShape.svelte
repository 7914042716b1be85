<!-- @component A shape on the canvas, with the handles from which arcs are drawn. -->
<script lang="ts">
  import { Handle, type NodeProps } from '@xyflow/svelte';
  import { HANDLE_SIZE, type FlowNode } from './flow-nodes.ts';
  import Shape from './shapes/Shape.svelte';

  let { data, width = 0, height = 0, isConnectable }: NodeProps<FlowNode> = $props();
  const selected = $derived(data.isSelected());
</script>

<svg {width} {height} viewBox="{-width / 2} {-height / 2} {width} {height}">
  <Shape glyph={data.glyph} {selected} />
</svg>
{#each isConnectable ? data.handles : [] as { x, y, ...handle } (handle.id)}
  <Handle
    {...handle}
    class={{ offered: selected }}
    style="left: {x}px; top: {y}px; width: {HANDLE_SIZE}px; height: {HANDLE_SIZE}px"
    role="presentation"
    tabindex={undefined}
    aria-label={undefined}
  />
{/each}

<style>
  svg {
    display: block;
    overflow: visible;
  }

  svg ~ :global(.svelte-flow__handle) {
    transform: none;
    border: 3px solid var(--surface);
    border-radius: 50%;
    background: var(--accent);
    opacity: 0;
  }

  :global(.svelte-flow__node:hover .svelte-flow__handle),
  svg ~ :global(.svelte-flow__handle:is(.offered, .connectingfrom)) {
    opacity: 1;
  }
</style>
