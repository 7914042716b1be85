/** Help on GPSS statements, operands and SNAs: a panel that follows the cursor, and hover tooltips. */
import type { EditorState } from '@codemirror/state';
import { hoverTooltip, showPanel, type Panel } from '@codemirror/view';
import { findOperandIndex, readLineFields } from '../../../../engine/frontends/gpss/syntax/line-fields.ts';
import { parseGpssText } from '../../../../engine/frontends/gpss/syntax/parse.ts';
import type { VerbSignature } from '../../../../engine/frontends/gpss/vocabulary.ts';
import { Reporter } from '../../../../engine/frontends/plab/reporter.ts';
import { t } from '../../../platform/locale.svelte.ts';
import { createHelpElement } from '../hover.ts';
import { findAttributeCode } from './language.ts';
import { formatStatementForm, getOperandHelpKey, getOperandLetter } from './signatures.ts';

function createElement(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function createOperandList(verb: string, signature: VerbSignature, activeIndex: number): HTMLElement {
  const createItem = (term: string, description: string, isActive = false): HTMLElement =>
    createElement('li', isActive ? 'cm-active-operand' : '', createElement('b', 'mono', term), ' ', description);
  const operands = signature.operands.map(({ keywords }, index) => {
    const description = t(getOperandHelpKey(verb, signature, index));
    const suffix = keywords.length > 0 ? ` (${keywords.join(', ')})` : '';
    return createItem(getOperandLetter(index), description + suffix, index === activeIndex);
  });
  const operators = signature.operators.length > 0 ? [createItem('O', signature.operators.join(', '))] : [];
  return createElement('ul', 'cm-operands', ...operators, ...operands);
}

export function createStatementHelp(verb: string, signature: VerbSignature, activeIndex = -1): HTMLElement {
  const form = createElement('b', 'mono', formatStatementForm(verb, signature));
  const summary = createElement('div', '', form, ' — ', t(`gpss:verb.${verb}`));
  return createElement('div', 'cm-help', summary, createOperandList(verb, signature, activeIndex));
}

/** RETURN is both a block and a PLUS statement. */
function isInProcedure(state: EditorState, offset: number): boolean {
  return parseGpssText(new Reporter(state.doc.toString())).procedures.some(
    ({ from, to }) => from <= offset && offset <= to,
  );
}

function createHelpAt(state: EditorState, offset: number): HTMLElement | undefined {
  const { text, from } = state.doc.lineAt(offset);
  const fields = readLineFields(text);
  const { verb, signature } = fields;
  if (!verb || !signature || (verb.text === 'RETURN' && isInProcedure(state, offset))) return undefined;
  return createStatementHelp(verb.text, signature, findOperandIndex(text, fields, offset - from));
}

export const statementHelpPanel = showPanel.of((view): Panel => {
  const dom = createElement('section', 'cm-statement-help');
  Object.assign(dom, { ariaLabel: t('gpss:help.label'), tabIndex: 0 });
  const renderHelp = (state: EditorState): void =>
    dom.replaceChildren(
      createHelpAt(state, state.selection.main.head) ?? createElement('p', 'cm-help muted', t('gpss:help.hint')),
    );
  renderHelp(view.state);
  return {
    dom,
    update: ({ docChanged, selectionSet, state }) => void ((docChanged || selectionSet) && renderHelp(state)),
  };
});

export const helpTooltip = hoverTooltip(({ state }, offset) => {
  const range = state.wordAt(offset);
  const line = state.doc.lineAt(offset);
  const { label, verb, commentFrom } = readLineFields(line.text);
  if (!range || range.from - line.from >= commentFrom || range.from - line.from === label?.from) return null;
  // `wordAt` treats `$` as a separator.
  const isEntityName = state.sliceDoc(range.from - 1, range.from) === '$';
  const code = findAttributeCode(
    state.sliceDoc(range.from, range.to).toUpperCase(),
    state.sliceDoc(range.to, range.to + 1),
  );
  const dom =
    range.from - line.from === verb?.from
      ? createHelpAt(state, range.from)
      : code && !isEntityName && createHelpElement({ form: code, about: `gpss:attribute.${code}` });
  return dom ? { pos: range.from, end: range.to, above: true, create: () => ({ dom }) } : null;
});
