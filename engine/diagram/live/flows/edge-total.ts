/** A run counts statements and blocks. Each count is the total flow of the scheme's edges that represent it. */
import type { EdgeKind, Graph, GraphEdge, GraphNode } from '../../model/graph.ts';

export type Scheme = Pick<Graph, 'nodes' | 'edges'>;

export interface EdgeTotal {
  readonly edges: readonly GraphEdge[];
  /** NaN if the run does not determine it. */
  readonly count: number;
}

/** The nodes that a process leaves, and the kind of the edges by which it leaves them. */
export interface Origin {
  readonly nodes: readonly GraphNode[];
  readonly kind: EdgeKind;
}

export type EdgeFinder = (origin: Origin, targets: readonly GraphNode[], processType: number | null) => GraphEdge[];

export function createEdgeFinder({ edges }: Scheme): EdgeFinder {
  const edgesBySource = Map.groupBy(edges, ({ source }) => source);
  return ({ nodes, kind }, targets, processType) => {
    const targetIds = new Set(targets.map(({ id }) => id));
    return nodes
      .flatMap(({ id }) => edgesBySource.get(id) ?? [])
      .filter((edge) => edge.kind === kind && edge.processType === processType && targetIds.has(edge.target));
  };
}

export const sumValues = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Adds up the totals that share an edge. Returns the merged total of each edge. */
export function mergeTotals(totals: readonly EdgeTotal[]): Map<GraphEdge, EdgeTotal> {
  const totalsByEdge = new Map<GraphEdge, EdgeTotal>();
  for (const total of totals) {
    const parts = [total, ...new Set(total.edges.flatMap((edge) => totalsByEdge.get(edge) ?? []))];
    const merged = {
      edges: [...new Set(parts.flatMap(({ edges }) => edges))],
      count: sumValues(parts.map(({ count }) => count)),
    };
    for (const edge of merged.edges) totalsByEdge.set(edge, merged);
  }
  return totalsByEdge;
}
