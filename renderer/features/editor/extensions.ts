/** Extensions that the editable text view adds to the document's state. The undo history belongs to the document. */
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, foldGutter, indentOnInput } from '@codemirror/language';
import { lintGutter, nextDiagnostic, previousDiagnostic } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, Prec, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type KeyBinding,
} from '@codemirror/view';
import type english from '../../../resources/locales/en/editor.json';
import type { ModelDocument } from '../document/document.svelte.ts';
import { t } from '../../platform/locale.svelte.ts';
import { createModelAppearance } from './appearance.ts';
import { applyFixAtCursor, formatText, revealDefinition } from './commands.ts';
import { closeIfComplete, createCompletionSource } from './completion.ts';
import { createGpssExtensions } from './gpss/extensions.ts';
import { createHoverTooltip } from './hover.ts';

/** CodeMirror's built-in phrases, by translation key. */
const PHRASES: Record<keyof typeof english.phrase, string> = {
  find: 'Find',
  replaceWith: 'Replace',
  next: 'next',
  previous: 'previous',
  all: 'all',
  matchCase: 'match case',
  regexp: 'regexp',
  byWord: 'by word',
  replace: 'replace',
  replaceAll: 'replace all',
  close: 'close',
  goToLine: 'Go to line',
  go: 'go',
  completions: 'Completions',
  fold: 'Fold line',
  unfold: 'Unfold line',
  unfoldHere: 'unfold',
};

function createKeyBinding(key: string, action: () => void): KeyBinding {
  return {
    key,
    run() {
      action();
      return true;
    },
  };
}

function createKeymap(model: ModelDocument): Extension {
  return keymap.of([
    createKeyBinding('Shift-Alt-f', () => formatText(model)),
    createKeyBinding('Mod-.', () => applyFixAtCursor(model)),
    { key: 'F8', run: nextDiagnostic, shift: previousDiagnostic },
    { key: 'Tab', run: acceptCompletion },
    indentWithTab,
    ...closeBracketsKeymap,
    // Ctrl+Enter runs the model.
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...historyKeymap,
    ...searchKeymap,
  ]);
}

function createDefinitionClickHandler(model: ModelDocument): Extension {
  return EditorView.domEventHandlers({
    mousedown(event, view) {
      const name = (event.ctrlKey || event.metaKey) && model.checked.symbols.at(view.posAtCoords(event) ?? -1);
      if (name) revealDefinition(model, name);
      return Boolean(name);
    },
  });
}

function createPlabExtensions(model: ModelDocument, startRename: () => void): Extension {
  return [
    autocompletion({ override: [createCompletionSource(model)], icons: false }),
    createHoverTooltip(model),
    keymap.of([createKeyBinding('F2', startRename), createKeyBinding('F12', () => revealDefinition(model))]),
    createDefinitionClickHandler(model),
  ];
}

export function createEditorExtensions(model: ModelDocument, startRename: () => void): Extension {
  const phrases = Object.entries(PHRASES).map(([key, phrase]) => [phrase, t(`editor:phrase.${key}`)] as const);
  return [
    createModelAppearance(model.language),
    [
      lintGutter(),
      lineNumbers(),
      foldGutter(),
      highlightActiveLine(),
      highlightSpecialChars(),
      EditorView.lineWrapping,
    ],
    [indentOnInput(), bracketMatching(), closeBrackets(), search(), highlightSelectionMatches()],
    Prec.highest(keymap.of([{ key: 'Enter', run: closeIfComplete }])),
    model.language === 'gpss' ? createGpssExtensions() : createPlabExtensions(model, startRename),
    createKeymap(model),
    EditorState.phrases.of(Object.fromEntries(phrases)),
    EditorView.contentAttributes.of({ 'aria-label': t('editor:label'), tabindex: '0' }),
  ];
}
