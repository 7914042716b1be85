/** Converts expression syntax to checked expressions. An error yields an invalid value, and checking continues. */
import type { Expression } from '../../../ir/nodes.ts';
import type { ValueType } from '../../../ir/model.ts';
import type { Clause, Expr } from '../syntax/tree.ts';
import { checkCall } from './calls.ts';
import { evaluateConstantInteger } from './constants.ts';
import { recordEffect } from './effects.ts';
import type { CheckContext } from './check-context.ts';
import { reportDraftError } from './lookup.ts';
import { checkBinary, checkConditional, checkUnary } from './operators.ts';
import { resolvePath, VALUE_KEYWORDS, toValueExpression } from './paths.ts';
import { tryCheck, abortCheck } from './state.ts';
import {
  ANY_PROCESS,
  BOOL,
  convertToType,
  createInvalidExpression,
  createLiteral,
  NUMBER,
  getLiteralNumber,
} from './types.ts';

function buildExpression(context: CheckContext, node: Expr): Expression {
  const { checker } = context;
  const span = checker.span(node);
  switch (node.kind) {
    case 'number':
      return Number.isFinite(node.value) ? createLiteral(node.value, span) : checker.fail('number-too-large', node);
    case 'boolean':
      return createLiteral(node.value, span);
    case 'none':
      return createLiteral(null, span);
    case 'time':
      recordEffect(context, 'clock', node);
      return { kind: 'time', type: NUMBER, span };
    case 'self':
      if (context.runsIn === 'unknown') abortCheck();
      recordEffect(context, 'self', node);
      return context.forbiddenEffects.self
        ? abortCheck()
        : { kind: 'self', type: { kind: 'process', of: context.processType }, span };
    case 'group':
      return checkExpression(context, node.inner);
    case 'name':
    case 'member':
    case 'index':
      return toValueExpression(context, resolvePath(context, node, VALUE_KEYWORDS), node);
    case 'unary':
      return checkUnary(context, node);
    case 'binary':
      return checkBinary(context, node);
    case 'conditional':
      return checkConditional(context, node);
    case 'call':
      return checkCall(context, node);
    case 'draft':
      return reportDraftError(checker, node);
    case 'string':
      return checker.fail('string-as-value', node);
    case 'array':
      return checker.fail('local-array', node);
    case 'invalid':
      return abortCheck();
    default:
      return checker.fail('misplaced', node, { text: checker.excerpt(node) });
  }
}

/** Returns the result of `callback`, or an invalid value if it aborts. */
export function checkWithRecovery(context: CheckContext, node: Expr, callback: () => Expression): Expression {
  return (
    tryCheck(() => context.checker.withNesting(node, callback)) ?? createInvalidExpression(context.checker.span(node))
  );
}

export function checkExpression(context: CheckContext, node: Expr): Expression {
  return checkWithRecovery(context, node, () => buildExpression(context, node));
}

export function checkTypedExpression(context: CheckContext, node: Expr, type: ValueType): Expression {
  return checkWithRecovery(context, node, () => convertToType(context.checker, buildExpression(context, node), type));
}

export function checkNumber(context: CheckContext, node: Expr): Expression {
  return checkTypedExpression(context, node, NUMBER);
}

export function checkCondition(context: CheckContext, node: Expr): Expression {
  return checkTypedExpression(context, node, BOOL);
}

export function checkProcessValue(context: CheckContext, node: Expr): Expression {
  return checkTypedExpression(context, node, ANY_PROCESS);
}

export function checkOptionalNumber(context: CheckContext, clause: Clause | null): Expression | null {
  return clause && checkNumber(context, clause.value);
}

/** Reports an error if `value` is an unguarded constant that is not an integer of at least `minimum`. */
export function validateCount(context: CheckContext, value: Expression, minimum: number): Expression {
  if (getLiteralNumber(value) !== undefined && !context.isGuarded)
    tryCheck(() => evaluateConstantInteger(context.checker, value, minimum));
  return value;
}

export function checkOptionalCount(context: CheckContext, clause: Clause | null, minimum: number): Expression | null {
  return clause && validateCount(context, checkNumber(context, clause.value), minimum);
}
