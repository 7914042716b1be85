/**
 * Lays out a sheet from left to right with ELK. A large sheet is split along the token flow into bands, which are
 * stacked vertically and laid out apart, so that an edit invalidates few of them and most keystrokes none.
 */
import type { ElkNode, LayoutOptions } from 'elkjs/lib/elk-api.js';
import type { Point } from '../../base/point.ts';
import type { Connection, NetNode, Sheet } from '../../frontends/plab/nets/sheet.ts';
import type { LayoutEngine } from '../model/layout.ts';
import { estimateLabelWidth, getFootprint, getSlotPoint, GRID, snapToGrid, type Size } from './shapes.ts';

const MAX_UNSPLIT_NODE_COUNT = 60;
const BAND_SIZE = 30;
const MAX_BAND_ARC_COUNT = 100;
const BAND_GAP = 20;
const GAP = 40;
const ROW_WIDTH = 1200;
const LABEL_HEIGHT = 16;

const NET_OPTIONS: LayoutOptions = {
  'elk.algorithm': 'layered',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.direction': 'RIGHT',
  // Arcs are drawn as curves through the bend points.
  'elk.edgeRouting': 'POLYLINE',
  'elk.separateConnectedComponents': 'false',
  'elk.spacing.nodeNode': '14',
  'elk.layered.spacing.nodeNodeBetweenLayers': String(GAP),
  'elk.layered.nodePlacement.strategy': 'BRANDES_KOEPF',
  'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
};

export interface Layout {
  readonly centres: Map<NetNode, Point>;
  /** Where an arc passes the columns between its ends. */
  readonly bends: Map<Connection, readonly Point[]>;
}

/** A node's index in its band, and the arc's vertical offset from the node's centre. */
type ArcEnd = readonly [index: number, offset: number];

/** All that a band's layout depends on. */
interface BandGraph {
  readonly sizes: readonly Size[];
  readonly arcs: readonly { readonly ends: readonly ArcEnd[]; readonly labelWidth: number }[];
}

interface Band {
  readonly nodes: readonly NetNode[];
  readonly arcs: readonly Connection[];
  readonly graph: BandGraph;
  /** Equal for bands that have the same layout. */
  readonly key: string;
}

export interface LayoutPlan {
  readonly bands: readonly Band[];
  readonly isolatedNodes: readonly NetNode[];
}

export interface BandLayout {
  readonly centres: readonly Point[];
  readonly bends: readonly (readonly Point[])[];
  readonly height: number;
}

type ArcLabel = (connection: Connection) => string;

/** Returns the nodes in depth-first order along the token flow, and the arcs that do not close a cycle. */
function traverseFlow({ nodes, connections }: Sheet): { order: NetNode[]; forward: Connection[] } {
  const leaving = Map.groupBy(connections, ({ source }) => source.node);
  const entered = new Set(connections.map(({ target }) => target.node));
  const [seen, open] = [new Set<NetNode>(), new Set<NetNode>()];
  const forward: Connection[] = [];
  const visitNode = (node: NetNode): void => {
    if (seen.has(node)) return;
    seen.add(node);
    open.add(node);
    for (const connection of leaving.get(node) ?? []) {
      if (!open.has(connection.target.node)) forward.push(connection);
      visitNode(connection.target.node);
    }
    open.delete(node);
  };
  nodes.filter((node) => !entered.has(node) && leaving.has(node)).forEach(visitNode);
  nodes.filter(({ part }) => part?.kind === 'place' && part.tokens).forEach(visitNode);
  nodes.toSorted((a, b) => (a.part?.from ?? 0) - (b.part?.from ?? 0)).forEach(visitNode);
  return { order: [...seen], forward };
}

function createBand(nodes: readonly NetNode[], arcs: readonly Connection[], getLabel: ArcLabel): Band {
  const graph: BandGraph = {
    sizes: nodes.map(getFootprint),
    arcs: arcs.map((arc) => ({
      ends: [
        [nodes.indexOf(arc.source.node), getSlotPoint(arc.source, 'out').y],
        [nodes.indexOf(arc.target.node), getSlotPoint(arc.target, 'in').y],
      ],
      labelWidth: estimateLabelWidth(getLabel(arc)),
    })),
  };
  return { nodes, arcs, graph, key: JSON.stringify(graph) };
}

export function planLayout(sheet: Sheet, getLabel: ArcLabel): LayoutPlan {
  const joined = new Set(sheet.connections.flatMap(({ source, target }) => [source.node, target.node]));
  const { order, forward } = traverseFlow({ ...sheet, nodes: sheet.nodes.filter((node) => joined.has(node)) });
  const size = order.length > MAX_UNSPLIT_NODE_COUNT ? BAND_SIZE : MAX_UNSPLIT_NODE_COUNT;
  const bandByNode = new Map(order.map((node, index) => [node, Math.floor(index / size)]));
  const inner = forward.filter(({ source, target }) => bandByNode.get(source.node) === bandByNode.get(target.node));
  const arcsByBand = Map.groupBy(inner, ({ source }) => bandByNode.get(source.node));
  return {
    bands: [...Map.groupBy(order, (node) => bandByNode.get(node))].map(([index, nodes]) =>
      createBand(nodes, (arcsByBand.get(index) ?? []).slice(0, MAX_BAND_ARC_COUNT), getLabel),
    ),
    isolatedNodes: sheet.nodes.filter((node) => !joined.has(node)),
  };
}

/** Fixed ports keep a transition's places in the order of its arcs, unless that adds crossings. */
function createElkGraph({ sizes, arcs }: BandGraph): ElkNode {
  const children = sizes.map((size, index): ElkNode => ({
    id: `node${index}`,
    ...size,
    ports: [],
    layoutOptions: { 'elk.portConstraints': 'FIXED_POS' },
  }));
  const edges = arcs.map(({ ends, labelWidth }, arcIndex) => {
    const [source, target] = ends.map(([index, offset], end) => {
      const id = `port${arcIndex}-${end}`;
      const { width, height } = sizes[index];
      const layoutOptions = { 'elk.port.side': end === 0 ? 'EAST' : 'WEST' };
      children[index].ports?.push({ id, x: end === 0 ? width : 0, y: height / 2 + offset, layoutOptions });
      return id;
    });
    // ELK adds a column for a label, with a gap on each side.
    const label = { text: 'label', width: Math.max(1, labelWidth - GAP), height: LABEL_HEIGHT };
    return { id: `arc${arcIndex}`, sources: [source], targets: [target], labels: labelWidth > 0 ? [label] : [] };
  });
  return { id: 'root', layoutOptions: NET_OPTIONS, children, edges };
}

async function layOutBand(graph: BandGraph, engine: LayoutEngine): Promise<BandLayout> {
  const { children = [], edges = [], height = 0 }: ElkNode = await engine.layout(createElkGraph(graph));
  const exactCentres = children.map(({ x = 0, y = 0 }, i) => ({
    x: x + graph.sizes[i].width / 2,
    y: y + graph.sizes[i].height / 2,
  }));
  const centres = exactCentres.map(snapToGrid);
  // A bend that is level with an end of its arc stays so when that node snaps to the grid.
  const bends = graph.arcs.map(({ ends }, arcIndex) =>
    (edges[arcIndex].sections?.at(0)?.bendPoints ?? []).map(({ x, y }) => {
      const end = ends.find(([index, offset]) => Math.abs(exactCentres[index].y + offset - y) < GRID);
      return { x, y: end ? centres[end[0]].y + end[1] : y };
    }),
  );
  return { centres, bends, height: Math.ceil(height / GRID) * GRID };
}

/** Adds the missing layouts of the bands of `plan` to `bandLayouts`, by key, until `signal` aborts. */
export async function layOutBands(
  plan: LayoutPlan,
  bandLayouts: Map<string, BandLayout>,
  engine: LayoutEngine,
  signal?: AbortSignal,
): Promise<void> {
  for (const { key, graph } of plan.bands) {
    if (!bandLayouts.has(key) && !signal?.aborted) bandLayouts.set(key, await layOutBand(graph, engine));
  }
}

/** Arranges isolated nodes in rows; ELK would stack them vertically, and the viewport is wider than it is high. */
function* layOutIsolatedNodes(nodes: readonly NetNode[], top: number): Generator<[NetNode, Point]> {
  const pitch = Math.max(...nodes.map((node) => getFootprint(node).height)) + BAND_GAP;
  let left = 0;
  for (const node of nodes) {
    const { width } = getFootprint(node);
    if (left > ROW_WIDTH) [left, top] = [0, top + pitch];
    yield [node, snapToGrid({ x: left + width / 2, y: top + (pitch - BAND_GAP) / 2 })];
    left += width + GAP;
  }
}

/** Returns null if `bandLayouts` lacks a band of `plan`. */
export function assembleLayout(plan: LayoutPlan, bandLayouts: ReadonlyMap<string, BandLayout>): Layout | null {
  const layout: Layout = { centres: new Map(), bends: new Map() };
  let top = 0;
  for (const { nodes, arcs, key } of plan.bands) {
    const bandLayout = bandLayouts.get(key);
    if (!bandLayout) return null;
    const translatePoint = ({ x, y }: Point): Point => ({ x, y: y + top });
    nodes.forEach((node, i) => layout.centres.set(node, translatePoint(bandLayout.centres[i])));
    arcs.forEach((arc, i) => layout.bends.set(arc, bandLayout.bends[i].map(translatePoint)));
    top += bandLayout.height + BAND_GAP;
  }
  for (const [node, centre] of layOutIsolatedNodes(plan.isolatedNodes, top)) layout.centres.set(node, centre);
  return layout;
}

/**
 * Returns the positions that `previous` gave the nodes of `sheet`, for the time until its own layout is ready. A new
 * node has none. Ids are ordinals, so they identify a renamed node only if no node was added or deleted.
 */
export function carryOverLayout(previous: Layout, { nodes }: Sheet): Layout {
  const getKey = (node: NetNode): string => (previous.centres.size === nodes.length ? node.id : node.name);
  const centresByKey = new Map([...previous.centres].map(([node, centre]) => [getKey(node), centre]));
  const centres = nodes.flatMap((node) => {
    const centre = centresByKey.get(getKey(node));
    return centre ? [[node, centre] as const] : [];
  });
  return { centres: new Map(centres), bends: new Map() };
}
