/** `+ - * /` on constant arrays, cell by cell. */
import { LINK_DEPTH } from '../../../ir/limits.ts';
import type { Expression } from '../../../ir/nodes.ts';
import type { Expr, ExprOf } from '../syntax/tree.ts';
import type { Values } from './array-values.ts';
import { evaluateConstantValues } from './arrays.ts';
import type { CheckContext } from './check-context.ts';
import { evaluateToLiteral } from './constants.ts';
import type { Entity } from './entities.ts';
import { createVisibilityPredicate } from './lookup.ts';
import { tryCheck } from './state.ts';
import { convertToType, NUMBER } from './types.ts';

export type Arithmetic = (ExprOf<'binary'> & { operator: '+' | '-' | '*' | '/' }) | ExprOf<'unary'>;

const isArithmetic = (node: Expr): node is Arithmetic =>
  (node.kind === 'binary' || node.kind === 'unary') && ['+', '-', '*', '/'].includes(node.operator);

/** Looks up a name or a qualified name without reporting errors. */
function findNamedEntity(context: CheckContext, node: Expr): Entity | undefined {
  if (node.kind === 'name') return context.names.find(node.text, createVisibilityPredicate(node)).at(0);
  if (node.kind !== 'member') return undefined;
  const owner = findNamedEntity(context, node.object);
  const members = owner?.kind === 'table' ? owner.columns : owner?.kind === 'copy' ? owner.parts : undefined;
  return members?.find(node.property.text, () => true).at(0);
}

/** Returns the dimension count of `node` if it is a constant array, and otherwise a number below 1. */
function getConstantRank(context: CheckContext, node: Expr): number {
  // A name evaluates its definition, so the recursion counts towards the nesting limit.
  const getChildRank = (child: Expr, levels = 1): number =>
    context.checker.withNesting(child, () => getConstantRank(context, child), levels);
  if (node.kind === 'array') return 1 + (node.items.length > 0 ? getChildRank(node.items[0]) : 0);
  if (node.kind === 'group') return getChildRank(node.inner);
  if (node.kind === 'index') return Math.max(0, getChildRank(node.object) - node.subscripts.length);
  if (isArithmetic(node)) {
    if (node.kind === 'unary') return getChildRank(node.operand);
    return Math.max(getChildRank(node.left, node.left.kind === 'binary' ? LINK_DEPTH : 1), getChildRank(node.right));
  }
  const entity = findNamedEntity(context, node);
  const value = entity?.kind === 'constant' ? tryCheck(entity.value) : undefined;
  return value?.kind === 'stored' ? value.shape().dimensions.length : 0;
}

export function isArrayArithmetic(context: CheckContext, node: Expr): node is Arithmetic {
  return isArithmetic(node) && getConstantRank(context, node) > 0;
}

const formatShape = ({ dimensions, rowLengths }: Values): string =>
  rowLengths ? rowLengths.map((lengths) => lengths.join('+')).join('×') : dimensions.join('×');

export function evaluateArrayArithmetic(context: CheckContext, node: Arithmetic): Values {
  const { checker } = context;
  const span = checker.span(node);
  const evaluateOperand = (operand: Expr): Values => {
    const values = checker.withNesting(operand, () => evaluateConstantValues(context, operand));
    checker.addExpandedSize(operand, values.cells.length);
    convertToType(checker, { ...values.cells[0], span: checker.span(operand) }, NUMBER);
    return values;
  };
  if (node.kind === 'unary') {
    const values = evaluateOperand(node.operand);
    const negateCell = (operand: Expression): Expression =>
      evaluateToLiteral(checker, { kind: 'negate', operand, type: NUMBER, span });
    return node.operator === '-' ? { ...values, cells: values.cells.map(negateCell) } : values;
  }
  const [left, right] = [evaluateOperand(node.left), evaluateOperand(node.right)];
  const [first, second = first] = [left, right].filter(({ dimensions }) => dimensions.length > 0);
  if (formatShape(first) !== formatShape(second))
    checker.fail('array-sizes-differ', node, { left: formatShape(first), right: formatShape(second) });
  const getCell = ({ cells }: Values, index: number): Expression => cells[index] ?? cells[0];
  const { operator } = node;
  const cells = first.cells.map((_, i) =>
    evaluateToLiteral(checker, {
      kind: 'binary',
      operator,
      left: getCell(left, i),
      right: getCell(right, i),
      type: NUMBER,
      span,
    }),
  );
  return { ...second, ...first, cells };
}
