<!-- @component The results of a run on the nodes and edges of its scheme. -->
<script lang="ts">
  import { computeFlows } from '../../../engine/diagram/live/flows/flows.ts';
  import { findBottlenecks, listNodeMetrics } from '../../../engine/diagram/live/results.ts';
  import type { Diagram, DiagramNode } from '../../../engine/diagram/model/graph.ts';
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import type { CheckedModel } from '../../../engine/ir/model.ts';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';
  import ChannelGauge from './ChannelGauge.svelte';
  import FlowLabels from './FlowLabels.svelte';
  import { formatCount } from './format-count.ts';
  import NodeLabel from './NodeLabel.svelte';
  import { findFreeLinePosition } from './overlay-layout.ts';

  let { diagram, model, result }: { diagram: Diagram; model: CheckedModel; result: RunResult } = $props();
  const means = $derived(new Map(result.metrics.map(({ name, mean }) => [name, mean])));
  const nodeMetrics = $derived(listNodeMetrics(model, diagram));
  const flows = $derived(computeFlows(model, diagram, result));
  const bottlenecks = $derived(findBottlenecks(model, diagram, result));

  /** A node of several cells has the range of their values. Losses that never occurred are omitted. */
  function listRanges({ id }: DiagramNode) {
    return (nodeMetrics.get(id) ?? []).flatMap(({ quantity, names }) => {
      const values = names.flatMap((name) => means.get(name) ?? []).sort((a, b) => a - b);
      const [min, max] = [values[0], values[values.length - 1]];
      const isLoss = quantity === 'refused' || quantity === 'reneged';
      if (values.length === 0 || (isLoss && max === 0)) return [];
      const texts = new Set([min, max].map((value) => (isLoss ? formatCount(value) : formatNumber(value, 3))));
      return { max, isLoss, text: t(`diagram:quantity.${quantity}`, { value: [...texts].join('…') }) };
    });
  }

  const countLines = (node: DiagramNode) => listRanges(node).length + Number(bottlenecks.includes(node.id));
</script>

<FlowLabels {diagram} {flows} formatFlow={formatCount} {countLines} />
{#each diagram.nodes as node (node.id)}
  {const ranges = $derived(listRanges(node))}
  {const isBottleneck = $derived(bottlenecks.includes(node.id))}
  <g data-result={node.id}>
    {#if node.kind === 'channel' && ranges.length > 0}
      <ChannelGauge {node} share={ranges[0].max} colour={isBottleneck ? 'var(--danger)' : 'var(--accent)'} />
    {/if}
    {#each ranges as { text, isLoss }, index (index)}
      <NodeLabel {...findFreeLinePosition(diagram, node, index)} {text} tone={isLoss ? 'danger' : 'normal'} />
    {/each}
    {#if isBottleneck}
      <NodeLabel {...findFreeLinePosition(diagram, node, ranges.length)} text={t('diagram:bottleneck')} tone="danger" />
    {/if}
  </g>
{/each}
