/** The geometry of orthogonal edges: rerouting one after a symbol has been moved, and hit testing. */
import type { Point } from '../../base/point.ts';
import type { DiagramEdge, Rectangle } from './graph.ts';

const CLEARANCE = 11;
const BEND_COST = 30;
const COLLISION_COST = 10_000;

export const listSegments = (points: readonly Point[]): [Point, Point][] =>
  points.slice(1).map((end, index) => [points[index], end]);

export const measureSegment = ([a, b]: readonly [Point, Point]): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function getDirection([a, b]: readonly [Point, Point]): Point {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  return Math.abs(dx) > Math.abs(dy) ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) };
}

export const intersectsBox = ([a, b]: readonly [Point, Point], { x, y, width, height }: Rectangle): boolean =>
  Math.max(a.x, b.x) > x && Math.min(a.x, b.x) < x + width && Math.max(a.y, b.y) > y && Math.min(a.y, b.y) < y + height;

function computeCost(points: readonly Point[], obstacles: readonly Rectangle[]): number {
  const segments = listSegments(points);
  const directions = segments.map(getDirection);
  return segments.reduce((cost, segment, index) => {
    const [direction, previous] = [directions[index], directions[Math.max(0, index - 1)]];
    const alignment = direction.x * previous.x + direction.y * previous.y;
    const isStub = index === 0 || index === segments.length - 1;
    const collisionCount = isStub ? 0 : obstacles.filter((box) => intersectsBox(segment, box)).length;
    const turnCost = alignment < 0 ? 2 * COLLISION_COST : alignment === 0 ? BEND_COST : 0;
    return cost + measureSegment(segment) + turnCost + collisionCount * COLLISION_COST;
  }, 0);
}

/**
 * Returns the cheapest polyline through one horizontal or vertical lane. It keeps the end points of `stubs` and the
 * directions of its two segments.
 */
export function routeEdge(stubs: readonly [[Point, Point], [Point, Point]], obstacles: readonly Rectangle[]): Point[] {
  const [[start], [, end]] = stubs;
  const [outward, inward] = stubs.map(getDirection);
  const a = { x: start.x + outward.x * CLEARANCE, y: start.y + outward.y * CLEARANCE };
  const b = { x: end.x - inward.x * CLEARANCE, y: end.y - inward.y * CLEARANCE };
  const columns = [
    (a.x + b.x) / 2,
    a.x,
    b.x,
    ...obstacles.flatMap(({ x, width }) => [x - CLEARANCE, x + width + CLEARANCE]),
  ];
  const rows = [
    (a.y + b.y) / 2,
    a.y,
    b.y,
    ...obstacles.flatMap(({ y, height }) => [y - CLEARANCE, y + height + CLEARANCE]),
  ];
  const candidates = [
    ...[...new Set(columns)].map((x) => [a, b].map(({ y }) => ({ x, y }))),
    ...[...new Set(rows)].map((y) => [a, b].map(({ x }) => ({ x, y }))),
  ].map((lane) => {
    const points = [start, a, ...lane, b, end].filter(
      (point, index, all) => index === 0 || measureSegment([all[index - 1], point]) > 0.01,
    );
    return { points, cost: computeCost(points, obstacles) };
  });
  return candidates.reduce((best, candidate) => (candidate.cost < best.cost - 0.01 ? candidate : best)).points;
}

/** Returns the edge that is nearest to `point`, if it is within `maxDistance`. */
export function findNearestEdge(
  edges: readonly DiagramEdge[],
  point: Point,
  maxDistance: number,
): DiagramEdge | undefined {
  const getGap = (value: number, a: number, b: number): number =>
    Math.max(Math.min(a, b) - value, value - Math.max(a, b), 0);
  const getDistance = (a: Point, b: Point): number => {
    const [dx, dy] = [getGap(point.x, a.x, b.x), getGap(point.y, a.y, b.y)];
    return Math.sqrt(dx * dx + dy * dy);
  };
  const distances = edges.map(({ points }) => Math.min(...listSegments(points).map(([a, b]) => getDistance(a, b))));
  return edges[distances.indexOf(Math.min(maxDistance, ...distances))];
}
