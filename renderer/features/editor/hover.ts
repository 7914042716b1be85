import { syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { SyntaxNode } from '@lezer/common';
import type { ModelDocument } from '../document/document.svelte.ts';
import { t } from '../../platform/locale.svelte.ts';
import { explainBuiltin, explainKeyword, explainName, type Explanation } from './explanations.ts';
import { isInBlock } from './syntax-context.ts';

export function createHelpElement({ form, about }: Explanation): HTMLElement {
  const help = Object.assign(document.createElement('div'), { className: 'cm-help' });
  const code = Object.assign(document.createElement('span'), { className: 'mono', textContent: form });
  help.append(code, t(about));
  return help;
}

function explainNode({ text, checked }: ModelDocument, node: SyntaxNode): Explanation | undefined {
  const word = text.slice(node.from, node.to).toLowerCase();
  if (node.name === 'Name') {
    const definition = checked.symbols.occurrences.get(node.from)?.definition;
    return definition ? explainName(text, definition) : node.parent?.name === 'Call' ? explainBuiltin(word) : undefined;
  }
  if (node.name === 'TIME' || node.name === 'SELF') return { form: word, about: `forms:about.${word}` };
  if (!/^[A-Z]+$/.test(node.name)) return undefined;
  // A clause's keyword is explained by its statement.
  const owner = node.parent && /Clause|Flag|Arcs|Else/.test(node.parent.name) ? node.parent.parent : node.parent;
  const head = owner && /^\w*/.exec(text.slice(owner.from, owner.from + 12))?.[0].toLowerCase();
  return head && owner.name !== 'Conditional' ? explainKeyword(head, isInBlock(node)) : undefined;
}

export function createHoverTooltip(model: ModelDocument): Extension {
  return hoverTooltip((view, offset, side) => {
    const node = syntaxTree(view.state).resolveInner(offset, side);
    const explanation = explainNode(model, node);
    return explanation
      ? { pos: node.from, end: node.to, above: true, create: () => ({ dom: createHelpElement(explanation) }) }
      : null;
  });
}
