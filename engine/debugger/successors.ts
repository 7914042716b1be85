/** The statement that follows each wait, so that a waiting process can show its next step. */
import type { Block, Statement } from '../ir/nodes.ts';
import type { CheckedModel, Span } from '../ir/model.ts';
import { hasTrait } from '../ir/statement-traits.ts';
import { listChildBlocks } from '../ir/traversal.ts';

/** Null is the end of the process. */
export interface Successor {
  readonly completed: Span | null;
  readonly failed: Span | null;
  /** True for a `use`, whose hold follows the grant. */
  readonly holdsNext: boolean;
}

/** Returns the blocks nested in `node`, each with the successor of its last statement. */
function listInnerBlocks(node: Statement, after: Span | null): [Block, Span | null][] {
  if (node.kind === 'while' && !node.condition) return [[node.body, node.body[0]?.span ?? node.span]];
  return listChildBlocks(node).map((block) => [block, hasTrait(node, 'loops') ? node.span : after]);
}

/**
 * Keyed by the wait's text offset. A wait that ends a procedure with several callers has no unique successor and is
 * omitted.
 */
export function findSuccessors(model: CheckedModel): Map<number, Successor> {
  const successors = new Map<number, Successor>();
  const ambiguous = new Set<number>();
  const visitBlock = (block: Block, afterBlock: Span | null): void =>
    block.forEach((node, i) => {
      const completed = block[i + 1]?.span ?? afterBlock;
      const failed = ('otherwise' in node && node.otherwise?.[0]?.span) || completed;
      const known = successors.get(node.span.from);
      if (known && known.completed?.from !== completed?.from) ambiguous.add(node.span.from);
      successors.set(node.span.from, { completed, failed, holdsNext: node.kind === 'use' });
      for (const [inner, after] of listInnerBlocks(node, completed)) visitBlock(inner, after);
    });
  for (const { body } of model.processTypes) visitBlock(body, null);
  for (const from of ambiguous) successors.delete(from);
  return successors;
}
