/** The value of simple arithmetic on numbers and parameters, for previews while the model does not check yet. */
import type { Expr, SyntaxTree } from '../syntax/tree.ts';

const ARITHMETIC: Partial<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** Bounds evaluation of cyclic or very long chains of parameter references. */
const MAX_LOOKUP_COUNT = 50;

export function evaluateConstantSyntax({ declarations }: SyntaxTree, expression: Expr): number | null {
  let lookups = 0;
  const evaluateNode = (node: Expr): number => {
    if (node.kind === 'number') return node.value;
    if (node.kind === 'group') return evaluateNode(node.inner);
    if (node.kind === 'unary' && node.operator === '-') return -evaluateNode(node.operand);
    if (node.kind === 'binary')
      return ARITHMETIC[node.operator]?.(evaluateNode(node.left), evaluateNode(node.right)) ?? NaN;
    if (node.kind !== 'name' || lookups++ >= MAX_LOOKUP_COUNT) return NaN;
    const parameter = declarations.find((it) => it.kind === 'param' && it.name.text === node.text);
    return parameter?.kind === 'param' ? evaluateNode(parameter.value) : NaN;
  };
  const value = evaluateNode(expression);
  return Number.isFinite(value) ? value : null;
}
