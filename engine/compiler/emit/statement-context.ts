import type { Span } from '../../ir/model.ts';
import { abi } from '../abi.ts';
import { type Code, emitColumn, js } from '../code.ts';
import type { ExpressionContext } from './context.ts';
import type { StateMachineBuilder } from './state-machine.ts';

/**
 * The target label of `break`, `continue` or `return`, and the number of iterator snapshots that are still open there.
 */
export interface JumpTarget {
  readonly label: number;
  readonly snapshotCount: number;
}

/** The context of a statement in the body of a process, a source or a transition. */
export interface StatementContext extends ExpressionContext {
  readonly machine: StateMachineBuilder;
  readonly canWait: boolean;
  /** Whether a traced run pauses before each statement. */
  readonly pauses: boolean;
  /** Returns the code that ends the process, the source iteration or the transition body. */
  readonly leave: (lost: boolean) => Code;
  readonly inElse: boolean;
  readonly exits: Readonly<Partial<Record<'break' | 'continue' | 'return', JumpTarget>>>;
  /** The iterator snapshots of the enclosing loops over lists, outermost first. */
  readonly snapshots: readonly Code[];
  /** The index of the first column that neither a local nor an enclosing statement uses. */
  readonly freeColumn: number;
}

export function createStatementContext(
  context: ExpressionContext,
  options: Pick<StatementContext, 'machine' | 'canWait' | 'pauses' | 'leave'>,
): StatementContext {
  const freeColumn = context.scope.locals.length;
  context.unit.columnCount = Math.max(context.unit.columnCount, freeColumn);
  return { ...context, ...options, inElse: false, exits: {}, snapshots: [], freeColumn };
}

/**
 * Reserves `count` columns, whose values survive waits. Returns the context in which they are reserved, followed by
 * their lvalues.
 */
export function reserveColumns(body: StatementContext, count: number): [StatementContext, ...Code[]] {
  const freeColumn = body.freeColumn + count;
  body.unit.columnCount = Math.max(body.unit.columnCount, freeColumn);
  return [{ ...body, freeColumn }, ...Array.from({ length: count }, (_, i) => emitColumn(body.freeColumn + i))];
}

/** Emits `code`, which may end the activation, followed by the resume point of the next activation. */
export function emitSuspension(body: StatementContext, span: Span, code: Code, hasElse = false): void {
  const resumePoint = body.machine.createLabel();
  body.machine.write(js`${abi.step}[p] = ${resumePoint};`);
  body.machine.write(code);
  body.machine.defineLabel(resumePoint, { span, place: 'within', hasElse });
}
