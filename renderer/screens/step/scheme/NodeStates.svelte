<!-- @component The counts, the channel states and the conflict marks on the scheme. -->
<script lang="ts">
  import type { NodeState, SchemeState } from '../../../../engine/diagram/live/state.ts';
  import type { Diagram } from '../../../../engine/diagram/model/graph.ts';
  import ChannelGauge from '../../../features/diagram/ChannelGauge.svelte';
  import NodeLabel from '../../../features/diagram/NodeLabel.svelte';
  import { getNodeLabelPosition } from '../../../features/diagram/overlay-layout.ts';
  import { t } from '../../../platform/locale.svelte.ts';

  /** The queue length at which a queue's symbol is half filled. */
  const HALF_FILLED_LENGTH = 4;
  const CONFLICT_MARGIN = 7;

  let { diagram, schemeState }: { diagram: Diagram; schemeState: SchemeState } = $props();

  function formatNodeState({ count, capacity, down }: NodeState): string {
    if (capacity === undefined) return String(count);
    const condition = down ? t('diagram:live.down', { value: down }) : capacity === 0 ? t('diagram:live.offShift') : '';
    return [`${count}/${capacity}`, condition].filter(Boolean).join(', ');
  }
</script>

{#each diagram.nodes as node (node.id)}
  {const { x, y, width, height, kind, id } = $derived(node)}
  {#if schemeState.conflictNodes.includes(id)}
    <rect
      data-conflict={id}
      x={x - CONFLICT_MARGIN}
      y={y - 2}
      width={width + 2 * CONFLICT_MARGIN}
      height={height + CONFLICT_MARGIN + 1}
      rx="8"
      fill="none"
      stroke="var(--warning)"
      stroke-width="2.5"
      stroke-dasharray="6 3"
    />
  {/if}
  {#if id in schemeState.nodes}
    {const nodeState = $derived(schemeState.nodes[id])}
    {const { count, capacity = 0, down = 0 } = $derived(nodeState)}
    {const unitCount = $derived(Math.max(1, capacity, count))}
    <g data-count={id}>
      {#if kind === 'queue'}
        {const filledWidth = $derived((width * count) / (count + HALF_FILLED_LENGTH))}
        <rect x={x + width - filledWidth} {y} width={filledWidth} {height} fill="var(--accent)" opacity="0.3" />
      {:else if kind === 'channel'}
        {#if nodeState.capacity === 0}<ChannelGauge {node} share={1} colour="var(--muted)" />{/if}
        <ChannelGauge {node} share={count / unitCount} colour="var(--good)" />
        {#if down > 0}
          <ChannelGauge {node} share={down / unitCount} offset={1 - down / unitCount} colour="var(--danger)" />
        {/if}
      {/if}
      <NodeLabel
        {...getNodeLabelPosition(node, 0.5)}
        text={formatNodeState(nodeState)}
        tone={down > 0 ? 'danger' : count > 0 ? 'normal' : 'muted'}
      />
    </g>
  {/if}
{/each}
