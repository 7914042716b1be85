/** The positions of overlay text. It is below a node, opposite the caption, and beside an edge where there is room. */
import type { Point } from '../../../engine/base/point.ts';
import type { Diagram, DiagramEdge, DiagramNode, Rectangle } from '../../../engine/diagram/model/graph.ts';

const LINE_HEIGHT = 13;
const TEXT_HEIGHT = 11;
const MAX_SKIPPED_LINE_COUNT = 2;
const DIGIT_WIDTH = 7;
/** An estimate for the lines below a node. */
const NODE_LINE_WIDTH = 56;
const EDGE_LABEL_GAP = 3;

/** `lineIndex` is 0-based and may be fractional. */
export function getNodeLabelPosition({ x, y, width, height }: Rectangle, lineIndex: number): Point {
  return { x: x + width / 2, y: y + height + (lineIndex + 1) * LINE_HEIGHT };
}

function getOverlapArea(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}

function getLineBox(node: Rectangle, lineIndex: number): Rectangle {
  const { x, y } = getNodeLabelPosition(node, lineIndex);
  return { x: x - NODE_LINE_WIDTH / 2, y: y - TEXT_HEIGHT, width: NODE_LINE_WIDTH, height: TEXT_HEIGHT };
}

/** Like `getNodeLabelPosition`, but skips the lines that a caption occupies, up to `MAX_SKIPPED_LINE_COUNT`. */
export function findFreeLinePosition({ nodes, edges }: Diagram, node: Rectangle, lineIndex: number): Point {
  const isOccupied = (box: Rectangle): boolean =>
    [nodes, edges].some((items) => items.some(({ caption }) => caption && getOverlapArea(box, caption) > 0));
  let skippedCount = 0;
  for (let index = 0; index <= lineIndex + skippedCount && skippedCount < MAX_SKIPPED_LINE_COUNT; index++) {
    if (isOccupied(getLineBox(node, index))) skippedCount++;
  }
  return getNodeLabelPosition(node, lineIndex + skippedCount);
}

/** Returns the bounds of each segment of the edge, `thickness` wider and higher than the segment. */
function listSegmentBoxes({ points }: DiagramEdge, thickness: number): Rectangle[] {
  return points.slice(1).map((end, i) => ({
    x: Math.min(end.x, points[i].x) - thickness / 2,
    y: Math.min(end.y, points[i].y) - thickness / 2,
    width: Math.abs(end.x - points[i].x) + thickness,
    height: Math.abs(end.y - points[i].y) + thickness,
  }));
}

/** Returns the boxes on both sides of the middle of each segment: horizontal segments first, from the target. */
function listLabelBoxes(edge: DiagramEdge, width: number): Rectangle[] {
  const height = TEXT_HEIGHT;
  const segments = listSegmentBoxes(edge, 0).toReversed();
  const horizontal = segments.filter((segment) => segment.width > segment.height);
  const vertical = segments.filter((segment) => segment.width <= segment.height);
  return [
    ...[-EDGE_LABEL_GAP - height, EDGE_LABEL_GAP].flatMap((offset) =>
      horizontal.map((segment) => ({ x: segment.x + (segment.width - width) / 2, y: segment.y + offset })),
    ),
    ...[EDGE_LABEL_GAP, -EDGE_LABEL_GAP - width].flatMap((offset) =>
      vertical.map((segment) => ({ x: segment.x + offset, y: segment.y + (segment.height - height) / 2 })),
    ),
  ].map((corner) => ({ ...corner, width, height }));
}

/**
 * Positions the text of each edge in `texts` where it covers the least of the symbols, captions, edges, earlier labels
 * and the `countLines` lines below each node.
 */
export function positionEdgeLabels(
  { nodes, edges }: Diagram,
  texts: ReadonlyMap<string, string>,
  countLines: (node: DiagramNode) => number,
): (Point & { edge: DiagramEdge; text: string })[] {
  const obstacles: Rectangle[] = [
    ...nodes.flatMap((node) => {
      const { x, y } = getNodeLabelPosition(node, -1);
      const lines = { x: x - NODE_LINE_WIDTH / 2, y, width: NODE_LINE_WIDTH, height: countLines(node) * LINE_HEIGHT };
      return [node, node.caption, lines];
    }),
    ...edges.flatMap((edge) => [...listSegmentBoxes(edge, EDGE_LABEL_GAP), ...(edge.caption ? [edge.caption] : [])]),
  ];
  return edges.flatMap((edge) => {
    const text = texts.get(edge.id);
    if (text === undefined) return [];
    let [bestBox, leastArea]: [Rectangle | null, number] = [null, Infinity];
    for (const box of listLabelBoxes(edge, text.length * DIGIT_WIDTH)) {
      const area = obstacles.reduce((sum, obstacle) => sum + getOverlapArea(box, obstacle), 0);
      if (area < leastArea) [bestBox, leastArea] = [box, area];
      if (area === 0) break;
    }
    if (!bestBox) return [];
    obstacles.push(bestBox);
    return { edge, text, x: bestBox.x + bestBox.width / 2, y: bestBox.y + bestBox.height - 1 };
  });
}
