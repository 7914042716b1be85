/** The sizes of a net's shapes, and where arcs meet them. A shape's own coordinates start at its centre. */
import { truncateText } from '../../base/truncate.ts';
import type { Side } from '../../frontends/plab/nets/ports.ts';
import { getArcsOnSide, getPortsOnSide, type End, type NetNode } from '../../frontends/plab/nets/sheet.ts';
import type { Point } from '../../base/point.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its centre. */
export type Box = Point & Size;

/** Copies field by field: a spread would create boxes with many hidden classes and make every search megamorphic. */
export const createBox = ({ x, y }: Point, { width, height }: Size): Box => ({ x, y, width, height });

/** The height of the name above a shape, and of the caption below it. */
const LABEL_HEIGHT = 18;
export const PORT_HEIGHT = 22;

const LETTER_WIDTH = 7.5;
const MAX_LABEL_LENGTH = 24;
const ARC_PITCH = 18;
const PORT_PITCH = 30;

export function truncateShapeLabel(label: string): string {
  return truncateText(label, MAX_LABEL_LENGTH);
}

/** Rounded up to 20 px, so that the layout does not change on every keystroke. */
export function estimateLabelWidth(label: string): number {
  return Math.ceil((truncateShapeLabel(label).length * LETTER_WIDTH) / 20) * 20;
}

export const getPortWidth = (queue: boolean): number => (queue ? 34 : PORT_HEIGHT);

function countSlots(node: NetNode, side: Side): number {
  return node.part?.kind === 'transition' ? getArcsOnSide(node.part, side).length : getPortsOnSide(node, side).length;
}

export function getShapeSize(node: NetNode): Size {
  const { part } = node;
  const slots = Math.max(countSlots(node, 'in'), countSlots(node, 'out'));
  if (part?.kind === 'transition') return { width: 18, height: Math.max(48, slots * ARC_PITCH + 12) };
  if (part?.kind !== 'attach') return { width: part?.queue ? 60 : 38, height: 38 };
  const getMaxLabelWidth = (side: Side): number =>
    Math.max(0, ...getPortsOnSide(node, side).map(({ path }) => estimateLabelWidth(path)));
  const width = Math.max(getMaxLabelWidth('in') + getMaxLabelWidth('out') + 44, 100);
  return { width, height: Math.max(1, slots) * PORT_PITCH + 18 };
}

/** Returns the size of `node` including its name, caption and ports. */
export function getFootprint(node: NetNode): Size {
  const { width, height } = getShapeSize(node);
  const ports = node.part?.kind === 'attach' ? getPortWidth(true) : 0;
  return { width: Math.max(width + ports, estimateLabelWidth(node.name), 60), height: height + 2 * LABEL_HEIGHT };
}

/** A transition's slots are ordered from top to bottom. For a segment instance, returns the centre of the port. */
export function getSlotPoint({ node, slot }: End, side: Side): Point {
  const { width } = getShapeSize(node);
  const fromMiddle = slot - Math.max(0, countSlots(node, side) - 1) / 2;
  return { x: (side === 'in' ? -width : width) / 2, y: fromMiddle * (node.ports.length > 0 ? PORT_PITCH : ARC_PITCH) };
}

/** Where an arc touches the outline. */
export function getAnchorPoint(end: End, side: Side): Point {
  const { x, y } = getSlotPoint(end, side);
  const port = getPortsOnSide(end.node, side).at(end.slot);
  return { x: x + (port ? (Math.sign(x) * getPortWidth(port.place.queue !== null)) / 2 : 0), y };
}

const hasHorizontalOverlap = (one: Box, other: Box): boolean =>
  Math.abs(one.x - other.x) < (one.width + other.width) / 2;

export function hasBoxOverlap(one: Box, other: Box): boolean {
  return hasHorizontalOverlap(one, other) && Math.abs(one.y - other.y) < (one.height + other.height) / 2;
}

export const getBoxBottom = ({ y, height }: Box): number => y + height / 2;

/** Moves `box` down until it overlaps none of `others`. */
export function shiftBelowObstacles(box: Box, others: readonly Box[]): Box {
  const inColumn = others.filter(
    (other) => hasHorizontalOverlap(box, other) && getBoxBottom(other) > box.y - box.height / 2,
  );
  for (const other of inColumn.sort((a, b) => a.y - a.height / 2 - (b.y - b.height / 2))) {
    if (hasBoxOverlap(box, other)) box = createBox({ x: box.x, y: getBoxBottom(other) + box.height / 2 }, box);
  }
  return box;
}

/** Shapes snap to a grid, so that moved ones align with the rest. */
export const GRID = 10;

export function snapToGrid({ x, y }: Point): Point {
  return { x: Math.round(x / GRID) * GRID, y: Math.round(y / GRID) * GRID };
}

/** Returns the bounds of `boxes` plus `margin`. Here `x` and `y` are the top left corner. */
export function getBoundingBox(boxes: readonly Box[], margin: number): Point & Size {
  if (boxes.length === 0) return { x: 0, y: 0, width: margin, height: margin };
  const x = Math.min(...boxes.map((box) => box.x - box.width / 2)) - margin;
  const y = Math.min(...boxes.map((box) => box.y - box.height / 2)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width / 2)) + margin;
  return { x, y, width: right - x, height: Math.max(...boxes.map(getBoxBottom)) + margin - y };
}
