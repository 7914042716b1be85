/** The names in scope at a text offset, derived from the syntax alone so that it works for a model with errors. */
import type { Declaration, Expr, Name, Range, StatementSyntax, SyntaxTree } from '../syntax/tree.ts';
import { createEmptyRange } from './edit.ts';
import { listAllNodes, isLine, findEnclosingNodes } from './nodes.ts';

export interface LocalName {
  readonly name: string;
  readonly holdsProcess: boolean;
}

export interface Scope {
  /** The top-level declarations and those of the enclosing segment. */
  readonly declarations: readonly Declaration[];
  /** The innermost first. */
  readonly locals: readonly LocalName[];
  /** The enclosing declarations and statements, outermost first. */
  readonly ancestors: readonly (Declaration | StatementSyntax)[];
}

interface Typed {
  readonly name: Name;
  readonly type: { readonly value: { readonly name: Name } } | null;
}

export function isProcessValued({ type }: Typed, value?: Expr): boolean {
  if (type) return !['number', 'bool'].includes(type.value.name.text.toLowerCase());
  if (value?.kind === 'member') return ['first', 'last', 'next', 'prev', 'nextev'].includes(value.property.text);
  return value?.kind === 'new' || value?.kind === 'start' || value?.kind === 'self';
}

/** The name of the `as` clause of a request, if it precedes `offset`. */
function listMemberIndex(step: StatementSyntax, offset: number): LocalName[] {
  return 'as' in step && step.as && step.as.to < offset ? [{ name: step.as.value.text, holdsProcess: false }] : [];
}

function listDeclaredLocals(node: Range, offset: number): LocalName[] {
  if ('items' in node && Array.isArray(node.items)) {
    const lets = (node.items as StatementSyntax[])
      .filter((step) => step.kind === 'let')
      .filter((step) => step.to < offset);
    return [
      ...lets.map((step) => ({ name: step.name.text, holdsProcess: isProcessValued(step, step.value) })),
      ...(node.items as StatementSyntax[]).flatMap((step) =>
        step.kind === 'seize' || step.kind === 'use' ? listMemberIndex(step, offset) : [],
      ),
    ];
  }
  if (!isLine(node)) return [];
  if (node.kind === 'for' && offset > node.body.from) {
    return [{ name: node.variable.text, holdsProcess: node.over.kind !== 'range' }];
  }
  const parameters = 'parameters' in node ? (node.parameters?.items ?? []) : [];
  return parameters.map((parameter) => ({ name: parameter.name.text, holdsProcess: isProcessValued(parameter) }));
}

export function getScopeAt(tree: SyntaxTree, offset: number): Scope {
  const nodes = findEnclosingNodes(tree.declarations, createEmptyRange(offset));
  const ancestors = nodes.filter(isLine);
  const parts = ancestors.flatMap((node) => (node.kind === 'segment' ? node.body.items : []));
  const locals = nodes.flatMap((node) => listDeclaredLocals(node, offset)).reverse();
  return { declarations: [...parts, ...tree.declarations], locals, ancestors };
}

/** Returns a case-insensitive predicate for whether a name occurs in `tree`. */
export function createNameUsageTest(tree: SyntaxTree): (name: string) => boolean {
  const taken = new Set(
    listAllNodes(tree.declarations).map((node) => ('text' in node ? String(node.text).toLowerCase() : '')),
  );
  return (name) => taken.has(name.toLowerCase());
}

/** Returns `base`, with the smallest numeric suffix needed to make it unique in `tree`, ignoring case. */
export function generateUniqueName(tree: SyntaxTree, base: string): string {
  const isTaken = createNameUsageTest(tree);
  let name = base;
  for (let number = 2; isTaken(name); number++) name = `${base}${number}`;
  return name;
}
