/** The SVG paths of arcs. Each leaves its source to the right, and enters its target from the left. */
import { shiftBelowObstacles, getBoxBottom, createBox, type Box } from './shapes.ts';
import type { Point } from '../../base/point.ts';

const CORNER_RADIUS = 8;
const CHANNEL_HEIGHT = 12;

/** The last segment is straight, for the arrowhead. */
export function buildForwardPath(start: Point, bends: readonly Point[], end: Point): string {
  const points = [start, ...bends, { x: end.x - CORNER_RADIUS, y: end.y }];
  const curves = points.slice(1).map(({ x, y }, i) => {
    const half = (points[i].x + x) / 2;
    return `C${half},${points[i].y} ${half},${y} ${x},${y}`;
  });
  return `M${start.x},${start.y}${curves.join('')}H${end.x}`;
}

function findChannelBelow(source: Box, target: Box, occupiedBoxes: readonly Box[]): Box {
  const [left, right] = [target.x - target.width / 2, source.x + source.width / 2];
  const y = Math.min(getBoxBottom(source), getBoxBottom(target)) + CHANNEL_HEIGHT / 2;
  return shiftBelowObstacles(
    { x: (left + right) / 2, y, width: Math.abs(right - left), height: CHANNEL_HEIGHT },
    occupiedBoxes,
  );
}

const mirrorVertically = (box: Box): Box => createBox({ x: box.x, y: -box.y }, box);

/** Returns the nearest free channel, below or above, for a backward arc. A negative `verticalBias` favours above. */
export function findChannel(source: Box, target: Box, occupiedBoxes: readonly Box[], verticalBias: number): Box {
  const getDetourLength = ({ y }: Box): number =>
    Math.abs(y - source.y - verticalBias) + Math.abs(y - target.y - verticalBias);
  const below = findChannelBelow(source, target, occupiedBoxes);
  if (getDetourLength(below) < Math.abs(source.y - target.y) + CHANNEL_HEIGHT) return below;
  const above = mirrorVertically(
    findChannelBelow(mirrorVertically(source), mirrorVertically(target), occupiedBoxes.map(mirrorVertically)),
  );
  return getDetourLength(above) < getDetourLength(below) ? above : below;
}

/** Extends `channel` to include the corners at its ends, which reach past the shapes. */
export function extendChannel(start: Point, channel: Box, end: Point): Box {
  const right = Math.max(start.x + 2 * CORNER_RADIUS, channel.x + channel.width / 2 + CORNER_RADIUS / 2);
  const left = Math.min(end.x - 3 * CORNER_RADIUS, channel.x - channel.width / 2 - CORNER_RADIUS / 2);
  return createBox({ x: (left + right) / 2, y: channel.y }, { width: right - left, height: channel.height });
}

export function buildBackwardPath(start: Point, channel: Box, end: Point): string {
  const { x, width } = extendChannel(start, channel, end);
  const [left, right] = [x - width / 2, x + width / 2];
  const getCornerEnd = (from: number, to: number): number =>
    from + Math.max(-CORNER_RADIUS, Math.min(CORNER_RADIUS, (to - from) / 2));
  return [
    `M${start.x},${start.y}`,
    `H${right - CORNER_RADIUS}Q${right},${start.y} ${right},${getCornerEnd(start.y, channel.y)}`,
    `V${getCornerEnd(channel.y, start.y)}Q${right},${channel.y} ${right - CORNER_RADIUS},${channel.y}`,
    `H${left + CORNER_RADIUS}Q${left},${channel.y} ${left},${getCornerEnd(channel.y, end.y)}`,
    `V${getCornerEnd(end.y, channel.y)}Q${left},${end.y} ${left + CORNER_RADIUS},${end.y}H${end.x}`,
  ].join('');
}
