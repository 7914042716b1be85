/**
 * Folds a wide scheme into rows, like a line of text. The layout is cut at vertical lines that meet no symbol, and an
 * edge that crosses a cut returns below its row to the start of the next. No edges cross that did not cross before.
 */
import type { Point } from '../../base/point.ts';
import { listSegments } from './edge-routing.ts';
import {
  getBoundingBox,
  listBoxes,
  normalizeLayout,
  selectCuts,
  translateNode,
  translateShape,
  type Cut,
  type GraphLayout,
} from './geometry.ts';
import type { DiagramEdge } from './graph.ts';

/** In pixels. A wider scheme is hard to read on a page. */
const ROW_WIDTH = 1150;
/** A scheme that is only this much wider than a row is clearer unfolded. */
const WIDTH_TOLERANCE = 1.25;
/** The width of a large folded scheme, relative to its height. */
const ASPECT_RATIO = 1.2;
const LANE_SPACING = 12;
const ROW_GAP = 22;
/** Keeps a queue in the row of its channel, and a branch in the row of its arms. */
const SEPARATION_COST = 4;

/** Returns the y of each segment of `edges` that crosses the vertical line at `x`, from the top and without duplicates. */
function listCrossings(edges: readonly Pick<DiagramEdge, 'points'>[], x: number): number[] {
  const segments = edges.flatMap(({ points }) => listSegments(points));
  return [...new Set(segments.filter(([a, b]) => a.x < x !== b.x < x).map(([a]) => a.y))].sort((a, b) => a - b);
}

function listCandidateCuts(layout: GraphLayout): Cut[] {
  const { nodes, edges } = layout;
  const heads = new Set(nodes.flatMap(({ id, kind }) => (kind === 'queue' || kind === 'branch' ? id : [])));
  const stubs = edges.flatMap(({ source, points }) => (heads.has(source) ? { points: points.slice(0, 2) } : []));
  const intervals = [
    ...listBoxes(layout),
    ...edges.flatMap(({ points }) => points.map((point) => ({ ...point, width: 0 }))),
  ].sort((a, b) => a.x - b.x);
  const cuts: Cut[] = [];
  let right = Infinity;
  for (const [index, { x, width }] of intervals.entries()) {
    if (x - right >= LANE_SPACING) {
      const position = (x + right) / 2;
      const cost = listCrossings(edges, position).length + SEPARATION_COST * listCrossings(stubs, position).length;
      cuts.push({ position, cost });
    }
    right = Math.max(index > 0 ? right : x, x + width);
  }
  return cuts;
}

/** Shrinks each horizontal band that only vertical segments cross to `2 * ROW_GAP`. A row has such bands where another row has symbols. */
function removeEmptyBands(layout: GraphLayout): GraphLayout {
  const points = layout.edges.flatMap((edge) => edge.points.map(({ y }) => ({ y, height: 0 })));
  const bands: { end: number; excess: number }[] = [];
  let bottom = 0;
  for (const { y, height } of [...listBoxes(layout), ...points].sort((a, b) => a.y - b.y)) {
    if (y - bottom > 2 * ROW_GAP) bands.push({ end: y, excess: y - bottom - 2 * ROW_GAP });
    bottom = Math.max(bottom, y + height);
  }
  const moveShape = <Shape extends Point>(shape: Shape): Shape => ({
    ...shape,
    y: bands.reduce((y, { end, excess }) => (end <= shape.y ? y - excess : y), shape.y),
  });
  return normalizeLayout({
    nodes: layout.nodes.map((node) => translateNode(node, { x: 0, y: moveShape(node).y - node.y })),
    edges: layout.edges.map((edge) => ({
      ...edge,
      points: edge.points.map(moveShape),
      caption: edge.caption && moveShape(edge.caption),
    })),
  });
}

export function foldIntoRows(layout: GraphLayout): GraphLayout {
  const rowWidth = Math.max(ROW_WIDTH, Math.sqrt(layout.width * layout.height * ASPECT_RATIO));
  const cuts =
    layout.width > rowWidth * WIDTH_TOLERANCE ? selectCuts(listCandidateCuts(layout), layout.width, rowWidth) : [];
  if (cuts.length === 0) return layout;
  const findRow = ({ x }: Point): number => cuts.findLastIndex((cut) => cut <= x) + 1;
  const crossings = cuts.map((cut) => listCrossings(layout.edges, cut));
  const contents = Map.groupBy([...listBoxes(layout), ...layout.edges.flatMap(({ points }) => points)], findRow);
  let top = 0;
  const rows = [0, ...cuts].map((left, row) => {
    const [incoming, outgoing] = [crossings[row - 1] ?? [], crossings[row] ?? []];
    const ends = [...incoming, ...outgoing].map((y) => ({ x: left, y }));
    const { y, height } = getBoundingBox([...(contents.get(row) ?? []), ...ends]);
    const placement = { offset: { x: -left, y: top - y }, bottom: top + height };
    top += height + 2 * ROW_GAP + (outgoing.length - 1) * LANE_SPACING;
    return placement;
  });
  const moveShape = <Shape extends Point>(shape: Shape): Shape => translateShape(shape, rows[findRow(shape)].offset);

  /** The topmost edge is the outermost at the end of `row`, and the innermost at the start of the next. */
  const listReturnPoints = (row: number, y: number): Point[] => {
    const rank = crossings[row].indexOf(y);
    const lane = (crossings[row].length - 1 - rank) * LANE_SPACING;
    const [right, left] = [cuts[row] + rows[row].offset.x + LANE_SPACING + lane, -(rank + 1) * LANE_SPACING];
    const laneY = rows[row].bottom + ROW_GAP + lane;
    return [
      { x: right, y: y + rows[row].offset.y },
      { x: right, y: laneY },
      { x: left, y: laneY },
      { x: left, y: y + rows[row + 1].offset.y },
    ];
  };
  const foldSegment = ([start, end]: readonly Point[]): Point[] => {
    const [from, to] = [findRow(start), findRow(end)];
    const detour = Array.from({ length: Math.abs(to - from) }, (_, index) =>
      listReturnPoints(Math.min(from, to) + index, start.y),
    ).flat();
    return [...(from < to ? detour : detour.reverse()), moveShape(end)];
  };
  const folded = normalizeLayout({
    nodes: layout.nodes.map((node) => translateNode(node, rows[findRow(node)].offset)),
    edges: layout.edges.map((edge) => ({
      ...edge,
      points: [moveShape(edge.points[0]), ...listSegments(edge.points).flatMap(foldSegment)],
      caption: edge.caption && moveShape(edge.caption),
    })),
  });
  return removeEmptyBands(folded);
}
