import { history, isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import {
  Compartment,
  EditorState,
  Transaction,
  type ChangeDesc,
  type Extension,
  type TransactionSpec,
} from '@codemirror/state';
import { checkModelText } from '../../../engine/frontends/plab/check.ts';
import type { Diagnostic, TextEdit } from '../../../engine/base/diagnostic.ts';
import { parseModelText } from '../../../engine/frontends/plab/syntax/parse.ts';
import type { Range } from '../../../engine/frontends/plab/syntax/tree.ts';
import { createSource, DEFAULT_MODEL_LANGUAGE } from '../../../engine/frontends/languages.ts';
import { checkSource } from '../../../engine/frontends/registry.ts';
import type { Overrides } from '../../../engine/ir/model.ts';
import { NEW_MODEL } from './template.ts';

const undoHistory = new Compartment();
const viewExtensions = new Compartment();
const excludeFromHistory = Transaction.addToHistory.of(false);

/** Lets a keystroke be painted before the model is checked; too short to be noticed. */
const CHECK_DELAY_MS = 50;

function mapDiagnostic(diagnostic: Diagnostic, changes: ChangeDesc): Diagnostic {
  const { span } = diagnostic;
  return {
    ...diagnostic,
    span: span && { ...span, from: changes.mapPos(span.from, -1), to: changes.mapPos(span.to, 1) },
  };
}

/** A model's text, with the one undo history that the forms, the text view and the net drawing share. */
export class ModelDocument {
  /** Changes only through `dispatch`. */
  state = $state.raw(EditorState.create({ extensions: [undoHistory.of(history()), viewExtensions.of([])] }));
  /** The latest request to reveal a range. Each is a new object, so that a repeated request triggers effects again. */
  revealRequest = $state.raw<(Range & { readonly inText: boolean }) | null>(null);
  /** Replaced each time a model is opened. */
  identity = $state(Symbol());
  language = $state(DEFAULT_MODEL_LANGUAGE);
  /** The replication count and seed of a GPSS model, which its text cannot state. Empty for `plab`. */
  overrides = $state.raw<Pick<Overrides, 'replications' | 'seed'>>({});
  #lineEnding = $state('\n');
  #listeners: ((transaction: Transaction) => void)[] = [];

  /** Diagnostics from before the latest keystrokes, with their spans mapped through the changes. */
  #staleDiagnostics = $state.raw<readonly Diagnostic[] | null>(null);

  readonly #doc = $derived(this.state.doc);
  /** Has LF line endings. All offsets in edits and diagnostics refer to this text. */
  readonly text = $derived(this.#doc.toString());
  /** The text to save, with its original line endings. */
  readonly fileText = $derived(this.text.replaceAll('\n', this.#lineEnding));
  readonly source = $derived(createSource(this.text, this.language));
  /** `syntax` and `checked` serve the forms and the editor of `plab`, and are evaluated only when read. */
  readonly syntax = $derived(parseModelText(this.text));
  readonly checked = $derived(checkModelText(this.text));
  readonly #plainCheckResult = $derived(this.language === 'plab' ? this.checked : checkSource(this.source));
  /** True for a GPSS model whose only error is the missing START. `model` and `diagnostics` then assume `START 1`. */
  readonly needsStartCount = $derived(
    this.#plainCheckResult.diagnostics.some(({ code }) => code === 'gpss-missing-start'),
  );
  readonly #checkResult = $derived(
    this.needsStartCount ? checkSource(this.source, { start: 1 }) : this.#plainCheckResult,
  );
  /** Null while there is an error. */
  readonly model = $derived(this.#checkResult.model);
  readonly diagnostics = $derived(this.#checkResult.diagnostics);
  /**
   * Diagnostics for the editors. They lag a keystroke by `CHECK_DELAY_MS`, so that typing does not wait for the check
   * of a long model.
   */
  readonly displayedDiagnostics = $derived(this.#staleDiagnostics ?? this.diagnostics);
  readonly canUndo = $derived(undoDepth(this.state) > 0);
  readonly canRedo = $derived(redoDepth(this.state) > 0);

  constructor(text = NEW_MODEL) {
    this.open(text);
  }

  readonly dispatch = (transaction: Transaction): void => {
    if (transaction.docChanged) this.#deferCheck(transaction);
    this.state = transaction.state;
    for (const listener of this.#listeners) listener(transaction);
  };

  /** Calls `listener` after each transaction, until the returned function is called. */
  subscribe(listener: (transaction: Transaction) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** Lets a text view put its extensions into the shared state. */
  configure(extensions: Extension): void {
    this.#update({ effects: viewExtensions.reconfigure(extensions) });
  }

  /** Loads `text` as another model and clears the undo history. */
  open(text: string, language = DEFAULT_MODEL_LANGUAGE): void {
    this.language = language;
    this.overrides = {};
    this.#lineEnding = text.includes('\r\n') ? '\r\n' : '\n';
    this.revealRequest = null;
    this.identity = Symbol();
    this.#update({
      ...this.#createReplacement(text),
      effects: undoHistory.reconfigure([]),
      annotations: excludeFromHistory,
    });
    this.#update({ effects: undoHistory.reconfigure(history()) });
  }

  /** Replaces the whole text, as one step that can be undone. */
  replace(text: string): void {
    this.#update({ ...this.#createReplacement(text), annotations: isolateHistory.of('full') });
  }

  /** Applies `edits` as one undo step. With `typing`, adjacent edits in quick succession merge into one step. */
  apply(edits: readonly TextEdit[], { typing = false } = {}): void {
    if (edits.length === 0) return;
    this.#update({
      changes: edits,
      ...(typing ? { userEvent: 'input.type' } : { annotations: isolateHistory.of('full') }),
    });
  }

  undo(): void {
    undo(this);
  }

  redo(): void {
    redo(this);
  }

  /** Reveals `range`: the text view selects it, and the forms expand the step or declaration that contains it. */
  reveal(range: Range, { inText = false } = {}): void {
    const [from, to] = [range.from, range.to].map((offset) => Math.min(offset, this.#doc.length));
    this.#update({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.revealRequest = { from, to, inText };
  }

  /** Synchronizes the text view's cursor with the forms. */
  scrollTo(offset: number): void {
    this.#update({ selection: { anchor: offset }, scrollIntoView: true });
  }

  #deferCheck(transaction: Transaction): void {
    const isTyped = transaction.isUserEvent('input') || transaction.isUserEvent('delete');
    if (isTyped && !this.#staleDiagnostics) setTimeout(() => (this.#staleDiagnostics = null), CHECK_DELAY_MS);
    this.#staleDiagnostics = isTyped
      ? this.displayedDiagnostics.map((diagnostic) => mapDiagnostic(diagnostic, transaction.changes))
      : null;
  }

  #createReplacement(text: string): TransactionSpec {
    return { changes: { from: 0, to: this.state.doc.length, insert: text }, selection: { anchor: 0 } };
  }

  #update(spec: TransactionSpec): void {
    this.dispatch(this.state.update(spec));
  }
}

/** The model that the window has open. */
export const openModel = new ModelDocument();
