/** Names that are defined only in an `else` block or a transition. They are not reserved: a model may declare them. */
import type { WaitOutcome } from '../../../ir/nodes.ts';
import type { Entity } from './entities.ts';
import type { CheckContext } from './check-context.ts';
import type { Word } from './lookup.ts';
import type { ResolvedPath } from './paths.ts';
import { BOOL, NUMBER } from './types.ts';
import { OUTCOMES } from '../builtins.ts';

function findOutcome(word: string): WaitOutcome | undefined {
  return OUTCOMES.find((outcome) => outcome.toLowerCase() === word);
}

export function resolveContextualName(context: CheckContext, node: Word): ResolvedPath | undefined {
  const inTransition = context.runsIn === 'transition' || context.runsIn === 'unknown';
  if (!inTransition && !context.hasRemaining) return undefined;
  const word = node.text.toLowerCase();
  const span = context.checker.span(node);
  if (word === 'token' && inTransition) return { kind: 'token' };
  if (word === 'remaining' && context.hasRemaining)
    return { kind: 'value', value: { kind: 'remaining', type: NUMBER, span } };
  const is = context.inElse && findOutcome(word);
  return is ? { kind: 'value', value: { kind: 'outcome', is, type: BOOL, span } } : undefined;
}

/**
 * An outcome name is shadowed in any letter case (`counter Refused`); other names only by an exact match (`process
 * Token` does not shadow `token`).
 */
export function hasContextualShadowing({ checker }: CheckContext, { definition }: Entity, node: Word): boolean {
  const word = node.text.toLowerCase();
  const hides = definition.name.text === node.text || findOutcome(word) !== undefined;
  if (hides && word === 'remaining') checker.reporter.warning('hides-built-in', node, { name: node.text });
  return hides;
}

export function rejectMisplacedName({ checker }: CheckContext, node: Word): void {
  const word = node.text.toLowerCase();
  if (word === 'token') checker.fail('token-outside-transition', node);
  if (word === 'remaining' || findOutcome(word)) checker.fail('only-in-else', node, { name: node.text });
}
