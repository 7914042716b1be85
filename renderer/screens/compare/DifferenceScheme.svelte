<!-- @component The differences of a comparison on the scheme of the later run. -->
<script lang="ts">
  import { computeFlows, subtractFlows } from '../../../engine/diagram/live/flows/flows.ts';
  import { listNodeMetrics, type NodeMetric } from '../../../engine/diagram/live/results.ts';
  import { buildGraphs } from '../../../engine/diagram/model/draw.ts';
  import type { Diagram, DiagramNode } from '../../../engine/diagram/model/graph.ts';
  import type { Comparison } from '../../../engine/experiment/compare/compare.ts';
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { checkSource } from '../../../engine/frontends/registry.ts';
  import type { CheckedModel } from '../../../engine/ir/model.ts';
  import { isSignificantVerdict } from '../../../engine/statistics/verdicts.ts';
  import FlowLabels from '../../features/diagram/FlowLabels.svelte';
  import { formatCount } from '../../features/diagram/format-count.ts';
  import ModelScheme from '../../features/diagram/ModelScheme.svelte';
  import NodeLabel from '../../features/diagram/NodeLabel.svelte';
  import { findFreeLinePosition } from '../../features/diagram/overlay-layout.ts';
  import SchemeFrame from '../../features/diagram/SchemeFrame.svelte';
  import { runsApi } from '../../platform/api/services.ts';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';
  import type { ComparedRun } from './comparison.svelte.ts';

  let { baseId, run, comparison }: { baseId: number; run: ComparedRun; comparison: Comparison } = $props();
  const metrics = $derived(new Map(comparison.metrics.map((metric) => [metric.name, metric])));

  async function loadResults(ids: readonly number[]): Promise<RunResult[]> {
    return (await Promise.all(ids.map((id) => runsApi.get({ id })))).map(({ result }) => result);
  }

  /** The base run's flows belong to the scheme of its own model. */
  function computeFlowDifferences(model: CheckedModel, diagram: Diagram, [baseResult, result]: RunResult[]) {
    const { text, overrides } = baseResult.request;
    const baseModel = checkSource(baseResult.request, overrides).model;
    if (!baseModel) return new Map<string, number>();
    const [baseScheme] = buildGraphs({ model: baseModel, text, t }, 'scheme');
    return subtractFlows(
      { model, flows: computeFlows(model, diagram, result) },
      { model: baseModel, flows: computeFlows(baseModel, baseScheme, baseResult) },
    );
  }

  const formatFlowDifference = (count: number) => `${count >= 0.05 ? '+' : ''}${formatCount(count)}`;

  /** Omits the metrics of a node of several cells, and losses that did not change. */
  function describeDifference({ quantity, names }: NodeMetric) {
    const metric = names.length === 1 ? metrics.get(names[0]) : undefined;
    if (!metric || metric.difference === null) return [];
    const { difference, verdict } = metric;
    if (difference === 0 && (quantity === 'refused' || quantity === 'reneged')) return [];
    const value = `${difference > 0 ? '+' : ''}${formatNumber(difference, 3)}`;
    const isSignificant = isSignificantVerdict(verdict);
    const marker = isSignificant ? (verdict === 'higher' ? '▲' : '▼') : '';
    return { text: `${t(`diagram:quantity.${quantity}`, { value })}${marker}`, isSignificant };
  }
</script>

<SchemeFrame legend="{t('diagram:legend.quantities')} {t('diagram:legend.differences')}">
  <ModelScheme source={run.request}>
    {#snippet content(diagram, model)}
      {const nodeMetrics = $derived(listNodeMetrics(model, diagram))}
      {const listLines = ({ id }: DiagramNode) => nodeMetrics.get(id)?.flatMap(describeDifference) ?? []}
      {#await loadResults([baseId, run.id]) then results}
        <FlowLabels
          {diagram}
          flows={computeFlowDifferences(model, diagram, results)}
          formatFlow={formatFlowDifference}
          countLines={(node) => listLines(node).length}
        />
      {/await}
      {#each diagram.nodes as node (node.id)}
        <g data-result={node.id}>
          {#each listLines(node) as { text, isSignificant }, index (index)}
            <NodeLabel
              {...findFreeLinePosition(diagram, node, index)}
              {text}
              tone={isSignificant ? 'accent' : 'muted'}
            />
          {/each}
        </g>
      {/each}
    {/snippet}
  </ModelScheme>
</SchemeFrame>
