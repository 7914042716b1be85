import { UserError } from '../../engine/base/user-error.ts';
import type { Diagnostic } from '../../engine/base/diagnostic.ts';
import type { CheckedModel, Overrides } from '../../engine/ir/model.ts';
import type { ModelSource } from '../../engine/frontends/languages.ts';
import { checkSource } from '../../engine/frontends/registry.ts';

/** Returns the checked model and its warnings, or throws a `UserError` with the diagnostics. */
export function checkModelOrThrow(
  source: ModelSource,
  overrides?: Overrides,
): { model: CheckedModel; warnings: readonly Diagnostic[] } {
  const { model, diagnostics } = checkSource(source, overrides);
  if (model) return { model, warnings: diagnostics };
  // It is a usage error if the model is valid without `overrides`.
  throw UserError.fromDiagnostics(diagnostics, diagnostics[0].span === null && checkSource(source).model !== null);
}
