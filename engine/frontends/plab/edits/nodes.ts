/** Generic traversal of the syntax tree, independent of node kinds. */
import type { Declaration, Range, StatementSyntax, SyntaxTree } from '../syntax/tree.ts';
import { containsRange } from './edit.ts';

function collectNodes(value: unknown, predicate: (node: Range) => boolean, found: Range[]): Range[] {
  if (typeof value !== 'object' || value === null) return found;
  if ('from' in value && 'to' in value) {
    if (!predicate(value as Range)) return found;
    found.push(value as Range);
  }
  for (const child of Object.values(value)) collectNodes(child, predicate, found);
  return found;
}

export const isLine = (node: Range): node is Declaration | StatementSyntax => 'broken' in node;

/** In pre-order. */
export const listAllNodes = (root: object): Range[] => collectNodes(root, () => true, []);

/** Returns the nodes that contain `range`, outermost first. */
export const findEnclosingNodes = (root: object, range: Range): Range[] =>
  collectNodes(root, (node) => containsRange(node, range), []);

/** If `range` has a syntax error, the parser may have matched its braces incorrectly. */
export function hasSyntaxError({ diagnostics }: SyntaxTree, range: Range): boolean {
  return diagnostics.some(({ span }) => span !== null && span.from >= range.from && span.from <= range.to);
}
