/** Removing net declarations, with the arcs and links that would be left dangling. */
import { removeItem } from '../../edits/blocks.ts';
import { createListRemoval, createRemoval, type Edit } from '../../edits/edit.ts';
import type { ArcSyntax, Declaration, DeclarationOf, Expr } from '../../syntax/tree.ts';
import { listDeclarationsOfKind, type NetScope, type NetScopes } from '../scopes.ts';
import type { Connection } from '../sheet.ts';
import { clearShapePosition } from './positions.ts';

/** Removals of adjacent items can overlap on a separator. */
function mergeRemovals(removals: readonly Edit[]): Edit[] {
  const result: Edit[] = [];
  for (const edit of removals.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (!last || edit.from >= last.to) result.push(edit);
    else if (edit.to > last.to) result[result.length - 1] = { ...edit, from: last.from };
  }
  return result;
}

export function removeArcs(
  text: string,
  { inputs, outputs }: DeclarationOf<'transition'>,
  shouldRemove: (arc: ArcSyntax) => boolean,
): Edit[] {
  return [inputs, outputs].flatMap((list) => {
    if (!list?.value.some(shouldRemove)) return [];
    const arcs = list.value;
    const firstKept = arcs.findIndex((arc) => !shouldRemove(arc));
    if (firstKept < 0) return [createRemoval(text, list)];
    const leading = firstKept > 0 ? [{ from: arcs[0].from, to: arcs[firstKept].from, insert: '' }] : [];
    return [
      ...leading,
      ...arcs.flatMap((arc, i) => (i > firstKept && shouldRemove(arc) ? [createListRemoval(text, arcs, i)] : [])),
    ];
  });
}

function removeDeclaration(text: string, { block }: NetScope, index: number): Edit[] {
  return [...removeItem(text, { block, index }), ...clearShapePosition(text, block.items[index])];
}

/**
 * Removing a segment removes its copies; removing a place or copy removes every arc and link that references it, on any
 * sheet.
 */
export function removeFromNet(scopes: NetScopes, removed: Declaration): Edit[] {
  const { text } = scopes.tree;
  const shouldRemove = (it: Declaration): boolean =>
    it === removed || (it.kind === 'attach' && scopes.getSegmentScope(it)?.segment === removed);
  const edits = scopes.all.flatMap((scope) => {
    const isDangling = (place: Expr): boolean => scopes.resolve(scope, place).some(shouldRemove);
    return scope.block.items.flatMap((item, index) => {
      const isDanglingLink = item.kind === 'link' && (isDangling(item.left) || isDangling(item.right));
      if (shouldRemove(item) || isDanglingLink) return removeDeclaration(text, scope, index);
      return item.kind === 'transition' && !item.broken ? removeArcs(text, item, ({ place }) => isDangling(place)) : [];
    });
  });
  return mergeRemovals(edits);
}

export function removeConnection(scopes: NetScopes, { source, target, syntax }: Connection): Edit[] {
  if ('kind' in syntax) return removeFromNet(scopes, syntax);
  const owner = [source, target].map(({ node }) => node.part).find((part) => part?.kind === 'transition');
  return owner && !owner.broken ? removeArcs(scopes.tree.text, owner, (arc) => arc === syntax) : [];
}

export function removeAttribute(scopes: NetScopes, declaration: DeclarationOf<'token'>, index: number): Edit[] {
  if (declaration.names.length === 1) return removeFromNet(scopes, declaration);
  return [createListRemoval(scopes.tree.text, declaration.names, index)];
}

export function clearShapePositions({ tree }: NetScopes, scope: NetScope): Edit[] {
  const parts = (['place', 'transition', 'attach'] as const).flatMap((kind) => listDeclarationsOfKind(scope, kind));
  return parts.flatMap((part) => clearShapePosition(tree.text, part));
}
