import { listSegments } from './edge-routing.ts';
import type { DiagramEdge } from './graph.ts';

const isBetween = (value: number, a: number, b: number): boolean =>
  value > Math.min(a, b) + 1 && value < Math.max(a, b) - 1;

/** Counts the points at which a horizontal and a vertical segment of `edges` cross. A fork or a join is not one. */
export function countCrossings(edges: readonly DiagramEdge[]): number {
  const segments = edges.flatMap(({ points }) => listSegments(points));
  const points = segments.flatMap(([a, b]) =>
    segments.filter(([c, d]) => isBetween(c.x, a.x, b.x) && isBetween(a.y, c.y, d.y)).map(([c]) => `${c.x},${a.y}`),
  );
  return new Set(points).size;
}
