/** Commands of the text view. */
import { formatDiagnosticMessage } from '../../../engine/base/diagnostic.ts';
import { getFrontend } from '../../../engine/frontends/registry.ts';
import type { Occurrence } from '../../../engine/frontends/plab/symbols.ts';
import type { ModelDocument } from '../document/document.svelte.ts';
import { t } from '../../platform/locale.svelte.ts';
import { showToast } from '../../platform/toasts.svelte.ts';

/** Returns the name at the cursor. If there is none, shows a hint. */
export function findNameAtCursor(model: ModelDocument): Occurrence | undefined {
  const occurrence = model.checked.symbols.at(model.state.selection.main.head);
  if (!occurrence) showToast(t('editor:noName'));
  return occurrence;
}

export function revealDefinition(model: ModelDocument, name = findNameAtCursor(model)): void {
  if (name) model.reveal(name.definition.name, { inText: true });
}

export function formatText(model: ModelDocument): void {
  const { edits, diagnostics } = getFrontend(model.language).format(model.text);
  const [syntaxError] = diagnostics;
  if (!syntaxError) return model.apply(edits);
  if (syntaxError.span) model.reveal(syntaxError.span, { inText: true });
  showToast(t('editor:cannotFormat', { reason: formatDiagnosticMessage(syntaxError, t) }));
}

/** Applies the first fix on the cursor's line. */
export function applyFixAtCursor(model: ModelDocument): void {
  const { number } = model.state.doc.lineAt(model.state.selection.main.head);
  const [fix] = model.diagnostics.filter(({ span }) => span?.line === number).flatMap(({ fixes }) => fixes);
  if (fix) model.apply(fix.edits);
  else showToast(t('editor:noFix'));
}
