/** Translation and measurement of laid-out nodes and edges. */
import type { Point } from '../../base/point.ts';
import type { Diagram, DiagramNode, Rectangle } from './graph.ts';

export type GraphLayout = Pick<Diagram, 'width' | 'height' | 'nodes' | 'edges'>;
type Shapes = Pick<Diagram, 'nodes' | 'edges'>;

export const translateShape = <Shape extends Point>(shape: Shape, { x, y }: Point): Shape => ({
  ...shape,
  x: shape.x + x,
  y: shape.y + y,
});

export const translateNode = (node: DiagramNode, offset: Point): DiagramNode => ({
  ...translateShape(node, offset),
  caption: translateShape(node.caption, offset),
});

export function translateLayout({ nodes, edges }: Shapes, offset: Point): Shapes {
  return {
    nodes: nodes.map((node) => translateNode(node, offset)),
    edges: edges.map((edge) => ({
      ...edge,
      points: edge.points.map((point) => translateShape(point, offset)),
      caption: edge.caption && translateShape(edge.caption, offset),
    })),
  };
}

export const listNodeBoxes = (node: DiagramNode): Rectangle[] =>
  node.caption.lines.length > 0 ? [node, node.caption] : [node];

/** Returns the boxes of all symbols and captions. */
export const listBoxes = ({ nodes, edges }: Shapes): Rectangle[] => [
  ...nodes.flatMap(listNodeBoxes),
  ...edges.flatMap(({ caption }) => caption ?? []),
];

/** Whether `a` and `b` overlap, or are less than `gap` apart. */
export const areBoxesNear = (a: Rectangle, b: Rectangle, gap = 0): boolean =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > -gap;

export function getBoundingBox(shapes: readonly (Point & Partial<Rectangle>)[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of shapes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Translates non-empty `shapes` so that their bounding box starts at the origin. */
export function normalizeLayout(shapes: Shapes): GraphLayout {
  const { x, y, width, height } = getBoundingBox([
    ...listBoxes(shapes),
    ...shapes.edges.flatMap(({ points }) => points),
  ]);
  return { width, height, ...translateLayout(shapes, { x: -x, y: -y }) };
}

export interface Cut {
  readonly position: number;
  /** In units of one interrupted edge. */
  readonly cost: number;
}

/** The cost of a part that is shorter than the limit by the whole limit. */
const SHORTFALL_COST = 3;
/** The cost of a part that is longer than the limit by the whole limit. */
const EXCESS_COST = 25;

/** Returns the positions of the cheapest `candidates` that divide `length` into parts of about `limit` or less. */
export function selectCuts(candidates: readonly Cut[], length: number, limit: number): number[] {
  const best = [{ position: 0, cost: 0, cuts: [] as number[] }];
  for (const { position, cost } of [...candidates, { position: length, cost: 0 }]) {
    const costs = best.map((previous) => {
      const excess = (position - previous.position) / limit - 1;
      return previous.cost + (excess > 0 ? EXCESS_COST * excess : SHORTFALL_COST * excess * excess);
    });
    const minimum = Math.min(...costs);
    best.push({ position, cost: minimum + cost, cuts: [...best[costs.indexOf(minimum)].cuts, position] });
  }
  return best[best.length - 1].cuts.slice(0, -1);
}
