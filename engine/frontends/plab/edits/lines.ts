/** Finds the declaration or statement at an offset, together with its position in its block. */
import type { Declaration, StatementSyntax, SyntaxTree } from '../syntax/tree.ts';
import { getFileBlock, type Position } from './blocks.ts';
import { buildOutline, type StepRow } from './outline.ts';

export type LocatedLine =
  | { readonly node: Declaration; readonly position: Position; readonly row: null }
  | { readonly node: StatementSyntax; readonly position: Position; readonly row: StepRow };

/** Returns the innermost statement that contains `offset`, or else the top-level declaration. */
export function findLineAt(tree: SyntaxTree, offset: number): LocatedLine | null {
  const index = tree.declarations.findIndex(({ from, to }) => from <= offset && offset < to);
  if (index < 0) return null;
  const node = tree.declarations[index];
  const hasSteps = node.kind === 'process' || node.kind === 'procedure' || node.kind === 'source';
  const row = (hasSteps ? buildOutline(node.body) : [])
    .filter((candidate) => candidate.kind === 'step')
    .findLast(({ step }) => step.from <= offset && offset < step.to);
  return row
    ? { node: row.step, position: row.position, row }
    : { node, position: { block: getFileBlock(tree), index }, row: null };
}
