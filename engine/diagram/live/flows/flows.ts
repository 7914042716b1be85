/** The flows of a run on the edges of its scheme. */
import type { RunResult } from '../../../experiment/result.ts';
import { listMeasures } from '../../../ir/metrics.ts';
import type { CheckedModel } from '../../../ir/model.ts';
import type { GraphEdge } from '../../model/graph.ts';
import { mergeTotals, sumValues, type EdgeTotal, type Scheme } from './edge-total.ts';
import { listGpssTotals } from './gpss-flows.ts';
import { listProcessTotals } from './process-flows.ts';

type FlowSource = Pick<RunResult, 'metrics' | 'flowCounts'>;

/** Differences of means over replications leave rounding errors. */
const roundFlow = (count: number): number => Number(count.toFixed(6)) || 0;

/** Returns the totals that metrics give: into channels, batches, places and transitions. */
function listMetricTotals(model: CheckedModel, { nodes, edges }: Scheme, { metrics }: FlowSource): EdgeTotal[] {
  const means = new Map(metrics.map(({ name, mean }) => [name, mean]));
  const measures = Map.groupBy(
    listMeasures(model),
    ({ subjectKind, index, aspect }) => `${subjectKind}s ${index} ${aspect}`,
  );
  const flowEdges = edges.filter(({ kind }) => kind === 'flow');
  const incomingEdges = Map.groupBy(flowEdges, ({ target }) => target);
  const outgoingEdges = Map.groupBy(flowEdges, ({ source }) => source);
  const nodesBySubject = Map.groupBy(nodes, ({ kind, subject }) => `${kind} ${subject?.table} ${subject?.index}`);
  return nodes.flatMap(({ id, kind, subject, statements }): EdgeTotal[] => {
    if (!subject) return [];
    const { table, index, cell } = subject;
    const siblings = nodesBySubject.get(`${kind} ${table} ${index}`) ?? [];
    // A cell's metric includes the requests that are drawn at the node of its whole array.
    if (siblings.length > 1 && siblings.some((node) => node.subject?.cell === undefined)) return [];
    const createTotal = (totalEdges: GraphEdge[], aspect: string, user: number | null = null): EdgeTotal => {
      const values = (measures.get(`${table} ${index} ${aspect}`) ?? [])
        .filter((measure) => measure.cell === (cell ?? measure.cell))
        .filter(({ part }) => (user === null ? !part : part?.kind === 'user' && part.index === user))
        .map(({ name, shape }) => means.get(shape === 'sample' ? `${name}.count` : name) ?? NaN);
      return { edges: totalEdges, count: values.length > 0 ? sumValues(values) : NaN };
    };
    const incoming = incomingEdges.get(id) ?? [];
    if (table === 'places') return [createTotal(incoming, 'entries')];
    if (table === 'transitions') return [createTotal(incoming, 'firings')];
    if (table === 'lists')
      return statements.every((statement) => statement.kind === 'batch')
        ? [createTotal(outgoingEdges.get(id) ?? [], 'wait')]
        : [];
    if (kind !== 'channel') return [];
    return incoming.length > 1
      ? incoming.map((edge) => createTotal([edge], 'wait', edge.processType))
      : [createTotal(incoming, 'entries')];
  });
}

/**
 * Returns the mean number of processes per replication on each edge for which the run determines it, by edge id. If it
 * determines only the sum over the edges into a node, that sum is under the node's id.
 */
export function computeFlows(model: CheckedModel, scheme: Scheme, result: FlowSource): Map<string, number> {
  const { flowCounts = [] } = result;
  const observedNodes = new Set(scheme.nodes.flatMap(({ id, isObserved }) => (isObserved ? id : [])));
  /** A count includes the routes that the short run did not show, so it is not that of the one edge that it did. */
  const omitIfObserved = ({ edges, count }: EdgeTotal): EdgeTotal => ({
    edges,
    count: edges.length === 1 && [edges[0].source, edges[0].target].some((id) => observedNodes.has(id)) ? NaN : count,
  });
  const totalsByEdge = mergeTotals(
    model.gpss
      ? listGpssTotals(model, model.gpss, scheme, flowCounts).map(omitIfObserved)
      : [
          ...listProcessTotals(model, scheme, flowCounts).map(omitIfObserved),
          ...listMetricTotals(model, scheme, result),
        ],
  );
  const flows = new Map<string, number>();
  for (const [{ id }, { edges, count }] of totalsByEdge) {
    if (!Number.isNaN(count) && (edges.length === 1 || roundFlow(count) === 0)) flows.set(id, roundFlow(count));
  }
  const movingEdges = scheme.edges.filter((edge) => edge.kind !== 'signal' || totalsByEdge.has(edge));
  for (const [nodeId, edges] of Map.groupBy(movingEdges, ({ target }) => target)) {
    if (edges.every(({ id }) => flows.has(id))) continue;
    const totals = [...new Set(edges.map((edge) => totalsByEdge.get(edge)))];
    const count = sumValues(
      totals.map((total) => (total?.edges.every(({ target }) => target === nodeId) ? total.count : NaN)),
    );
    if (!Number.isNaN(count)) flows.set(nodeId, roundFlow(count));
  }
  return flows;
}

interface RunFlows {
  readonly model: CheckedModel;
  readonly flows: ReadonlyMap<string, number>;
}

/** An edge id ends with the index of its process type, which an edit of the model can change. */
const getStableKey = ({ processTypes }: CheckedModel, id: string): string =>
  id.replace(/(?<=\|)\d+$/, (index) => processTypes.at(Number(index))?.name ?? index);

/** Returns the flows of `later` minus those of `base`, by the ids of `later`, for the edges and nodes that both have. */
export function subtractFlows(later: RunFlows, base: RunFlows): Map<string, number> {
  const baseFlows = new Map([...base.flows].map(([id, count]) => [getStableKey(base.model, id), count]));
  return new Map(
    [...later.flows].flatMap(([id, count]) => {
      const baseCount = baseFlows.get(getStableKey(later.model, id));
      return baseCount === undefined ? [] : [[id, roundFlow(count - baseCount)] as const];
    }),
  );
}
