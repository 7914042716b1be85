<!-- @component The flows of `computeFlows`, or their differences, on the edges and nodes of a scheme. -->
<script lang="ts">
  import type { Diagram, DiagramNode } from '../../../engine/diagram/model/graph.ts';
  import NodeLabel from './NodeLabel.svelte';
  import { findFreeLinePosition, positionEdgeLabels } from './overlay-layout.ts';

  interface Props {
    diagram: Diagram;
    flows: ReadonlyMap<string, number>;
    formatFlow: (count: number) => string;
    /** Returns the number of other overlay lines below a node. */
    countLines: (node: DiagramNode) => number;
  }

  let { diagram, flows, formatFlow, countLines }: Props = $props();
  const texts = $derived(new Map([...flows].map(([id, count]) => [id, formatFlow(count)])));
</script>

{#each positionEdgeLabels(diagram, texts, (node) => countLines(node) + Number(flows.has(node.id))) as { edge, ...label } (edge.id)}
  <g data-flow={edge.target}><NodeLabel {...label} tone="muted" /></g>
{/each}
{#each diagram.nodes.filter(({ id }) => flows.has(id)) as node (node.id)}
  <g data-flow={node.id}>
    <NodeLabel
      {...findFreeLinePosition(diagram, node, countLines(node))}
      text="n = {texts.get(node.id)}"
      tone="muted"
    />
  </g>
{/each}
