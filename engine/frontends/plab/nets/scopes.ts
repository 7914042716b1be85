/** Name resolution for a net. Uses only the syntax tree, so that a net with errors can still be drawn. */
import { getFileBlock, type Block } from '../edits/blocks.ts';
import { createNameLookup } from '../../../ir/names.ts';
import type { Declaration, DeclarationOf, Expr, SyntaxTree } from '../syntax/tree.ts';

/** A declaration that has a shape on the drawing. */
export type Part = DeclarationOf<'place' | 'transition' | 'attach'>;

/** The model's top level, or the inside of a segment. */
export interface NetScope {
  readonly segment: DeclarationOf<'segment'> | null;
  readonly block: Block<Declaration>;
}

export function listDeclarationsOfKind<K extends Declaration['kind']>(
  { block }: NetScope,
  kind: K,
): DeclarationOf<K>[] {
  return block.items.filter((item): item is DeclarationOf<K> => item.kind === kind);
}

export function getPartName(part: Part): string {
  return part.kind === 'attach' ? (part.as?.value ?? part.segment).text : part.name.text;
}

/** `A.B.Inbox` as its three names; none if it is not a path. */
function parsePath(expression: Expr): string[] {
  if (expression.kind === 'name') return [expression.text];
  if (expression.kind !== 'member') return [];
  const start = parsePath(expression.object);
  return start.length > 0 ? [...start, expression.property.text] : [];
}

export class NetScopes {
  readonly tree: SyntaxTree;
  readonly top: NetScope;
  readonly segments: readonly NetScope[];
  readonly all: readonly NetScope[];
  readonly #findSegment: (name: string) => NetScope | undefined;
  readonly #findPart: ReadonlyMap<NetScope, (name: string) => Part | undefined>;

  constructor(tree: SyntaxTree) {
    this.tree = tree;
    this.top = { segment: null, block: getFileBlock(tree) };
    this.segments = listDeclarationsOfKind(this.top, 'segment').map((segment) => ({ segment, block: segment.body }));
    this.all = [this.top, ...this.segments];
    this.#findSegment = createNameLookup(this.segments, ({ segment }) => segment?.name.text ?? '');
    this.#findPart = new Map(
      this.all.map((scope) => [
        scope,
        createNameLookup<Part>(
          [...listDeclarationsOfKind(scope, 'place'), ...listDeclarationsOfKind(scope, 'attach')],
          getPartName,
        ),
      ]),
    );
  }

  /** Returns the scope of the segment that `attach` instantiates. */
  getSegmentScope(attach: DeclarationOf<'attach'>): NetScope | undefined {
    return this.#findSegment(attach.segment.text);
  }

  /** Returns the copies along the path `expression`, then its place; empty if the path does not end at a place. */
  resolve(scope: NetScope, expression: Expr): Part[] {
    const path = parsePath(expression);
    const chain: Part[] = [];
    let within: NetScope | undefined = path.length > 0 && this.#findPart.get(scope)?.(path[0]) ? scope : this.top;
    for (const name of path) {
      const part: Part | undefined = within && this.#findPart.get(within)?.(name);
      if (!part) return [];
      chain.push(part);
      within = part.kind === 'attach' ? this.getSegmentScope(part) : undefined;
    }
    return chain.at(-1)?.kind === 'place' ? chain : [];
  }
}

export const formatPartPath = (chain: readonly Part[]): string => chain.map(getPartName).join('.');
