/** Accumulates a graph while control flow is traversed. */
import type { Span } from '../../base/span.ts';
import type { Statement } from '../../ir/nodes.ts';
import type { EdgeKind, Graph, GraphEdge, GraphNode, InsertionPoint } from './graph.ts';
import type { Visit } from './observed-routes.ts';

/** An edge whose target is not known yet. */
export interface OpenEdge {
  readonly source: string;
  readonly label?: string;
  readonly kind?: EdgeKind;
  /** The observed visit that the edge leaves. */
  readonly visit?: Visit;
  /** Set by the walker when the edge first passes between statements. */
  insertionPoint?: InsertionPoint;
}

/** The open edges that lead to the next statement. It is empty if that statement is unreachable. */
export type Frontier = readonly OpenEdge[];

export type NodeFields = Pick<GraphNode, 'id' | 'kind' | 'label'> & Partial<GraphNode> & { readonly span?: Span };

export const joinLabels = (...labels: (string | undefined)[]): string => labels.filter(Boolean).join(', ');

const MAX_DETAIL_COUNT = 5;

/** Ignores a duplicate `line`. Lines past `MAX_DETAIL_COUNT` become one ellipsis. */
export function addDetail({ details }: GraphNode, line: string): void {
  if (details.includes(line) || details.length > MAX_DETAIL_COUNT) return;
  details.push(details.length < MAX_DETAIL_COUNT ? line : '…');
}

export class GraphBuilder {
  readonly nodes = new Map<string, GraphNode>();
  /** The branches whose condition is static in each route. One is removed if all routes take the same arm. */
  readonly staticBranches = new Set<string>();
  readonly computedSites = new Set<number>();
  readonly #edges = new Map<string, GraphEdge>();

  /** Returns the existing node if `fields.id` is known. In both cases the node is associated with `statement`. */
  addNode({ span, ...fields }: NodeFields, statement?: Statement): GraphNode {
    const node = this.nodes.get(fields.id) ?? {
      details: [],
      processType: null,
      spans: span ? [span] : [],
      statements: [],
      blocks: [],
      ...fields,
    };
    this.nodes.set(node.id, node);
    if (statement && !node.statements.includes(statement)) {
      node.statements.push(statement);
      node.spans.push(statement.span);
    }
    return node;
  }

  /** Closes `frontier` at `target`, and returns the frontier that leaves `target`. */
  connect(frontier: Frontier, target: string, processType: number | null, suffix?: string): Frontier {
    for (const { source, label, kind = 'flow', insertionPoint } of frontier) {
      this.#addEdge({ source, target, kind, label: joinLabels(label, suffix), processType, insertionPoint });
    }
    return [{ source: target }];
  }

  /** Removes the junctions that only forward edges, and the branches whose arms all have one target. */
  build(title = ''): Graph {
    for (let previousSize = Infinity; this.nodes.size < previousSize;) {
      previousSize = this.nodes.size;
      for (const node of this.nodes.values()) {
        if (node.kind === 'junction' || node.kind === 'branch') this.#bypassIfRedundant(node);
      }
    }
    const edges = Map.groupBy(this.#edges.values(), ({ source, target, kind, processType }) =>
      [`${source}->${target}`, kind, processType ?? ''].join('|'),
    )
      .entries()
      .map(([id, parallel]) => ({
        ...parallel[0],
        id,
        label: parallel.flatMap(({ label }) => label || []).join('; '),
      }));
    return { title, nodes: [...this.nodes.values()], edges: [...edges], computedSites: this.computedSites };
  }

  #addEdge(edge: Omit<GraphEdge, 'id'>): void {
    const id = [edge.source, edge.target, edge.kind, edge.processType, edge.label].join('|');
    this.#edges.set(id, { ...edge, id });
  }

  #bypassIfRedundant({ id, kind }: GraphNode): void {
    const incident = [...this.#edges.values().filter(({ source, target }) => source === id || target === id)];
    const incoming = incident.filter(({ source }) => source !== id);
    const outgoing = incident.filter(({ source }) => source === id);
    if (outgoing.some(({ target }) => target === id || target !== outgoing[0].target)) return;
    if (outgoing.some(({ processType }) => processType !== outgoing[0].processType)) return;
    if (kind === 'branch' && outgoing.length < 2 && !this.staticBranches.has(id)) return;
    this.nodes.delete(id);
    for (const edge of incident) this.#edges.delete(edge.id);
    for (const first of incoming) {
      for (const second of outgoing) {
        const label = kind === 'junction' ? joinLabels(first.label, second.label) : first.label;
        const processType = first.processType ?? second.processType;
        const insertionPoint = first.insertionPoint ?? second.insertionPoint;
        this.#addEdge({ ...first, target: second.target, label, processType, insertionPoint });
      }
    }
  }
}
