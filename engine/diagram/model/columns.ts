/** Splits a tall flowchart into columns that fit a page. An edge between columns becomes a pair of connectors. */
import { selectCuts, type Cut, type GraphLayout } from './geometry.ts';
import type { Graph, GraphEdge, GraphNode } from './graph.ts';

/** In pixels. A column of this height fills an A4 page at the natural font size. */
const COLUMN_HEIGHT = 1000;
/** A chart that is only this much taller than a column is clearer in one piece. */
const HEIGHT_TOLERANCE = 1.2;
/** A column is best started with one of these GPSS blocks, and not between SEIZE and RELEASE. */
const OPENING_BLOCKS: readonly (string | undefined)[] = [undefined, 'QUEUE', 'TEST', 'GATE'];

function listCandidateCuts({ nodes, edges }: GraphLayout): Cut[] {
  const tops = new Map(nodes.map(({ id, y }) => [id, y]));
  const positions = [...new Set(tops.values())].sort((a, b) => a - b).slice(1);
  return positions.map((position) => {
    const isAbove = (id: string): boolean => (tops.get(id) ?? 0) < position;
    const crossing = edges.filter(({ source, target }) => isAbove(source) !== isAbove(target));
    // A labelled edge leaves a decision, which belongs with its arms.
    const cost = new Set(crossing.map(({ target }) => target)).size + crossing.filter(({ label }) => label).length / 2;
    const isOpening = nodes.some(({ y, blockType }) => y === position && OPENING_BLOCKS.includes(blockType));
    return { position, cost: cost + (isOpening ? 1 : 1.5) };
  });
}

const createConnector = (id: string, number: number): GraphNode => ({
  id,
  kind: 'connector',
  label: '',
  designation: String(number),
  details: [],
  blocks: [],
  processType: null,
  spans: [],
  statements: [],
});

/**
 * Returns the graph of each column, or `[graph]` if `layout` fits a page. Connectors are numbered by their target, from
 * `firstNumber`.
 */
export function splitIntoColumns(graph: Graph, layout: GraphLayout, firstNumber: number): Graph[] {
  const cuts =
    layout.height > COLUMN_HEIGHT * HEIGHT_TOLERANCE
      ? selectCuts(listCandidateCuts(layout), layout.height, COLUMN_HEIGHT)
      : [];
  if (cuts.length === 0) return [graph];
  const columnByNode = new Map(layout.nodes.map(({ id, y }) => [id, cuts.findLastIndex((cut) => cut <= y) + 1]));
  const isInterrupted = ({ source, target }: GraphEdge): boolean =>
    columnByNode.get(source) !== columnByNode.get(target);
  const targets = [...new Set(graph.edges.filter(isInterrupted).map(({ target }) => target))];
  return [0, ...cuts].map((_, column) => {
    const nodes: GraphNode[] = [];
    const edges: GraphEdge[] = [];
    for (const node of graph.nodes.filter(({ id }) => columnByNode.get(id) === column)) {
      const { id: target, processType } = node;
      if (targets.includes(target)) {
        const source = `${target}/connector`;
        nodes.push(createConnector(source, firstNumber + targets.indexOf(target)));
        edges.push({ id: `${source}->${target}`, source, target, kind: 'flow', label: '', processType });
      }
      nodes.push(node);
    }
    for (const edge of graph.edges.filter(({ source }) => columnByNode.get(source) === column)) {
      const target = isInterrupted(edge) ? `${edge.source}/connector/${edge.target}` : edge.target;
      if (!nodes.some(({ id }) => id === target))
        nodes.push(createConnector(target, firstNumber + targets.indexOf(edge.target)));
      edges.push({ ...edge, target });
    }
    return { title: graph.title, nodes, edges };
  });
}
