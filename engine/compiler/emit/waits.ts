/** Emits `hold` and `wait until`. */
import type { Block, Expression, StatementOf } from '../../ir/nodes.ts';
import { abi } from '../abi.ts';
import { type ConditionClassification, classifyCondition } from '../analysis/conditions.ts';
import { type Code, emitReturn, js } from '../code.ts';
import { type StatementContext, reserveColumns, emitSuspension } from './statement-context.ts';
import { emitExpression, emitFinite, emitTime } from './expressions.ts';
import { emitBlock } from './statements.ts';

/** Emits the branch after a wait: `otherwise` if the wait failed, or else the code from `emitCompletion`. */
export function emitElse(
  outer: StatementContext,
  otherwise: Block | null,
  emitCompletion: () => void = () => {},
): void {
  if (!otherwise) return emitCompletion();
  const emitOtherwise = (): void => {
    // A nested wait would overwrite the kernel's `outcome` and `remaining`, so the block uses copies.
    const [body, outcome, remaining] = reserveColumns(outer, 2);
    body.machine.write(js`${outcome} = ${abi.takeOutcome('p')};\n${remaining} = ${abi.remaining}[p];`);
    emitBlock({ ...body, inElse: true, outcome, remaining }, otherwise);
  };
  outer.machine.emitBranches([{ when: js`${abi.outcome}[p] !== 0`, emit: emitOtherwise }], emitCompletion);
}

export function emitHoldUntil(
  body: StatementContext,
  node: StatementOf<'hold' | 'use'>,
  time: Code,
  hasElse: boolean,
): void {
  body.machine.write(js`${abi.time}[p] = ${time};`);
  emitSuspension(
    body,
    node.span,
    hasElse ? js`if (${abi.startHold('p')}) return 0;` : emitReturn(abi.startHold('p')),
    hasElse,
  );
}

export function emitHold(body: StatementContext, node: StatementOf<'hold'>): void {
  emitHoldUntil(body, node, emitTime(body, node.value, node.until ? 'at' : 'delay'), node.otherwise !== null);
  emitElse(body, node.otherwise);
}

function emitTest(body: StatementContext, condition: Expression, classification: ConditionClassification): Code {
  if (body.unit.analysis.polledConditions.has(condition)) return emitExpression(body, condition);
  const context = { ...body, mode: 'watching' } as const;
  if (!('bound' in classification)) return emitExpression(context, condition);
  // A false guard gives NaN, which satisfies no relation.
  const value = classification.guards.reduceRight(
    (guarded, guard) => js`(${emitExpression(context, guard)} ? ${guarded} : NaN)`,
    emitExpression(context, classification.value),
  );
  return js`${abi.bound}[p] ${classification.kind} (${abi.test.value} = ${value})`;
}

export function emitWaitUntil(body: StatementContext, node: StatementOf<'waitUntil'>): void {
  const { unit, machine } = body;
  const { condition: expression, timeout, otherwise } = node;
  const classification = classifyCondition(unit.model, body.scope, unit.analysis.assignedAttributes, expression);
  const test = emitTest(body, expression, classification);
  const condition = unit.conditions.push({ test, kind: classification.kind, expression }) - 1;
  if ('bound' in classification) machine.write(js`${abi.bound}[p] = ${emitFinite(body, classification.bound)};`);
  if (timeout) machine.write(js`${abi.time}[p] = ${emitTime(body, timeout, 'delay')};\n${abi.scheduleTimeout('p')};`);
  emitSuspension(body, node.span, emitReturn(abi.enterConditionTable('p', condition)), otherwise !== null);
  emitElse(body, otherwise);
}
