/** Lays out a graph with ELK's layered algorithm: a scheme from left to right, a flowchart from top to bottom. */
import type { ELK, ElkExtendedEdge, ElkNode, ElkPort, ElkShape, LayoutOptions } from 'elkjs/lib/elk-api.js';
import type { Point } from '../../base/point.ts';
import { hasCycle } from './components.ts';
import { countCrossings } from './crossings.ts';
import { rankByBlockOrder } from './cycle-breaking.ts';
import { normalizeLayout, translateShape, type GraphLayout } from './geometry.ts';
import { hasFlag } from './gpss-symbols.ts';
import type { DiagramKind, DiagramNode, Graph, GraphEdge, GraphNode, Rectangle } from './graph.ts';
import { createSymbol, getOutlineInset, hasOuterCaption, type NodeSymbol } from './symbols.ts';
import { measureText } from './text-metrics.ts';

export type LayoutEngine = Pick<ELK, 'layout'>;
type Side = 'NORTH' | 'EAST' | 'SOUTH' | 'WEST';
type End = 'source' | 'target';

const EDGE_LABEL_WIDTH = 110;
const PORT_SPACING = 12;
/** ELK's interactive cycle breaking compares the centres of nodes, so this exceeds the size of any symbol. */
const RANK_SPACING = 10_000;
/** A larger graph uses ELK's linear-time node placement, which gives more bends, and one crossing minimisation pass. */
const MAX_OPTIMIZED_NODE_COUNT = 60;

export const COMMON_OPTIONS: LayoutOptions = {
  'elk.algorithm': 'layered',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.spacing.nodeNode': '26',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '12',
  'elk.spacing.portPort': String(PORT_SPACING),
  'elk.spacing.edgeLabel': '3',
  'elk.spacing.componentComponent': '36',
  'elk.layered.spacing.edgeNodeBetweenLayers': '16',
  'elk.layered.spacing.nodeNodeBetweenLayers': '22',
  'elk.layered.thoroughness': '10',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

/** Parallel routes follow the order of the text unless that adds crossings, so an edit does not swap them. */
const MODEL_ORDER_OPTIONS: LayoutOptions = {
  'elk.layered.considerModelOrder.strategy': 'PREFER_EDGES',
};

const KIND_OPTIONS: Record<DiagramKind, LayoutOptions> = {
  scheme: {
    'elk.direction': 'RIGHT',
    'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
    'elk.layered.edgeLabels.centerLabelPlacementStrategy': 'TAIL_LAYER',
  },
  flowchart: { 'elk.direction': 'DOWN', 'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST' },
};

/** Tried in turn on a small scheme that has crossings. */
const ALTERNATIVE_OPTIONS: readonly LayoutOptions[] = ['LONGEST_PATH_SOURCE', 'NETWORK_SIMPLEX'].map((layering) => ({
  'elk.layered.considerModelOrder.strategy': 'NONE',
  'elk.layered.layering.strategy': layering,
  'elk.layered.thoroughness': '30',
}));
const MAX_RETRIED_NODE_COUNT = 40;
/** With more crossings, a further layout takes long and removes few. */
const MAX_RETRIED_CROSSING_COUNT = 6;

const LARGE_GRAPH_OPTIONS: LayoutOptions = {
  'elk.layered.nodePlacement.strategy': 'BRANDES_KOEPF',
  'elk.layered.thoroughness': '1',
};

/**
 * ELK's default layering shifts a short route along a longer parallel one, and can then lose their order. Placing each
 * node as early as possible keeps it, but would draw a source that enters a loop midway far from its station.
 */
function selectLayering(graph: Graph, kind: DiagramKind): string {
  const sourceCount = graph.nodes.filter((node) => node.kind === 'source' || node.kind === 'start').length;
  const edges = graph.edges.filter(({ source, target }) => source !== target);
  return kind === 'flowchart' || (sourceCount > 1 && hasCycle({ ...graph, edges }))
    ? 'NETWORK_SIMPLEX'
    : 'LONGEST_PATH_SOURCE';
}

/** The edges on one side of a flowchart's symbol share a port. */
function getFlowchartPort(edge: GraphEdge, end: End, { id, blockType }: GraphNode): { id: string; side: Side } {
  const sideExit = blockType && hasFlag(blockType) ? 'WEST' : 'EAST';
  const side = end === 'target' ? 'NORTH' : edge.kind === 'flow' ? 'SOUTH' : sideExit;
  return { id: `${id}|${side}`, side };
}

/** Each edge of a scheme has its own port, except that the arms of a branch start at its vertex. */
function getSchemePort(edge: GraphEdge, end: End, { id, kind }: GraphNode): { id: string; side: Side } {
  const isBelow =
    end === 'source' ? edge.kind === 'alternative' : edge.kind === 'signal' && (kind === 'queue' || kind === 'channel');
  const side = isBelow ? 'SOUTH' : end === 'source' ? 'EAST' : 'WEST';
  const isArm = kind === 'branch' && end === 'source' && edge.kind === 'flow';
  return { id: isArm ? `${id}|${edge.processType}` : `${edge.id}|${end}`, side };
}

function getPortPosition({ width, height, axis }: NodeSymbol, side: Side): Point {
  if (side === 'NORTH' || side === 'SOUTH') return { x: axis, y: side === 'NORTH' ? 0 : height };
  return { x: side === 'WEST' ? 0 : width, y: height / 2 };
}

function createElkNode(node: GraphNode, sides: ReadonlyMap<string, Side>, kind: DiagramKind): ElkNode {
  const symbol = createSymbol(node);
  const { width, height, caption } = symbol;
  const ports = [...sides].map(([id, side]): ElkPort => {
    const position = kind === 'flowchart' ? getPortPosition(symbol, side) : {};
    return { id, width: 0, height: 0, ...position, layoutOptions: { 'elk.port.side': side } };
  });
  if (kind === 'flowchart')
    return { id: node.id, width, height, ports, layoutOptions: { 'elk.portConstraints': 'FIXED_POS' } };
  // Equal port spacing keeps parallel edges straight, if the symbol is large enough.
  const fitsPorts = Map.groupBy(sides.values(), (side) => side)
    .values()
    .every(({ length }) => length * PORT_SPACING <= Math.min(width, height));
  const hasLabel = hasOuterCaption(node.kind) && caption.lines.length > 0;
  return {
    id: node.id,
    width,
    height,
    ports,
    labels: hasLabel ? [{ text: node.id, width: caption.width, height: caption.height }] : [],
    layoutOptions: {
      'elk.portConstraints': 'FIXED_SIDE',
      'elk.portAlignment.default': fitsPorts ? 'CENTER' : 'DISTRIBUTED',
      'elk.nodeLabels.placement': 'OUTSIDE V_TOP H_CENTER',
    },
  };
}

function createElkGraph(graph: Graph, kind: DiagramKind, overrides: LayoutOptions): ElkNode {
  const nodes = Object.fromEntries(graph.nodes.map((node) => [node.id, { node, sides: new Map<string, Side>() }]));
  const getPort = kind === 'flowchart' ? getFlowchartPort : getSchemePort;
  const edgesBySource = Map.groupBy(graph.edges, ({ source }) => source);
  const edgesByTarget = Map.groupBy(graph.edges, ({ target }) => target);
  const getLabelPlacement = ({ source, target, kind: edgeKind }: GraphEdge): string => {
    if (kind === 'flowchart')
      return edgesBySource.get(source)?.filter((other) => other.kind === edgeKind).length === 1 ? 'TAIL' : 'CENTER';
    // A label in the middle of an edge takes a layer, which would push each loss below the next station's.
    const isOwnLoss = nodes[target].node.kind === 'loss' && edgesByTarget.get(target)?.length === 1;
    return isOwnLoss && edgeKind === 'alternative' ? 'HEAD' : 'CENTER';
  };
  const edges = graph.edges.map((edge): ElkExtendedEdge => {
    const [source, target] = (['source', 'target'] as const).map((end) => {
      const { node, sides } = nodes[edge[end]];
      const { id, side } = getPort(edge, end, node);
      sides.set(id, side);
      return id;
    });
    const { width, height } = measureText([edge.label], EDGE_LABEL_WIDTH);
    const layoutOptions = { 'elk.edgeLabels.placement': getLabelPlacement(edge) };
    const isInStation = nodes[edge.source].node.kind === 'queue' && nodes[edge.target].node.kind === 'channel';
    // A flowchart bends where its arms join, and not within an arm.
    const isInArm = kind === 'flowchart' && edgesByTarget.get(edge.target)?.length === 1;
    const priority = edge.kind !== 'flow' ? '0' : isInStation || isInArm ? '20' : '5';
    return {
      id: edge.id,
      sources: [source],
      targets: [target],
      labels: edge.label ? [{ text: edge.label, width, height, layoutOptions }] : [],
      layoutOptions: {
        'elk.layered.priority.straightness': priority,
        'elk.edge.thickness': '0',
      },
    };
  });
  const ranks = graph.nodes.some(({ blocks }) => blocks.length > 0) ? rankByBlockOrder(graph) : null;
  return {
    id: 'root',
    layoutOptions: {
      ...COMMON_OPTIONS,
      ...MODEL_ORDER_OPTIONS,
      ...KIND_OPTIONS[kind],
      'elk.layered.layering.strategy': selectLayering(graph, kind),
      ...(graph.nodes.length > MAX_OPTIMIZED_NODE_COUNT && LARGE_GRAPH_OPTIONS),
      ...(ranks && { 'elk.layered.cycleBreaking.strategy': 'INTERACTIVE' }),
      ...overrides,
    },
    children: graph.nodes.map((node) => {
      const position = RANK_SPACING * (ranks?.get(node.id) ?? 0);
      return { ...createElkNode(node, nodes[node.id].sides, kind), x: position, y: position };
    }),
    edges,
  };
}

export const toRectangle = ({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Rectangle => ({ x, y, width, height });

/** Moves `point` from the bounding box of `node` to its outline. */
function projectOntoOutline(point: Point, node: DiagramNode): Point {
  const [halfWidth, halfHeight] = [node.width / 2, node.height / 2];
  const [u, v] = [(point.x - node.x) / halfWidth - 1, (point.y - node.y) / halfHeight - 1];
  return Math.abs(u) > Math.abs(v)
    ? { x: point.x - Math.sign(u) * halfWidth * getOutlineInset(node.kind, v), y: point.y }
    : { x: point.x, y: point.y - Math.sign(v) * halfHeight * getOutlineInset(node.kind, u) };
}

async function computeLayout(
  graph: Graph,
  kind: DiagramKind,
  engine: LayoutEngine,
  overrides: LayoutOptions = {},
): Promise<GraphLayout> {
  const root: ElkNode = await engine.layout(createElkGraph(graph, kind, overrides));
  const { children = [], edges: routes = [] } = root;
  const nodes = graph.nodes.map((node, index): DiagramNode => {
    const box = toRectangle(children[index]);
    const { caption } = createSymbol(node);
    const { x = caption.x, y = caption.y } = children[index].labels?.at(0) ?? {};
    return { ...node, ...box, caption: translateShape({ ...caption, x, y }, box) };
  });
  const nodesById = Object.fromEntries(nodes.map((node) => [node.id, node]));
  const edges = graph.edges.map((edge, index) => {
    const { sections = [], labels } = routes[index];
    const [{ startPoint, bendPoints = [], endPoint }] = sections;
    const label = labels?.at(0);
    const points = [
      projectOntoOutline(startPoint, nodesById[edge.source]),
      ...bendPoints.map(({ x, y }) => ({ x, y })),
      projectOntoOutline(endPoint, nodesById[edge.target]),
    ];
    return {
      ...edge,
      points,
      caption: label ? { ...measureText([edge.label], EDGE_LABEL_WIDTH), ...toRectangle(label) } : null,
    };
  });
  return normalizeLayout({ nodes, edges });
}

export async function layOutGraph(graph: Graph, kind: DiagramKind, engine: LayoutEngine): Promise<GraphLayout> {
  let best = await computeLayout(graph, kind, engine);
  if (kind !== 'scheme' || graph.nodes.length > MAX_RETRIED_NODE_COUNT) return best;
  for (const overrides of ALTERNATIVE_OPTIONS) {
    const crossingCount = countCrossings(best.edges);
    if (crossingCount === 0 || crossingCount > MAX_RETRIED_CROSSING_COUNT) break;
    const candidate = await computeLayout(graph, kind, engine, overrides);
    if (countCrossings(candidate.edges) < crossingCount) best = candidate;
  }
  return best;
}
