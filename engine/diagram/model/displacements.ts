/**
 * Moved symbols. A comment `// @(dx, dy)` after a symbol's first line holds its displacement from the automatic
 * position, so that the symbol follows its neighbours when the model grows.
 */
import type { Point } from '../../base/point.ts';
import type { Edit } from '../../frontends/plab/edits/edit.ts';
import { findLineAt } from '../../frontends/plab/edits/lines.ts';
import {
  clearShapePosition,
  readShapePosition,
  writeShapePosition,
} from '../../frontends/plab/nets/edits/positions.ts';
import { parseModelText } from '../../frontends/plab/syntax/parse.ts';
import type { SyntaxTree } from '../../frontends/plab/syntax/tree.ts';
import { intersectsBox, listSegments, measureSegment, routeEdge } from './edge-routing.ts';
import {
  areBoxesNear,
  listNodeBoxes,
  normalizeLayout,
  translateNode,
  translateShape,
  type GraphLayout,
} from './geometry.ts';
import type { DiagramEdge, DiagramNode, GraphNode, Rectangle, TextBox } from './graph.ts';

const ORIGIN: Point = { x: 0, y: 0 };
/** In pixels. A smaller component becomes 0, which keeps an arc straight. */
const SNAP_DISTANCE = 8;
/** In pixels. Bounds the size of an exported image. */
const MAX_DISPLACEMENT = 2000;

/** In pixels. The space that a moved symbol leaves for the arcs of its neighbours. */
const SYMBOL_GAP = 14;
const SEARCH_STEP = 4;
const DIRECTIONS: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
];

/** The position comments of places and transitions belong to the E-net drawing. */
export const isMovable = ({ spans, subject }: GraphNode): boolean =>
  spans.length > 0 && subject?.table !== 'places' && subject?.table !== 'transitions';

const clampComponent = (value: number): number => Math.max(-MAX_DISPLACEMENT, Math.min(MAX_DISPLACEMENT, value));

/** Adds `delta` to the displacement of the line at `offset`. A null `delta` removes the displacement. */
export function writeDisplacement(tree: SyntaxTree, offset: number, delta: Point | null): Edit[] {
  const line = findLineAt(tree, offset)?.node;
  if (!line) return [];
  const previous = readShapePosition(tree.text, line) ?? ORIGIN;
  const [x, y] = (delta ? [previous.x + delta.x, previous.y + delta.y] : [0, 0]).map((value) =>
    Math.abs(value) < SNAP_DISTANCE ? 0 : clampComponent(value),
  );
  return x === 0 && y === 0 ? clearShapePosition(tree.text, line) : writeShapePosition(tree.text, line, { x, y });
}

/** Returns `displacement`, extended along one axis by the least distance that takes `boxes` clear of `obstacles`. */
function findFreeDisplacement(
  boxes: readonly Rectangle[],
  displacement: Point,
  obstacles: readonly Rectangle[],
): Point {
  const isFree = (offset: Point): boolean =>
    boxes.every((box) => !obstacles.some((other) => areBoxesNear(translateShape(box, offset), other, SYMBOL_GAP)));
  for (let distance = 0; ; distance += SEARCH_STEP) {
    const candidates = DIRECTIONS.map(({ x, y }) => translateShape(displacement, { x: x * distance, y: y * distance }));
    const offset = candidates.find(isFree);
    if (offset) return offset;
  }
}

/** Returns the displacement of each moved node, by id. The nodes of one line move together and overlap no others. */
function resolveDisplacements(text: string, nodes: readonly DiagramNode[]): Map<string, Point> {
  const displacements = new Map<string, Point>();
  if (!text.includes('@(')) return displacements;
  const tree = parseModelText(text);
  const groups = Map.groupBy(nodes, (node) => (isMovable(node) ? node.spans[0].from : null));
  const obstacles: Rectangle[] = [];
  const moves = [...groups].flatMap(([offset, members]) => {
    const line = offset === null ? undefined : findLineAt(tree, offset)?.node;
    const point = line && readShapePosition(text, line);
    const boxes = members.flatMap(listNodeBoxes);
    if (!point) obstacles.push(...boxes);
    return point ? [{ members, boxes, point: { x: clampComponent(point.x), y: clampComponent(point.y) } }] : [];
  });
  for (const { members, boxes, point } of moves) {
    const displacement = findFreeDisplacement(boxes, point, obstacles);
    obstacles.push(...boxes.map((box) => translateShape(box, displacement)));
    for (const { id } of members) displacements.set(id, displacement);
  }
  return displacements;
}

/** Places `caption` beside the longest segment of `points` that has room for it, or else as near as it can. */
function positionCaption(caption: TextBox, points: readonly Point[], obstacles: readonly Rectangle[]): TextBox {
  const { width, height } = caption;
  const candidates = listSegments(points)
    .sort((a, b) => measureSegment(b) - measureSegment(a))
    .flatMap(([a, b]) => {
      const corners =
        Math.abs(a.x - b.x) > Math.abs(a.y - b.y)
          ? [-height - 3, 3].map((y) => ({ x: -width / 2, y }))
          : [4, -width - 4].map((x) => ({ x, y: -height / 2 }));
      return corners.map((corner) => ({ ...caption, x: (a.x + b.x) / 2 + corner.x, y: (a.y + b.y) / 2 + corner.y }));
    });
  return (
    candidates.find((box) => !obstacles.some((other) => areBoxesNear(box, other))) ??
    translateShape(candidates[0], findFreeDisplacement([candidates[0]], ORIGIN, obstacles))
  );
}

/** Moves the symbols that `text` displaces, and reroutes the edges that end at them or pass under them. */
export function applyDisplacements(layout: GraphLayout, text: string): GraphLayout {
  const displacements = resolveDisplacements(text, layout.nodes);
  if (displacements.size === 0) return layout;
  const getDisplacement = (id: string): Point => displacements.get(id) ?? ORIGIN;
  const nodes = layout.nodes.map((node) => translateNode(node, getDisplacement(node.id)));
  const movedBoxes = nodes.filter(({ id }) => displacements.has(id)).flatMap(listNodeBoxes);
  const isAffected = ({ source, target, points, caption }: DiagramEdge): boolean =>
    displacements.has(source) ||
    displacements.has(target) ||
    movedBoxes.some(
      (box) => (caption && areBoxesNear(caption, box)) || listSegments(points).some((line) => intersectsBox(line, box)),
    );
  const nodeBoxes = nodes.flatMap(listNodeBoxes);
  const obstacles = [...nodeBoxes, ...layout.edges.flatMap((edge) => (isAffected(edge) ? [] : (edge.caption ?? [])))];
  const edges = layout.edges.map((edge) => {
    if (!isAffected(edge)) return edge;
    const translateStub = ([a, b]: readonly Point[], id: string): [Point, Point] => [
      translateShape(a, getDisplacement(id)),
      translateShape(b, getDisplacement(id)),
    ];
    const stubs = [translateStub(edge.points, edge.source), translateStub(edge.points.slice(-2), edge.target)] as const;
    const points = routeEdge(stubs, nodeBoxes);
    const caption = edge.caption && positionCaption(edge.caption, points, obstacles);
    if (caption) obstacles.push(caption);
    return { ...edge, points, caption };
  });
  return normalizeLayout({ nodes, edges });
}
