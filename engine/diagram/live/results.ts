/** Assigns the metrics of a run to the nodes of its scheme. */
import type { RunResult } from '../../experiment/result.ts';
import { listMeasuredEntities } from '../../ir/gpss/entities.ts';
import { listMeasures, type Measure } from '../../ir/metrics.ts';
import type { CheckedModel } from '../../ir/model.ts';
import type { Summary } from '../../statistics/summary.ts';
import type { Graph, GraphNode } from '../model/graph.ts';
import { getEntityKind } from './gpss-entities.ts';

type Scheme = Pick<Graph, 'nodes' | 'edges'>;
export type Quantity = 'utilization' | 'length' | 'wait' | 'refused' | 'reneged';

export interface NodeMetric {
  readonly quantity: Quantity;
  /** One name for each cell that the node represents. */
  readonly names: readonly string[];
}

const ROUNDING_TOLERANCE = 1e-9;
const QUEUE_QUANTITIES: Readonly<Partial<Record<string, Quantity>>> = {
  queue: 'length',
  size: 'length',
  tokens: 'length',
  wait: 'wait',
  refused: 'refused',
  reneged: 'reneged',
};
const SUBJECT_TABLES: Partial<Record<Measure['subjectKind'], string>> = {
  resource: 'resources',
  list: 'lists',
  place: 'places',
  transition: 'transitions',
};

function createMeasureFinder(model: CheckedModel): (node: GraphNode) => Measure[] {
  const { gpss } = model;
  const entities = gpss ? listMeasuredEntities(gpss) : null;
  const measures = Map.groupBy(
    listMeasures(model).filter(({ part }) => !part),
    ({ subjectKind, index }) =>
      entities ? `${entities[index].kind} ${entities[index].label}` : `${SUBJECT_TABLES[subjectKind]} ${index}`,
  );
  return (node) => {
    const { subject, label } = node;
    const key = gpss ? `${getEntityKind(gpss, node)} ${label}` : `${subject?.table} ${subject?.index}`;
    return measures.get(key)?.filter(({ cell }) => cell === (subject?.cell ?? cell)) ?? [];
  };
}

/** Returns the metrics of each node, by node id. */
export function listNodeMetrics(model: CheckedModel, { nodes }: Scheme): Map<string, NodeMetric[]> {
  const findMeasures = createMeasureFinder(model);
  const listMetrics = (node: GraphNode): NodeMetric[] => {
    const isServer = node.kind === 'channel' || node.kind === 'transition';
    const groups = Map.groupBy(findMeasures(node), ({ aspect }): Quantity | undefined =>
      isServer ? (aspect === 'utilization' ? aspect : undefined) : QUEUE_QUANTITIES[aspect],
    );
    return [...groups].flatMap(([quantity, measures]) =>
      quantity
        ? { quantity, names: measures.map(({ name, shape }) => (shape === 'number' ? name : `${name}.mean`)) }
        : [],
    );
  };
  return new Map(nodes.map((node) => [node.id, listMetrics(node)]));
}

/**
 * Returns the ids of the channels with the highest utilisation, and of those whose confidence interval overlaps its
 * interval. The result is empty if that would be all channels.
 */
export function findBottlenecks(model: CheckedModel, scheme: Scheme, { metrics }: RunResult): string[] {
  const summaries = new Map<string, Summary>(metrics.map((metric) => [metric.name, metric]));
  const nodeMetrics = listNodeMetrics(model, scheme);
  const channels = scheme.nodes
    .filter(({ kind }) => kind === 'channel')
    .flatMap(({ id }) =>
      (nodeMetrics.get(id)?.at(0)?.names ?? []).map((name) => {
        const summary = summaries.get(name);
        return { id, mean: summary?.mean ?? 0, halfWidth: summary?.halfWidth ?? 0 };
      }),
    );
  const highest = channels.toSorted((a, b) => b.mean - a.mean)[0];
  const leaders = channels.filter(
    ({ mean, halfWidth }) => highest.mean - mean <= highest.halfWidth + halfWidth + ROUNDING_TOLERANCE,
  );
  return leaders.length < channels.length ? [...new Set(leaders.map(({ id }) => id))] : [];
}
