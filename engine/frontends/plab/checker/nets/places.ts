/** Places, their links, and the attributes of tokens. */
import type { DeclarationOf, Expr } from '../../syntax/tree.ts';
import { evaluateConstantInteger } from '../constants.ts';
import {
  declareSymbol,
  createCheckContext,
  getQualifiedName,
  type DeclarationContext,
} from '../declaration-context.ts';
import { checkNumber } from '../expressions.ts';
import { defineSymbol, createRootContext, type CheckContext } from '../check-context.ts';
import { resolvePath } from '../paths.ts';
import { tryCheck } from '../state.ts';

export function declareTokenAttributes({ checker }: DeclarationContext, { names }: DeclarationOf<'token'>): void {
  for (const name of names) {
    const index = checker.model.tokenAttributes.push(name.text) - 1;
    // The visible range is empty: the name is valid only after `token.`.
    defineSymbol(
      { checker, names: checker.tokenAttributes },
      name,
      'tokenAttribute',
      { from: -1, to: -1 },
      { kind: 'tokenAttribute', index },
    );
  }
}

export function declarePlace(scope: DeclarationContext, node: DeclarationOf<'place'>): void {
  const { checker } = scope;
  const { net, model } = checker;
  const [name, span] = [getQualifiedName(scope, node.name), checker.span(node.name)];
  const declared = net.add(name, node.queue !== null);
  declareSymbol(scope, node.name, 'place', { kind: 'place', declared });
  scope.deferred.code.push(() => {
    const { place, aliases } = net.declared[declared];
    const initialTokenCount = node.tokens
      ? evaluateConstantInteger(checker, checkNumber(createCheckContext(scope, node.name), node.tokens.value), 0)
      : 0;
    const row = model.places.at(place) ?? { name, span, aliases, queue: net.queues.has(place), tokens: 0 };
    model.places[place] = { ...row, tokens: row.tokens + initialTokenCount };
    if (!row.queue && row.tokens + initialTokenCount > 1)
      checker.fail('too-many-tokens', node.tokens ?? node.name, { name });
  });
}

/** Returns the index in `net.declared`, or undefined after an error. */
export function resolvePlace(context: CheckContext, node: Expr): number | undefined {
  return tryCheck(() => {
    const resolved = resolvePath(context, node);
    return resolved.kind === 'place'
      ? resolved.declared
      : context.checker.fail('place-expected', node, { text: context.checker.excerpt(node) });
  });
}

export function declareLink(
  { checker, names, deferred: later }: DeclarationContext,
  node: DeclarationOf<'link'>,
): void {
  later.links.push(() => {
    const [left, right] = [node.left, node.right].map((end) =>
      resolvePlace(createRootContext(checker, names, ''), end),
    );
    if (left !== undefined && right !== undefined) checker.net.link(left, right);
  });
}
