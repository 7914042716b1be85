import type { Expr } from './tree.ts';

/** Returns `i` and `j` of `a[i][j]` or `a[i, j]`. */
export function listSubscripts(node: Expr): Expr[] {
  return node.kind === 'index' ? [...listSubscripts(node.object), ...node.subscripts] : [];
}
