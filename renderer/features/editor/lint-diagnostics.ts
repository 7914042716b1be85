import type { Diagnostic as Mark } from '@codemirror/lint';
import { formatDiagnosticMessage, describeFix } from '../../../engine/base/diagnostic.ts';
import type { ModelDocument } from '../document/document.svelte.ts';
import { t } from '../../platform/locale.svelte.ts';

/** Converts the model's diagnostics and their fixes to CodeMirror's format. Called after each edit. */
export function toLintDiagnostics(model: ModelDocument): Mark[] {
  return model.displayedDiagnostics.map((diagnostic) => ({
    from: diagnostic.span?.from ?? 0,
    to: diagnostic.span?.to ?? 0,
    severity: diagnostic.severity,
    message: formatDiagnosticMessage(diagnostic, t),
    actions: diagnostic.fixes.map((fix) => ({
      name: describeFix(fix, t),
      apply(view) {
        model.apply(fix.edits);
        view.focus();
      },
    })),
  }));
}
