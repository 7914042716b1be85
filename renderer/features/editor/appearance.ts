/** Editor styles, in the current theme's colours. */
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState, Prec, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { ModelLanguage } from '../../../engine/frontends/languages.ts';
import { gpssLanguage } from './gpss/language.ts';
import { modelLanguage } from './language.ts';

const highlightStyle = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: tags.literal, color: 'var(--warning)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.definition(tags.variableName), fontWeight: '700' },
  { tag: tags.function(tags.variableName), color: 'var(--good)' },
  { tag: tags.invalid, color: 'var(--danger)' },
]);

const popupStyle = {
  border: '1px solid var(--border)',
  background: 'var(--surface)',
  color: 'var(--text)',
  fontFamily: 'var(--font)',
};
const button = {
  border: '1px solid var(--border-strong)',
  borderRadius: 'var(--radius)',
  background: 'var(--surface)',
  color: 'var(--text)',
  fontSize: 'var(--text-s)',
};

const theme = EditorView.theme({
  '&': { height: '100%', background: 'var(--surface)', color: 'var(--text)', fontSize: 'var(--text-m)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', fontVariantLigatures: 'none', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--text)', outline: 'none' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'var(--sunken)' },
  '&.cm-focused .cm-matchingBracket, .cm-selectionMatch': { background: 'var(--accent-soft)' },
  '.cm-searchMatch, .cm-searchMatch.cm-searchMatch-selected': { background: 'var(--changed)' },
  '.cm-searchMatch-selected': { outline: '1px solid var(--warning)' },
  '.cm-foldPlaceholder': { border: 'none', background: 'var(--hover)', color: 'var(--muted)' },
  '.cm-tooltip': { ...popupStyle, maxWidth: '460px', borderRadius: 'var(--radius)', boxShadow: 'var(--shadow)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent-soft)', color: 'var(--text)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--font-mono)' },
  '.cm-completionDetail': { color: 'var(--muted)', fontFamily: 'var(--font)', fontStyle: 'normal' },
  '.cm-help': { display: 'grid', gap: 'var(--space-1)', padding: 'var(--space-2)' },
  '.cm-diagnostic': { padding: 'var(--space-2)' },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--danger)' },
  '.cm-diagnostic-warning': { borderLeftColor: 'var(--warning)' },
  '.cm-diagnosticText': { display: 'block' },
  '.cm-diagnosticAction': { ...button, margin: 'var(--space-1) var(--space-2) 0 0', padding: '2px var(--space-2)' },
  // The default z-index of 300 would cover the application's toasts.
  '.cm-panels': { ...popupStyle, borderWidth: '0', zIndex: '1' },
  '.cm-panels-bottom': { borderTop: '1px solid var(--border)' },
  '.cm-panel.cm-search label': { fontSize: 'var(--text-s)' },
  '.cm-panel.cm-search [name=close]': { color: 'var(--text)', fontSize: 'var(--text-l)' },
  '.cm-button, .cm-button:active, .cm-textfield': button,
});

/** GPSS text is aligned in columns of 8, as in the report's listing. A narrow view can override it. */
const gpssTabSize = Prec.low(EditorState.tabSize.of(8));

/** Highlighting and the theme: all that a read-only view of a model needs. */
export function createModelAppearance(language?: ModelLanguage): Extension {
  return [language === 'gpss' ? [gpssLanguage, gpssTabSize] : modelLanguage, syntaxHighlighting(highlightStyle), theme];
}
