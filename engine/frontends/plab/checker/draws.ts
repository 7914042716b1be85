/** Static checks of distribution parameters and `choose` probabilities. */
import { printNumber } from '../../../base/numbers/print.ts';
import { findParameterError, PROBABILITY_TOLERANCE } from '../../../base/random/parameters.ts';
import type { Distribution, Expression } from '../../../ir/nodes.ts';
import type { Expr, Range } from '../syntax/tree.ts';
import { recordEffect } from './effects.ts';
import { checkNumber } from './expressions.ts';
import type { CheckContext } from './check-context.ts';
import { BOOL, abortIfInvalid, NUMBER, getLiteralNumber } from './types.ts';

function isNumeral(node: Expr): boolean {
  return node.kind === 'number' || (node.kind === 'unary' && isNumeral(node.operand));
}

/**
 * Returns `values` as numbers if all are constant and no enclosing condition can guard against a `param` value among
 * them.
 */
function getUnguardedConstants(
  context: CheckContext,
  nodes: readonly Expr[],
  values: readonly Expression[],
): number[] | undefined {
  const numbers = values.flatMap((value) => getLiteralNumber(value) ?? []);
  return numbers.length === values.length && (!context.isGuarded || nodes.every(isNumeral)) ? numbers : undefined;
}

export function makeDraw(
  context: CheckContext,
  node: Range,
  distribution: Distribution,
  nodes: readonly Expr[],
): Expression {
  const { checker } = context;
  const args = nodes.map((arg) => checkNumber(context, arg));
  recordEffect(context, 'draw', node);
  abortIfInvalid(args);
  const numbers = getUnguardedConstants(context, nodes, args);
  const fault = numbers && findParameterError(distribution, numbers);
  if (fault) checker.fail('bad-draw', node, { ...fault.params, fault: fault.code });
  const stream = checker.streams.getStreamIndex(context.declaration, node);
  const type = distribution === 'chance' ? BOOL : NUMBER;
  return { kind: 'draw', distribution, args, stream, type, span: checker.span(node) };
}

export function checkProbabilities(
  context: CheckContext,
  choose: Range,
  nodes: readonly Expr[],
  hasElse: boolean,
): Expression[] {
  const { reporter } = context.checker;
  const values = nodes.map((node) => checkNumber(context, node));
  const numbers = getUnguardedConstants(context, nodes, values);
  if (!numbers) return values;
  const invalidIndex = numbers.findIndex((p) => p < 0 || p > 1);
  const total = numbers.reduce((sum, p) => sum + p, 0);
  if (invalidIndex >= 0) {
    reporter.error('not-a-probability', nodes[invalidIndex], { value: printNumber(numbers[invalidIndex]) });
  } else if (total > 1 + PROBABILITY_TOLERANCE || (!hasElse && total < 1 - PROBABILITY_TOLERANCE)) {
    reporter.error('probabilities', choose, { total: printNumber(total) });
  }
  return values;
}
