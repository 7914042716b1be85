import type { Message, MessageParams, Translate } from './i18n/message.ts';
import type { Span } from './span.ts';

/** The shape of a CodeMirror change. The edits of one list all refer to the text before any of them. */
export interface TextEdit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** A one-click repair. Its label is `fixes:<code>`. */
export interface Fix extends Message {
  readonly edits: readonly TextEdit[];
}

/** An error or warning found before the run. Its text, `diagnostics:<code>`, gives the cause and then the fix. */
export interface Diagnostic extends Message {
  readonly severity: 'error' | 'warning';
  /** Null if the diagnostic has no source location, as with an override or the file's encoding. */
  readonly span: Span | null;
  readonly fixes: readonly Fix[];
}

export function formatDiagnosticMessage({ code, params }: Message, translate: Translate): string {
  return translate(`diagnostics:${code}`, params);
}

export function describeFix({ code, params }: Fix, translate: Translate): string {
  return translate(`fixes:${code}`, params);
}

/** Creates an error with no source location. */
export function createGlobalDiagnostic(code: string, params: MessageParams = {}): Diagnostic {
  return { code, params, severity: 'error', span: null, fixes: [] };
}

/** The edits must not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let copiedLength = 0;
  for (const { from, to, insert } of edits.toSorted((a, b) => a.from - b.from)) {
    result += text.slice(copiedLength, from) + insert;
    copiedLength = to;
  }
  return result + text.slice(copiedLength);
}
