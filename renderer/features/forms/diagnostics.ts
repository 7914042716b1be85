import { formatDiagnosticMessage, type Diagnostic } from '../../../engine/base/diagnostic.ts';
import { containsRange } from '../../../engine/frontends/plab/edits/edit.ts';
import type { Range } from '../../../engine/frontends/plab/syntax/tree.ts';
import { t } from '../../platform/locale.svelte.ts';
import { openModel } from '../document/document.svelte.ts';
import { editing } from './editing.svelte.ts';
import { formatDiagnosticInForm } from './wording.ts';

/** Returns the diagnostics whose span is contained in one of `ranges`, such as a field's. */
export function filterDiagnosticsWithin(diagnostics: readonly Diagnostic[], ranges: readonly Range[]): Diagnostic[] {
  return diagnostics.filter(({ span }) => span && ranges.some((range) => containsRange(range, span)));
}

/** Returns the diagnostics whose span starts in the range, such as a step's heading. */
export function filterDiagnosticsStartingIn(diagnostics: readonly Diagnostic[], { from, to }: Range): Diagnostic[] {
  return diagnostics.filter(({ span }) => span && from <= span.from && span.from <= to);
}

/** An unfilled field is displayed as incomplete, not as an error. */
export const isDisplayedAsError = ({ severity, code }: Diagnostic): boolean =>
  severity === 'error' && code !== 'unfilled';

export function formatFormDiagnostic(diagnostic: Diagnostic): string {
  return editing.isTextTabSelected
    ? formatDiagnosticMessage(diagnostic, t)
    : formatDiagnosticInForm(diagnostic, openModel.source, t);
}
