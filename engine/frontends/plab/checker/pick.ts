/** `pick(weights)`: a random index, with a probability proportional to its weight. */
import { findParameterError } from '../../../base/random/parameters.ts';
import { LIMITS } from '../../../ir/limits.ts';
import type { Expression } from '../../../ir/nodes.ts';
import { listIrNodes } from '../../../ir/traversal.ts';
import type { Expr, ExprOf } from '../syntax/tree.ts';
import type { CheckContext } from './check-context.ts';
import { recordEffect } from './effects.ts';
import { checkNumber } from './expressions.ts';
import { getNextDimensionSize, resolvePath, toValueExpression } from './paths.ts';
import { buildSizeExpression } from './ragged-arrays.ts';
import { abortIfInvalid, BOOL, convertToType, createLiteral, getLiteralNumber, NUMBER } from './types.ts';

/** A ragged row that is selected at run time is padded with zero weights. */
function checkWeights(context: CheckContext, node: Expr): Expression[] {
  const { checker } = context;
  if (node.kind === 'array' && node.items.length > 0) return node.items.map((item) => checkNumber(context, item));
  const array = node.kind === 'each' ? undefined : resolvePath(context, node);
  const isVector =
    array?.kind === 'cells' &&
    array.of.table === 'variables' &&
    array.of.shape().dimensions.length === array.subscripts.length + 1;
  if (!isVector) return checker.fail('weights-expected', node, { text: checker.excerpt(node) });
  // The subscripts that select the row are evaluated again for each weight.
  if (listIrNodes(array.subscripts).some(({ kind }) => kind === 'draw')) checker.fail('draw-picks-row', node);
  const [span, length] = [checker.span(node), getNextDimensionSize(array) ?? 0];
  checker.addExpandedSize(node, length);
  const size = buildSizeExpression(array, length, span);
  return Array.from({ length }, (_, i): Expression => {
    const index = createLiteral(i + 1, span);
    const cell = toValueExpression(context, { ...array, subscripts: [...array.subscripts, index] }, node);
    const weight = convertToType(checker, cell, NUMBER);
    if (size.kind === 'literal') return weight;
    const condition: Expression = { kind: 'binary', operator: '<=', left: index, right: size, type: BOOL, span };
    return { kind: 'conditional', condition, then: weight, otherwise: createLiteral(0, span), type: NUMBER, span };
  });
}

export function checkPick(context: CheckContext, call: ExprOf<'call'>): Expression {
  const { checker } = context;
  const weights = checkWeights(context, call.args.items[0]);
  recordEffect(context, 'draw', call);
  abortIfInvalid(weights);
  const span = checker.span(call);
  const stream = checker.streams.getStreamIndex(context.declaration, call);
  const draw = { kind: 'draw', stream, type: NUMBER, span } as const;
  const constants = weights.flatMap((weight) => getLiteralNumber(weight) ?? []);
  const isConstant = constants.length === weights.length;
  const error = isConstant ? findParameterError('pick', constants) : null;
  if (error && !context.isGuarded) checker.fail('bad-draw', call, { ...error.params, fault: error.code });
  if (isConstant && !error) {
    // Normalizing here saves summing the weights in each draw.
    const total = constants.reduce((sum, weight) => sum + weight);
    const args = constants.flatMap((weight, i) => [createLiteral(i + 1, span), createLiteral(weight / total, span)]);
    return { ...draw, distribution: 'discrete', args };
  }
  if (weights.length > LIMITS.variableWeights)
    checker.fail('too-many-weights', call, { limit: LIMITS.variableWeights });
  return { ...draw, distribution: 'pick', args: weights };
}
