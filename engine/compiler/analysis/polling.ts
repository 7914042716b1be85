/** Selects the conditions that are cheaper to poll after every activation than to watch. */
import type { Expression } from '../../ir/nodes.ts';
import { listIrNodes } from '../../ir/traversal.ts';
import type { Node } from './scopes.ts';

/** Limit on the total size of a model's polled conditions. */
const MAX_POLLED_NODE_COUNT = 64;

/** Whether `node` has the same value for every process, evaluates in constant time, and cannot throw. */
export function isPollable(node: Node): boolean {
  if ('ref' in node) {
    const readsSelf = node.kind === 'resourceProperty' && node.property === 'unit';
    return node.kind !== 'tallyFigure' && !readsSelf && node.ref.subscripts.every(({ kind }) => kind === 'literal');
  }
  if (node.kind === 'binary') return !['/', '%', '^'].includes(node.operator);
  if (node.kind === 'math') return ['abs', 'min', 'max', 'floor', 'ceil', 'round'].includes(node.name);
  return ['literal', 'not', 'negate', 'conditional', 'processCount', 'placeCount', 'firings'].includes(node.kind);
}

export function selectPolledConditions(conditions: readonly Expression[]): Set<Expression> {
  const pollable = conditions.filter((condition) => listIrNodes(condition).every(isPollable));
  return new Set(listIrNodes(pollable).length <= MAX_POLLED_NODE_COUNT ? pollable : []);
}
