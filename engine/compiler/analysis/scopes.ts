import type { Expression, Statement } from '../../ir/nodes.ts';
import type { CheckedModel, Scope } from '../../ir/model.ts';
import { listIrNodes } from '../../ir/traversal.ts';

export type Node = Expression | Statement;

/** All IR nodes of a model, grouped by scope. */
export type NodesByScope = ReadonlyMap<Scope, readonly Node[]>;

export function groupNodesByScope(model: CheckedModel): NodesByScope {
  const { variables, levels, resources, starts, stopConditions, outputs } = model;
  const owners = [...model.functions, ...model.processTypes, ...model.sources, ...model.transitions];
  return new Map<Scope, Node[]>([
    [model, listIrNodes([variables, levels, resources, starts, stopConditions, outputs])],
    ...owners.map((owner): [Scope, Node[]] => [owner, listIrNodes(owner)]),
  ]);
}

/** Returns the nodes of `expressions` and of the functions and levels that they reference, transitively. */
export function collectTransitiveNodes(model: CheckedModel, expressions: readonly (Expression | null)[]): Node[] {
  const nodes = listIrNodes(expressions);
  const visited = new Set<Expression>();
  for (const node of nodes) {
    const callee =
      node.kind === 'call' ? model.functions[node.index] : node.kind === 'level' ? model.levels[node.index] : null;
    if (!callee || visited.has(callee.value)) continue;
    visited.add(callee.value);
    for (const calleeNode of listIrNodes(callee.value)) nodes.push(calleeNode);
  }
  return nodes;
}
