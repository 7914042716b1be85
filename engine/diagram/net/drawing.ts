/** A sheet with a position for each shape and a line for each arc. */
import { getSourceText } from '../../frontends/plab/edits/edit.ts';
import { readShapePosition } from '../../frontends/plab/nets/edits/positions.ts';
import type { Side } from '../../frontends/plab/nets/ports.ts';
import {
  getArcsOnSide,
  isSelectingSide,
  getPortsOnSide,
  type Connection,
  type End,
  type NetNode,
  type Sheet,
} from '../../frontends/plab/nets/sheet.ts';

import { planLayout, type Layout, type LayoutPlan } from './layout.ts';
import { buildBackwardPath, buildForwardPath, findChannel, extendChannel } from './edge-paths.ts';
import {
  getAnchorPoint,
  shiftBelowObstacles,
  getBoundingBox,
  createBox,
  getFootprint,
  hasBoxOverlap,
  type Box,
  type Size,
} from './shapes.ts';
import type { Point } from '../../base/point.ts';
import { resolveTransitionType } from '../../frontends/plab/nets/transition-type.ts';

/** The maximum number of shapes and arcs on one sheet. A segment instance counts as one shape. */
export const DRAWING_LIMITS = { shapes: 2000, arcs: 4000 } as const;

export interface PositionedNode {
  readonly node: NetNode;
  /** The bounding box, including labels. */
  readonly box: Box;
  /** True if the user moved the node, or it was shifted to avoid a moved node. */
  readonly displaced: boolean;
}

export interface RoutedEdge {
  readonly connection: Connection;
  readonly start: Point;
  /** The intermediate points of a forward arc. */
  readonly via: readonly Point[];
  /** The position of the arrowhead, which points right. */
  readonly tip: Point;
  /** The control expression, drawn at the place's end of the arc. */
  readonly label: (Point & { readonly text: string; readonly anchor: 'start' | 'end' }) | null;
  /** The horizontal routing channel of a backward arc; otherwise null. */
  readonly lane: Box | null;
  /** The arc's number, drawn beside a transition for which arc order matters. */
  readonly order: (Point & { readonly number: number }) | null;
}

export interface Drawing {
  readonly figures: readonly PositionedNode[];
  readonly bends: ReadonlyMap<Connection, readonly Point[]>;
}

export function isDrawable({ nodes, connections }: Sheet): boolean {
  return nodes.length <= DRAWING_LIMITS.shapes && connections.length <= DRAWING_LIMITS.arcs;
}

function getControlSource(text: string, { syntax }: Connection): string {
  return 'control' in syntax && syntax.control ? getSourceText(text, syntax.control.value) : '';
}

export function planSheetLayout(text: string, sheet: Sheet): LayoutPlan {
  return planLayout(sheet, (connection) => getControlSource(text, connection));
}

/** A position in the text takes precedence over the layout's. A node that has neither is omitted. */
export function drawSheet(text: string, sheet: Sheet, { centres, bends }: Layout): Drawing {
  const pinnedBoxes = sheet.nodes.map((node) => {
    const position = node.part && readShapePosition(text, node.part);
    return position && createBox(position, getFootprint(node));
  });
  const occupiedBoxes = pinnedBoxes.filter((box) => box !== null);
  const figures = sheet.nodes.flatMap((node, index): PositionedNode | [] => {
    if (pinnedBoxes[index]) return { node, box: pinnedBoxes[index], displaced: true };
    const centre = centres.get(node);
    if (!centre) return [];
    const preferredBox = createBox(centre, getFootprint(node));
    const box = shiftBelowObstacles(preferredBox, occupiedBoxes);
    if (box !== preferredBox) occupiedBoxes.push(box);
    return { node, box, displaced: box !== preferredBox };
  });
  return { figures, bends };
}

function createOrderLabel({ node: { part }, slot }: End, side: Side, { x, y }: Point): RoutedEdge['order'] {
  if (part?.kind !== 'transition' || getArcsOnSide(part, side).length < 2) return null;
  // The order of inputs always matters, since attributes come from the first.
  const isPlain = side === 'out' && !isSelectingSide(part, side) && resolveTransitionType(part) !== 'I';
  return isPlain ? null : { number: slot + 1, x: x + (side === 'in' ? -15 : 7), y: y - 4 };
}

/** Positions the label on the outer side of the curve, or along `channel` for a backward arc. */
function createControlLabel(
  text: string,
  connection: Connection,
  start: Point,
  end: Point,
  channel: Box | null,
): RoutedEdge['label'] {
  const control = getControlSource(text, connection);
  if (!control) return null;
  const isOutput = connection.source.node.part?.kind === 'transition';
  const [near, far] = isOutput ? [end, start] : [start, end];
  if (channel)
    return {
      text: control,
      x: near.x,
      y: channel.y + (channel.y < near.y ? -8 : 8),
      anchor: isOutput ? 'start' : 'end',
    };
  const y = near.y + (far.y < near.y ? 11 : -11);
  return { text: control, x: near.x + (isOutput ? -10 : 6), y, anchor: isOutput ? 'end' : 'start' };
}

function getEndPoint({ box }: PositionedNode, end: End, side: Side): Point {
  const { x, y } = getAnchorPoint(end, side);
  return { x: box.x + x, y: box.y + y };
}

export function routeEdges(text: string, { connections }: Sheet, { figures, bends }: Drawing): RoutedEdge[] {
  const figureByNode = new Map(figures.map((figure) => [figure.node, figure]));
  const occupiedBoxes = figures.map(({ box }) => box);
  return connections.flatMap((connection) => {
    const [source, target] = [connection.source, connection.target].map(({ node }) => figureByNode.get(node));
    if (!source || !target) return [];
    const [start, end] = [getEndPoint(source, connection.source, 'out'), getEndPoint(target, connection.target, 'in')];
    const verticalBias = start.y - source.box.y + end.y - target.box.y;
    const channel = end.x > start.x ? null : findChannel(source.box, target.box, occupiedBoxes, verticalBias);
    if (channel) occupiedBoxes.push(channel);
    const via = source.displaced || target.displaced ? [] : (bends.get(connection) ?? []);

    const order = createOrderLabel(connection.source, 'out', start) ?? createOrderLabel(connection.target, 'in', end);
    return [
      {
        connection,
        start,
        via,
        tip: end,
        label: createControlLabel(text, connection, start, end, channel),
        lane: channel,
        order,
      },
    ];
  });
}

export function buildEdgePath({ start, via, lane: channel, tip }: RoutedEdge): string {
  return channel ? buildBackwardPath(start, channel, tip) : buildForwardPath(start, via, tip);
}

/** With the margin, enough for the longest caption, which may be wider than its shape's footprint. */
const CAPTION_WIDTH = 130;

/** `x` and `y` are the top left corner. */
export function getDrawingBounds(figures: readonly PositionedNode[], strokes: readonly RoutedEdge[]): Point & Size {
  const boxes = figures.map(({ box }) =>
    createBox(box, { width: Math.max(box.width, CAPTION_WIDTH), height: box.height }),
  );
  const channels = strokes.flatMap(({ start, lane: channel, tip }) =>
    channel ? extendChannel(start, channel, tip) : [],
  );
  return getBoundingBox([...boxes, ...channels], 16);
}

/** Returns the end for an arc dropped at `point`: the node there or, for a segment instance, its nearest input port. */
export function findDropTarget({ figures }: Drawing, point: Point): End | null {
  const figure = figures.findLast(({ box }) => hasBoxOverlap(box, { ...point, width: 0, height: 0 }));
  if (!figure) return null;
  const { node } = figure;
  if (node.part?.kind !== 'attach') return { node, slot: 0 };
  const getDistance = (end: End): number => Math.abs(getEndPoint(figure, end, 'in').y - point.y);
  const inputs = getPortsOnSide(node, 'in').map((_, slot) => ({ node, slot }));
  return inputs.sort((a, b) => getDistance(a) - getDistance(b)).at(0) ?? null;
}

/** Whether the edge's bounding box overlaps `area`. */
export function canIntersectArea({ start, tip, lane: channel }: RoutedEdge, area: Box): boolean {
  const ys = [start.y, tip.y, channel?.y ?? tip.y];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const width = Math.abs(start.x - tip.x);
  return hasBoxOverlap(area, { x: (start.x + tip.x) / 2, y: (top + bottom) / 2, width, height: bottom - top });
}
