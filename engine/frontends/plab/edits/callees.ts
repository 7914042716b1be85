import type { Range, SyntaxTree } from '../syntax/tree.ts';
import { addDeclaration, type FormKind } from './declarations.ts';
import { getSourceText, type Edit } from './edit.ts';
import { findEnclosingNodes } from './nodes.ts';
import { generateUniqueName } from './scope.ts';

/** Declares the unknown name at `range`. A called name gets a parameter for each argument of that call. */
export function declareUnknownName(tree: SyntaxTree, kind: FormKind, range: Range): Edit[] {
  const name = getSourceText(tree.text, range);
  const nodes: (Range & { args?: { items: readonly Range[] } | null })[] = findEnclosingNodes(tree.declarations, range);
  const args = nodes.findLast((node) => 'args' in node)?.args?.items ?? [];
  const parameters = args.map((_, index) => generateUniqueName(tree, `x${index + 1}`)).join(', ');
  return addDeclaration(tree, kind, name).map((edit) => ({
    ...edit,
    insert: edit.insert.replace(`${name}()`, `${name}(${parameters})`),
  }));
}
