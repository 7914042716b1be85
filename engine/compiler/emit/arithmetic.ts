/** Emits operators and mathematical functions, with the language's exact addition. */
import type { BinaryOperator, Expression, ExpressionOf, MathFunction } from '../../ir/nodes.ts';
import { abi } from '../abi.ts';
import { type Code, type Operand, js } from '../code.ts';
import { type ExpressionContext, registerSite } from './context.ts';
import { emitExpression } from './expressions.ts';

const JAVASCRIPT_OPERATORS: Partial<Record<BinaryOperator, string>> = { '==': '===', '!=': '!==', and: '&&', or: '||' };

export function isIntegerExpression({ unit, scope }: ExpressionContext, node: Expression): boolean {
  return unit.analysis.isInteger(node, scope);
}

export function emitSum(left: Operand, right: Operand, isInteger: boolean): Code {
  return isInteger ? js`(${left} + ${right})` : abi.addExact(left, right);
}

/** `left` is the code of `node.left`; a caller passes it if it has already computed the operand's address. */
export function emitBinary(
  context: ExpressionContext,
  node: ExpressionOf<'binary'>,
  left = emitExpression(context, node.left),
): Code {
  const { operator } = node;
  const right = emitExpression(context, node.right);
  const hasTimeOperand = node.left.kind === 'time' || node.right.kind === 'time';
  const hasIntegerOperands = (): boolean =>
    isIntegerExpression(context, node.left) && isIntegerExpression(context, node.right);
  const emitDivisor = (): Code =>
    node.right.kind === 'literal' && node.right.value !== 0
      ? right
      : abi.requireNonZero(right, registerSite(context, node));
  switch (operator) {
    case '+':
      return emitSum(left, right, hasIntegerOperands());
    case '-':
      return hasIntegerOperands()
        ? js`(${left} - ${right})`
        : (hasTimeOperand ? abi.subtractTimes : abi.subtractExact)(left, right);
    case '*':
      return js`(${left} * ${right})`;
    case '/':
      return js`(${left} / ${emitDivisor()})`;
    case '%':
      return abi.computeRemainder(left, emitDivisor());
    case '^':
      return abi.requireFinite(abi.pow(left, right), registerSite(context, node));
    default: {
      const symbol = JAVASCRIPT_OPERATORS[operator] ?? operator;
      return hasTimeOperand ? js`(${abi.subtractTimes(left, right)} ${symbol} 0)` : js`(${left} ${symbol} ${right})`;
    }
  }
}

/** The code of each function. `Math` supplies only those whose result the language standard defines exactly. */
export const MATH_FUNCTIONS: Record<Exclude<MathFunction, 'sum'>, Operand> = {
  abs: 'Math.abs',
  floor: 'Math.floor',
  ceil: 'Math.ceil',
  min: 'Math.min',
  max: 'Math.max',
  sqrt: 'Math.sqrt',
  round: abi.roundHalfAway,
  exp: abi.exp,
  ln: abi.ln,
  sin: abi.sin,
  cos: abi.cos,
};

export function emitMath(context: ExpressionContext, node: ExpressionOf<'math'>): Code {
  const { name } = node;
  const args = node.args.map((arg) => emitExpression(context, arg));
  if (name === 'sum') return args.reduce((sum, arg) => emitSum(sum, arg, isIntegerExpression(context, node)));
  const call = js`${MATH_FUNCTIONS[name]}(${args})`;
  return name === 'sqrt' || name === 'ln' || name === 'exp'
    ? abi.requireFinite(call, registerSite(context, node))
    : call;
}
