/**
 * Emits the controls, delays and bodies of transitions. Transitions that differ only in numeric literals, such as the
 * instances of a segment, share their code.
 */
import { FIRING_STEP } from '../../kernel/codes.ts';
import type { Transition } from '../../ir/model.ts';
import { abi } from '../abi.ts';
import { type Code, emitReturn, joinLines, js } from '../code.ts';
import { createStatementContext } from './statement-context.ts';
import { type ExpressionContext, createExpressionContext } from './context.ts';
import { emitExpression, emitTime } from './expressions.ts';
import { emitFiring } from './firing.ts';
import { StateMachineBuilder } from './state-machine.ts';
import { defineDispatcher } from './code-deduplication.ts';
import { emitBlock } from './statements.ts';
import type { CompilationUnit } from './compilation-unit.ts';

function emitControls(context: ExpressionContext, { inputs, outputs }: Transition): Code {
  const cases = [...inputs, ...outputs].flatMap(({ control }, arc) =>
    control ? [js`if (arc === ${arc}) return ${emitExpression(context, control)};`] : [],
  );
  return joinLines([...cases, 'return true;']);
}

function emitTransitionBody(context: ExpressionContext, { body }: Transition): Code {
  if (body.length === 0) return js``;
  const machine = new StateMachineBuilder();
  const first = machine.createLabel();
  machine.defineLabel(first);
  emitBlock(
    createStatementContext(context, { machine, canWait: false, pauses: false, leave: () => emitReturn() }),
    body,
  );
  machine.write(emitReturn());
  return js`let pc = ${first};\n${machine.buildSwitch()}`;
}

/** Also emits the resume point at which a transition fires. */
export function emitTransitions(unit: CompilationUnit): {
  controlFunction: string;
  delayFunction: string;
  bodyFunction: string;
} {
  const createTransitionContext = (
    transition: Transition,
    overrides: Partial<ExpressionContext> = {},
  ): ExpressionContext =>
    createExpressionContext(unit, transition, { hasToken: true, remaining: js`${abi.remaining}[p]`, ...overrides });
  const defineTransitionDispatcher = (
    parameters: readonly string[],
    emitTransition: (transition: Transition, index: number) => Code,
  ): string => defineDispatcher(unit, parameters, unit.model.transitions.map(emitTransition));
  const transform = defineTransitionDispatcher(['p', 'token'], (transition) =>
    emitTransitionBody(createTransitionContext(transition), transition),
  );
  const fire = defineTransitionDispatcher(['p'], (transition, index) => emitFiring(unit, transition, index, transform));
  unit.machine.defineLabel(FIRING_STEP);
  unit.machine.write(emitReturn(js`${fire}(p - 1, p)`));
  return {
    controlFunction: defineTransitionDispatcher(['p', 'token', 'arc'], (transition) =>
      emitControls(createTransitionContext(transition, { mode: 'control' }), transition),
    ),
    delayFunction: defineTransitionDispatcher(
      ['p', 'token'],
      (transition) =>
        js`${abi.time}[p] = ${transition.delay ? emitTime(createTransitionContext(transition), transition.delay, 'delay') : abi.clock.now};`,
    ),
    bodyFunction: transform,
  };
}
