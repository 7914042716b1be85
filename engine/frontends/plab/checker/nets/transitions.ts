/** Transitions, and the rules on how they may be connected. */
import type { Arc, Transition } from '../../../../ir/model.ts';

import type { ArcSyntax, DeclarationOf } from '../../syntax/tree.ts';
import { SELECTING_SIDES, type TransitionType } from '../../../../ir/transition-types.ts';
import { evaluateConstant } from '../constants.ts';
import {
  declareSymbol,
  createCheckContext,
  getQualifiedName,
  type DeclarationContext,
} from '../declaration-context.ts';
import { checkCondition, checkOptionalNumber } from '../expressions.ts';
import type { CheckContext } from '../check-context.ts';
import { reportDraftError } from '../lookup.ts';
import { evaluatePriorityOverride } from '../overrides.ts';
import { tryCheck } from '../state.ts';
import { checkBlock } from '../statements.ts';
import { resolvePlace } from './places.ts';
import { resolveTransitionType } from '../../nets/transition-type.ts';

type Node = DeclarationOf<'transition'>;
type Side = 'inputs' | 'outputs';

function checkType({ checker }: CheckContext, node: Node): TransitionType {
  const letter = node.type?.value ?? node.name;
  if (node.type && letter.draft) reportDraftError(checker, letter);
  return resolveTransitionType(node) ?? checker.fail('unknown-transition-type', letter, { name: letter.text });
}

function connectArc({ checker, declaration }: CheckContext, arc: ArcSyntax, place: number, side: Side): void {
  const { net } = checker;
  const users = side === 'inputs' ? net.consumers : net.producers;
  const other = users.get(place);
  users.set(place, other ?? declaration);
  if (other === undefined || (side === 'outputs' && net.queues.has(place))) return;
  const params = { name: checker.excerpt(arc.place), first: other, second: declaration };
  checker.reporter.error(side === 'inputs' ? 'second-consumer' : 'second-producer', arc.place, params);
}

function checkArcs(context: CheckContext, node: Node, side: Side, type: TransitionType | undefined): Arc[] {
  const { checker } = context;
  return (node[side]?.value ?? []).flatMap((arc) => {
    if (arc.control && type && !SELECTING_SIDES[type].includes(side))
      checker.reporter.error('control-without-choice', arc.control, { type });
    const declared = resolvePlace(context, arc.place);
    const control = arc.control && checkCondition(context, arc.control.value);
    if (declared === undefined) return [];
    const { place } = checker.net.declared[declared];
    connectArc(context, arc, place, side);
    return [{ place, control }];
  });
}

function checkTransition(context: CheckContext, node: Node): Transition {
  const { checker } = context;
  const type = tryCheck(() => checkType(context, node));
  if (type === 'I' && (node.inputs?.value.length !== 2 || node.outputs?.value.length !== 2)) {
    checker.reporter.error('interrupt-arcs', node.type ?? node.name);
  }
  const written = checkOptionalNumber(context, node.priority);
  const priority = tryCheck(() => evaluatePriorityOverride(context, node.name)) ?? written;
  return {
    name: context.declaration,
    span: checker.span(node.name),
    locals: context.locals,
    type: type ?? 'T',
    inputs: checkArcs(context, node, 'inputs', type),
    outputs: checkArcs(context, node, 'outputs', type),
    delay: checkOptionalNumber(context, node.delay),
    body: node.body ? checkBlock({ ...context, hasRemaining: type === 'I' }, node.body) : [],
    priority: priority ? Number(evaluateConstant(checker, priority)) : 0,
  };
}

export function declareTransition(scope: DeclarationContext, node: Node): void {
  const { checker } = scope;
  const [name, index] = [getQualifiedName(scope, node.name), checker.allocateIndex('transitions')];
  declareSymbol(scope, node.name, 'transition', { kind: 'transition', index, name });
  checker.overridable.push(`${name}.priority`);
  scope.deferred.code.push(() => {
    checker.model.transitions[index] = checkTransition(
      { ...createCheckContext(scope, node.name), locals: [], runsIn: 'transition' },
      node,
    );
  });
}
