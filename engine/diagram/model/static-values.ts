/** Constant propagation, which resolves the subscripts and loop bounds of routes that are read from tables. */
import type { CheckedModel } from '../../ir/model.ts';
import type { Expression, Ref } from '../../ir/nodes.ts';
import { BINARY_OPERATORS } from '../../ir/operators.ts';

/** The known values of locals, by index. Booleans are 0 and 1. */
export type Bindings = ReadonlyMap<number, number>;

const MAX_ENUMERATED_VALUES = 12;

export const listRange = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Returns the zero-based cell that `ref` selects, or NaN if it is not static or is out of bounds. */
export function evaluateCell(model: CheckedModel, ref: Ref, dimensions: readonly number[], bindings: Bindings): number {
  return dimensions.reduce((cell, size, axis) => {
    const subscript = ref.subscripts.at(axis);
    const value = subscript ? evaluateStatic(model, subscript, bindings) : NaN;
    return Number.isInteger(value) && value >= 1 && value <= size ? cell * size + value - 1 : NaN;
  }, 0);
}

/** Returns NaN if the value depends on the run. */
export function evaluateStatic(model: CheckedModel, expression: Expression, bindings: Bindings = new Map()): number {
  const evaluateOperand = (operand: Expression): number => evaluateStatic(model, operand, bindings);
  switch (expression.kind) {
    case 'literal':
      return Number(expression.value ?? NaN);
    case 'local':
      return bindings.get(expression.index) ?? NaN;
    case 'negate':
      return -evaluateOperand(expression.operand);
    case 'not':
      return 1 - evaluateOperand(expression.operand);
    case 'variable': {
      const { role, initial, dimensions } = model.variables[expression.ref.index];
      const value = role === 'constant' ? initial?.[evaluateCell(model, expression.ref, dimensions, bindings)] : null;
      return value ? evaluateOperand(value) : NaN;
    }
    case 'raggedIndex': {
      const { initial, dimensions } = model.variables[expression.bounds.index];
      const offset = initial?.[evaluateCell(model, expression.bounds, dimensions, bindings)];
      return offset ? evaluateOperand(offset) + evaluateOperand(expression.subscript) : NaN;
    }
    case 'binary': {
      const [left, right] = [expression.left, expression.right].map(evaluateOperand);
      return Number.isNaN(left + right) ? NaN : Number(BINARY_OPERATORS[expression.operator](left, right));
    }
    case 'conditional': {
      const condition = evaluateOperand(expression.condition);
      return Number.isNaN(condition) ? NaN : evaluateOperand(condition ? expression.then : expression.otherwise);
    }
    default:
      return NaN;
  }
}

/** Returns the values that `expression` can take, or `[NaN]` if they are unknown or too many. */
export function listPossibleValues(model: CheckedModel, expression: Expression, bindings: Bindings): number[] {
  if (expression.kind !== 'draw') return [evaluateStatic(model, expression, bindings)];
  const args = expression.args.map((argument) => evaluateStatic(model, argument, bindings));
  const distribution: string = expression.distribution;
  let values: number[] = [];
  if (distribution === 'discrete') values = args.filter((_, index) => index % 2 === 0);
  if (distribution === 'pick') values = listRange(1, args.length);
  if (distribution === 'randint' && args[1] - args[0] < MAX_ENUMERATED_VALUES) values = listRange(args[0], args[1]);
  return values.length > 0 && values.length <= MAX_ENUMERATED_VALUES ? values : [NaN];
}

/** Whether `expression` draws from a distribution other than those that select an index or a boolean. */
export function isDuration(expression: Expression): boolean {
  return expression.kind === 'draw' && !['discrete', 'pick', 'randint', 'chance'].includes(expression.distribution);
}
