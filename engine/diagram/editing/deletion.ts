/** The text edit that deletes a symbol of a scheme. */
import { applyEdits, type TextEdit } from '../../base/diagnostic.ts';
import { removeItem } from '../../frontends/plab/edits/blocks.ts';
import { containsRange } from '../../frontends/plab/edits/edit.ts';
import { findLineAt } from '../../frontends/plab/edits/lines.ts';
import { isLine, listAllNodes } from '../../frontends/plab/edits/nodes.ts';
import { parseModelText } from '../../frontends/plab/syntax/parse.ts';
import type { Declaration, DeclarationOf, StatementSyntax, SyntaxTree } from '../../frontends/plab/syntax/tree.ts';
import { computeTextEdit } from './text-difference.ts';

type Line = Declaration | StatementSyntax;

/** Returns the lines of a station, or null if a request also names other resources. */
function listStationLines(
  tree: SyntaxTree,
  resource: DeclarationOf<'resource'>,
  lines: readonly Line[],
): Line[] | null {
  const name = resource.name.text;
  if (lines.some((line) => 'resource' in line && line.resource.kind !== 'name')) return null;
  const nodes = listAllNodes(tree.declarations);
  const releases = nodes
    .filter(isLine)
    .filter((line) => line.kind === 'release' && line.resource.kind === 'name' && line.resource.text === name);
  const removed = [...lines, ...releases];
  const isReferenced = nodes.some(
    (node) => 'text' in node && node.text === name && !removed.some((line) => containsRange(line, node)),
  );
  return isReferenced ? removed.filter((line) => line !== resource) : removed;
}

/**
 * Returns the lines to remove for the symbol whose lines start at `offsets`; none if only its form can delete it. A
 * resource that an expression still reads keeps its declaration.
 */
export function listDeletedLines(tree: SyntaxTree, offsets: readonly number[]): Line[] {
  const lines = offsets.flatMap((offset) => findLineAt(tree, offset) ?? []);
  const nodes = lines.map(({ node }) => node);
  const first = lines.at(0);
  if (!first || tree.diagnostics.length > 0) return [];
  if (first.node.kind === 'resource') return listStationLines(tree, first.node, nodes) ?? [];
  return first.row || first.node.kind === 'source' || first.node.kind === 'start' ? nodes : [];
}

export function deleteLines(tree: SyntaxTree, lines: readonly Line[]): TextEdit {
  const outermost = [...new Set(lines)].filter(
    (line) => !lines.some((other) => other !== line && containsRange(other, line)),
  );
  // Removals of adjacent items can overlap, so each is computed on the text that the later ones left.
  const { text } = outermost
    .toSorted((a, b) => b.from - a.from)
    .reduce((current, { from }) => {
      const line = findLineAt(current, from);
      return line ? parseModelText(applyEdits(current.text, removeItem(current.text, line.position))) : current;
    }, tree);
  return computeTextEdit(tree.text, text);
}
