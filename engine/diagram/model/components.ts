import type { Graph } from './graph.ts';

/** Returns the connected components of `graph`, in the order of their first nodes. */
export function listComponents({ title, nodes, edges }: Graph): Graph[] {
  const neighbours = new Map<string, string[]>();
  for (const { source, target } of edges) {
    neighbours.getOrInsert(source, []).push(target);
    neighbours.getOrInsert(target, []).push(source);
  }
  const roots = new Map<string, string>();
  for (const { id: root } of nodes) {
    const reached = new Set(roots.has(root) ? [] : [root]);
    for (const id of reached) {
      roots.set(id, root);
      for (const neighbour of neighbours.get(id) ?? []) reached.add(neighbour);
    }
  }
  const edgesByRoot = Map.groupBy(edges, ({ source }) => roots.get(source));
  return [...Map.groupBy(nodes, ({ id }) => roots.get(id))].map(([root, members]) => ({
    title,
    nodes: members,
    edges: edgesByRoot.get(root) ?? [],
  }));
}

export function hasCycle({ nodes, edges }: Graph): boolean {
  const edgesBySource = Map.groupBy(edges, ({ source }) => source);
  const unsortedEdges = Map.groupBy(edges, ({ target }) => target);
  const sorted = nodes.flatMap(({ id }) => (unsortedEdges.has(id) ? [] : id));
  for (const id of sorted) {
    for (const { target } of edgesBySource.get(id) ?? []) {
      const remaining = unsortedEdges.get(target) ?? [];
      remaining.pop();
      if (remaining.length === 0) sorted.push(target);
    }
  }
  return sorted.length < nodes.length;
}
