import type { BinaryOperator, Expression } from '../../../ir/nodes.ts';
import type { ValueType } from '../../../ir/model.ts';
import { createReplacementFix } from '../reporter.ts';
import type { Expr, ExprOf } from '../syntax/tree.ts';
import { foldConstants } from './constants.ts';
import { makeDraw } from './draws.ts';
import { checkCondition, checkExpression, checkNumber, checkWithRecovery } from './expressions.ts';
import { toGuardedContext, type CheckContext } from './check-context.ts';
import { BOOL, findCommonType, convertToType, abortIfInvalid, NUMBER } from './types.ts';

export function checkUnary(context: CheckContext, node: ExprOf<'unary'>): Expression {
  const span = context.checker.span(node);
  const operand = (node.operator === 'not' ? checkCondition : checkNumber)(context, node.operand);
  if (node.operator === '+') return operand;
  return foldConstants({ kind: node.operator === 'not' ? 'not' : 'negate', operand, type: operand.type, span }, [
    operand,
  ]);
}

const ORDERINGS: ReadonlySet<string> = new Set(['<', '<=', '>', '>=']);
const ARITHMETIC: ReadonlySet<string> = new Set(['+', '-', '*', '/', '%', '^']);

function isOrdering(node: Expr): node is ExprOf<'binary'> {
  return node.kind === 'binary' && ORDERINGS.has(node.operator);
}

function checkOperands(
  context: CheckContext,
  operator: BinaryOperator,
  node: ExprOf<'binary'>,
  left: Expression,
): Expression[] {
  const convertLeft = (type: ValueType): Expression =>
    checkWithRecovery(context, node.left, () => convertToType(context.checker, left, type));
  if (operator === 'and' || operator === 'or')
    return [convertLeft(BOOL), checkCondition(toGuardedContext(context), node.right)];
  if (operator !== '==' && operator !== '!=') return [convertLeft(NUMBER), checkNumber(context, node.right)];
  const operands = [left, checkExpression(context, node.right)];
  findCommonType(context.checker, operands);
  return operands;
}

/** Reports `a < b < c` and `10 +- 5`, which parse but do not have their mathematical meaning. */
function reportOperatorMisuse({ checker }: CheckContext, node: ExprOf<'binary'>): void {
  const { left, right } = node;
  const { text } = checker.reporter;
  if (isOrdering(node) && isOrdering(left)) {
    const fix = createReplacementFix({ from: left.to, to: left.to }, ` and ${text.slice(left.right.from, left.to)}`);
    checker.fail('chained-comparison', node, {}, [fix]);
  }
  const signs = { from: right.from - 1, to: right.from + 1 };
  if (node.operator === '+' && /^\+[-−–]$/.test(text.slice(signs.from, signs.to))) {
    checker.reporter.warning('plus-minus', signs, {}, [createReplacementFix(signs, '±')]);
  }
}

type Link = ExprOf<'binary'> & { readonly operator: BinaryOperator };

const isLink = (node: Expr): node is Link => node.kind === 'binary' && node.operator !== '±';

function checkLink(context: CheckContext, node: Link, checkedLeft: Expression): Expression {
  const { operator } = node;
  reportOperatorMisuse(context, node);
  const [left, right] = checkOperands(context, operator, node, checkedLeft);
  const type = ARITHMETIC.has(operator) ? NUMBER : BOOL;
  return foldConstants({ kind: 'binary', operator, left, right, type, span: context.checker.span(node) }, [
    left,
    right,
  ]);
}

/** Checks a chain such as `a + b + c` iteratively, so that a long chain does not overflow the stack. */
export function checkBinary(context: CheckContext, node: ExprOf<'binary'>): Expression {
  if (!isLink(node)) return makeDraw(context, node, 'spread', [node.left, node.right]);
  const links: Link[] = [];
  let first: Expr = node;
  for (; isLink(first); first = first.left) links.push(first);
  return context.checker.withChainDepth(node, links.length - 1, () =>
    links.reduceRight(
      (left, link) => checkWithRecovery(context, link, () => checkLink(context, link, left)),
      checkExpression(context, first),
    ),
  );
}

export function checkConditional(context: CheckContext, node: ExprOf<'conditional'>): Expression {
  const test = checkCondition(context, node.condition);
  const [then, otherwise] = [node.then, node.otherwise].map((branch) =>
    checkExpression(toGuardedContext(context), branch),
  );
  abortIfInvalid([test]);
  const type = findCommonType(context.checker, [then, otherwise]);
  const span = context.checker.span(node);
  const selectedBranch = test.kind === 'literal' && (test.value ? then : otherwise);
  if (selectedBranch && selectedBranch.kind === 'literal') return { ...selectedBranch, type, span };
  return { kind: 'conditional', condition: test, then, otherwise, type, span };
}
