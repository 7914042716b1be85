/** Chooses the edges of a GPSS graph that point backwards. */
import type { Graph } from './graph.ts';

/**
 * Returns a rank for each node id, such that an edge leads to a lower rank only if it jumps back in the text and closes
 * a cycle. A depth-first search would instead put a segment after any other segment that jumps into it.
 */
export function rankByBlockOrder({ nodes, edges }: Graph): Map<string, number> {
  const successors = new Map(nodes.map(({ id }) => [id, [] as string[]]));
  const positions = Object.fromEntries(nodes.map(({ id, blocks }) => [id, blocks.at(0) ?? NaN]));
  const isReachable = (from: string, to: string): boolean => {
    const reached = new Set([from]);
    for (const id of reached) for (const next of successors.get(id) ?? []) reached.add(next);
    return reached.has(to);
  };
  // A node without a block, such as a connector, has no position, and its edges count as forward.
  const jumps = edges
    .map((edge) => ({ ...edge, distance: Math.max(0, positions[edge.source] - positions[edge.target] || 0) }))
    .sort((a, b) => a.distance - b.distance);
  for (const { source, target } of jumps) if (!isReachable(target, source)) successors.get(source)?.push(target);

  const ranks = new Map<string, number>();
  const assignRank = (id: string): void => {
    if (ranks.has(id)) return;
    successors.get(id)?.forEach(assignRank);
    ranks.set(id, nodes.length - ranks.size);
  };
  for (const { id } of nodes.toReversed()) assignRank(id);
  return ranks;
}
