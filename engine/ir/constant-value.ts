import type { Expression } from './nodes.ts';

/** NaN unless it is arithmetic on numbers and `param`s. */
export function evaluateConstantNumber(expression: Expression): number {
  if (expression.kind === 'literal') return typeof expression.value === 'number' ? expression.value : NaN;
  if (expression.kind === 'negate') return -evaluateConstantNumber(expression.operand);
  if (expression.kind !== 'binary') return NaN;
  const [a, b] = [evaluateConstantNumber(expression.left), evaluateConstantNumber(expression.right)];
  const results: Partial<Record<string, number>> = { '+': a + b, '-': a - b, '*': a * b, '/': a / b };
  return results[expression.operator] ?? NaN;
}
