import {
  closeCompletion,
  selectedCompletion,
  snippetCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorView } from '@codemirror/view';
import { BUILTINS, hasPairArguments, OUTCOMES } from '../../../engine/frontends/plab/builtins.ts';
import { checkModelText } from '../../../engine/frontends/plab/check.ts';
import { VALUE_KEYWORDS } from '../../../engine/frontends/plab/checker/paths.ts';
import {
  listClauseKeywords,
  DECLARATION_FORMS,
  STATEMENT_FORMS,
} from '../../../engine/frontends/plab/syntax/keywords.ts';
import type { ModelDocument } from '../document/document.svelte.ts';
import { t } from '../../platform/locale.svelte.ts';
import { explainKeyword } from './explanations.ts';
import { createHelpElement } from './hover.ts';
import { isInBlock } from './syntax-context.ts';

const WORD_PREFIX = /[\p{L}_][\p{L}\d_'’]*$/u;

function completeKeywords(inBlock: boolean): Completion[] {
  return [...(inBlock ? STATEMENT_FORMS : DECLARATION_FORMS).keys()].map((label) => {
    const explanation = explainKeyword(label, inBlock);
    return { label, info: explanation && (() => createHelpElement(explanation)) };
  });
}

function completeBuiltins(): Completion[] {
  return Object.entries(BUILTINS).map(([label, parameters]) => {
    const fields = parameters.map((name) => `\${${name}}`).join(hasPairArguments(label) ? ': ' : ', ');
    const detail = `(${parameters.join(', ')})`;
    return snippetCompletion(`${label}(${fields})`, { label, detail, info: t(`builtins:${label}`), boost: -1 });
  });
}

function completeValues(): Completion[] {
  return [...VALUE_KEYWORDS, 'remaining', ...OUTCOMES].map((label) => ({ label, boost: -2 }));
}

/** Excludes the name being typed, whose only definition is at `from`. */
function completeNames({ checked }: ModelDocument, from: number): Completion[] {
  const definitions = checked.symbols
    .listVisibleDefinitions(from)
    .filter(({ name }) => name.from !== from && name.text && !name.draft);
  return definitions.map(({ name, kind }) => ({ label: name.text, detail: t(`editor:kind.${kind}`), boost: 1 }));
}

/** `p.x` alone on a line is not a statement, so it is checked as the assignment `p.x = 0`. */
function completeMembers({ checked, text }: ModelDocument, from: number, to: number): Completion[] {
  const getMembers =
    checked.symbols.members.get(from) ??
    checkModelText(`${text.slice(0, to)} = 0${text.slice(to)}`).symbols.members.get(from);
  return (getMembers?.() ?? []).map((label) => ({ label }));
}

/** Matches where a new name is being declared; no completions apply there. */
const DECLARATION_PREFIX =
  /^\s*(let|for|param|table|var|counter|level|tally|resource|list|function|procedure|process|source|output|token|place|transition|segment)\s+$|\bas\s+$/i;

function listCompletions(model: ModelDocument, context: CompletionContext, from: number): Completion[] {
  const line = context.state.doc.lineAt(from);
  const statement = /[^{};]*$/.exec(line.text.slice(Math.max(0, from - line.from - 500), from - line.from))?.[0] ?? '';
  const inBlock = isInBlock(syntaxTree(context.state).resolveInner(from, 0));
  if (/(?<!\.)\.$/.test(statement)) return completeMembers(model, from, context.pos);
  if (DECLARATION_PREFIX.test(statement)) return [];
  if (/^\s*([\d.]+\s*:\s*|else\s*:\s*)?$/.test(statement))
    return [...completeKeywords(inBlock), ...(inBlock ? completeNames(model, from) : [])];
  const form = (inBlock ? STATEMENT_FORMS : DECLARATION_FORMS).get(
    /\w*/.exec(statement.trimStart())?.[0].toLowerCase() ?? '',
  );
  const clauses = [...listClauseKeywords(form ?? ''), 'and', 'or', 'not', 'then'].map((label) => ({ label }));
  return [...completeNames(model, from), ...clauses, ...completeBuiltins(), ...completeValues()];
}

/** Closes the list if the typed word equals the selected completion, so that Enter inserts a newline. */
export function closeIfComplete(view: EditorView): false {
  const { state } = view;
  const { head } = state.selection.main;
  const typed = WORD_PREFIX.exec(state.sliceDoc(Math.max(0, head - 100), head))?.[0];
  if (typed && typed === selectedCompletion(state)?.label) closeCompletion(view);
  return false;
}

export function createCompletionSource(model: ModelDocument): (context: CompletionContext) => CompletionResult | null {
  return (context) => {
    const { name } = syntaxTree(context.state).resolveInner(context.pos, -1);
    const word = context.matchBefore(WORD_PREFIX);
    const isTriggered = word || context.explicit || context.matchBefore(/[\p{L}_\])]\d*\.$/u);
    if (!isTriggered || ['Comment', 'String', 'Number'].includes(name)) return null;
    const from = word?.from ?? context.pos;
    return { from, options: listCompletions(model, context, from), validFor: /^[\p{L}\d_'’]*$/u };
  };
}
