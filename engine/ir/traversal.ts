import type { Block, Expression, Statement } from './nodes.ts';

function visitNodes(value: unknown, onNode: (node: Expression | Statement) => void): void {
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
    for (const element of value) visitNodes(element, onNode);
    return;
  }
  if ('kind' in value && 'span' in value) onNode(value as Expression | Statement);
  for (const key in value) {
    if (key !== 'span' && key !== 'type') visitNodes((value as Record<string, unknown>)[key], onNode);
  }
}

/** Returns every statement and expression under `root` in pre-order. Calls are not followed. */
export function listIrNodes(root: Block | object | null): (Expression | Statement)[] {
  const nodes: (Expression | Statement)[] = [];
  visitNodes(root, (node) => nodes.push(node));
  return nodes;
}

/** Returns the blocks directly inside `statement`. For a loop or a procedure, that is its body. */
export function listChildBlocks(statement: Statement): Block[] {
  if ('body' in statement) return [statement.body];
  if (statement.kind === 'if') return [statement.then, statement.otherwise];
  const arms = statement.kind === 'choose' ? statement.arms.map(({ body }) => body) : [];
  return 'otherwise' in statement && statement.otherwise ? [...arms, statement.otherwise] : arms;
}
