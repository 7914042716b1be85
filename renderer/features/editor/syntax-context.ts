/** Syntax tree queries about a position in the text. */
import type { SyntaxNode } from '@lezer/common';

export function isInBlock(node: SyntaxNode | null): boolean {
  for (; node; node = node.parent) if (node.name === 'Block' || node.name === 'Arms') return true;
  return false;
}
