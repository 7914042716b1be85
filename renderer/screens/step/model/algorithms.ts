import type { DeclarationOf, SyntaxTree } from '../../../../engine/frontends/plab/syntax/tree.ts';

/** Returns the declarations at whose statements a run can pause. */
export function listAlgorithms({ declarations }: SyntaxTree): DeclarationOf<'process' | 'source' | 'procedure'>[] {
  return declarations.filter(
    (declaration) =>
      declaration.kind === 'process' || declaration.kind === 'source' || declaration.kind === 'procedure',
  );
}
