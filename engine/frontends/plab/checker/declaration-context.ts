/** The context in which a declaration is processed. */
import type { Definition, SymbolKind } from '../symbols.ts';
import type { Name, Range } from '../syntax/tree.ts';
import type { Binding } from './entities.ts';
import { defineSymbol, createRootContext, type CheckContext } from './check-context.ts';
import type { NameScope } from './names.ts';
import type { Checker } from './state.ts';

/** The global scope, or the scope of a segment instance. */
export interface DeclarationContext {
  readonly checker: Checker;
  readonly names: NameScope;
  /** The name prefix, such as `A.B.` for instance B inside instance A. */
  readonly path: string;
  /** The segments being instantiated, outermost first. */
  readonly segments: readonly Range[];
  /** Callbacks that run in source order once all names are declared; outputs run last. */
  readonly deferred: {
    readonly links: (() => void)[];
    readonly code: (() => void)[];
    readonly outputs: (() => void)[];
  };
}

export function getQualifiedName({ path }: DeclarationContext, name: Name): string {
  return path + name.text;
}

export function createCheckContext(scope: DeclarationContext, name: Name): CheckContext {
  return createRootContext(scope.checker, scope.names, getQualifiedName(scope, name));
}

export function declareSymbol<M extends Binding>(
  scope: DeclarationContext,
  name: Name,
  kind: SymbolKind,
  meaning: M,
): M & { readonly definition: Definition } {
  return defineSymbol(scope, name, kind, scope.segments.at(-1) ?? null, meaning);
}
