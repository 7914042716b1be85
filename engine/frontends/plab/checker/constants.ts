/** Constant folding and evaluation, with the same arithmetic as the kernel. */
import { cos, exp, ln, sin } from '../../../base/numbers/elementary.ts';
import { addExact, roundHalfAway } from '../../../base/numbers/exact.ts';
import { printNumber } from '../../../base/numbers/print.ts';
import type { Expression, ExpressionOf, MathFunction } from '../../../ir/nodes.ts';
import { LIMITS, LINK_DEPTH } from '../../../ir/limits.ts';
import { countArrayCells } from '../../../ir/metrics.ts';
import { BINARY_OPERATORS } from '../../../ir/operators.ts';
import { abortIfInvalid, createLiteral } from './types.ts';
import type { Checker } from './state.ts';

type Value = number | boolean;

const UNARY_FUNCTIONS = {
  abs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
  round: roundHalfAway,
  sqrt: Math.sqrt,
  exp,
  ln,
  sin,
  cos,
};
const VARIADIC_FUNCTIONS = { min: Math.min, max: Math.max, sum: addExact };

function applyMath(name: MathFunction, args: readonly number[]): number {
  if (name !== 'min' && name !== 'max' && name !== 'sum') return UNARY_FUNCTIONS[name](args[0]);
  return args.reduce((a, b) => VARIADIC_FUNCTIONS[name](a, b));
}

function applyOperation(node: Expression, evaluateOperand: (part: Expression) => Value): Value | undefined {
  switch (node.kind) {
    case 'not':
      return !evaluateOperand(node.operand);
    case 'negate':
      return 0 - Number(evaluateOperand(node.operand));
    case 'math':
      return applyMath(
        node.name,
        node.args.map((arg) => Number(evaluateOperand(arg))),
      );
    case 'binary': {
      const left = evaluateOperand(node.left);
      if (node.operator === (left ? 'or' : 'and')) return left;
      return BINARY_OPERATORS[node.operator](Number(left), Number(evaluateOperand(node.right)));
    }
    default:
      return undefined;
  }
}

/**
 * Folds `node` if all `operands` are literals. A non-finite result is not folded, so it fails only if the run reaches
 * it.
 */
export function foldConstants(node: Expression, operands: readonly Expression[]): Expression {
  abortIfInvalid(operands);
  if (!operands.every((operand) => operand.kind === 'literal' && operand.value !== null)) return node;
  const value = applyOperation(node, (operand) => (operand as ExpressionOf<'literal'>).value ?? 0);
  return value !== undefined && Number.isFinite(Number(value)) ? createLiteral(value, node.span) : node;
}

/** Evaluates constants, including functions, aggregates and `param` arrays. Errors are reported at `demanded`. */
class Evaluator {
  constructor(
    private readonly checker: Checker,
    private readonly demanded: Expression,
  ) {}

  fail(code: 'constant-expected' | 'constant-fails'): never {
    const { span } = this.demanded;
    this.checker.fail(code, span, { text: this.checker.excerpt(span) });
  }

  evaluateNode(node: Expression, locals: Value[]): Value {
    abortIfInvalid([node]);
    const levels = node.kind === 'binary' ? 2 * LINK_DEPTH : 1;
    const value =
      this.checker.withNesting(this.demanded.span, () => this.compute(node, locals), levels) ??
      this.fail('constant-expected');
    return Number.isFinite(Number(value)) ? value : this.fail('constant-fails');
  }

  private compute(node: Expression, locals: Value[]): Value | null | undefined {
    const evaluateOperand = (part: Expression): Value => this.evaluateNode(part, locals);
    switch (node.kind) {
      case 'literal':
        return node.value;
      case 'local':
        return locals[node.index];
      case 'conditional':
        return evaluateOperand(evaluateOperand(node.condition) ? node.then : node.otherwise);
      case 'call': {
        const callee = this.checker.model.functions.at(node.index);
        return callee && this.evaluateNode(callee.value, node.args.map(evaluateOperand));
      }
      case 'variable':
        return this.evaluateCell(node, evaluateOperand);
      case 'raggedIndex':
        return this.evaluateRaggedIndex(node, evaluateOperand);
      case 'aggregate':
        return this.evaluateAggregate(node, locals);
      default:
        return applyOperation(node, evaluateOperand);
    }
  }

  private evaluateCell(
    { ref }: ExpressionOf<'variable'>,
    evaluateOperand: (part: Expression) => Value,
  ): Value | undefined {
    const variable = this.checker.model.variables.at(ref.index);
    if (variable?.role !== 'constant' || !variable.initial) return undefined;
    const cell = getFlatCellIndex(
      variable.dimensions,
      ref.subscripts.map((subscript) => Number(evaluateOperand(subscript))),
    );
    return cell === undefined ? this.fail('constant-fails') : evaluateOperand(variable.initial[cell]);
  }

  private evaluateRaggedIndex(
    { bounds, subscript, type, span }: ExpressionOf<'raggedIndex'>,
    evaluateOperand: (part: Expression) => Value,
  ): Value {
    const [offset, length] = [1, 2].map((column) => {
      const ref = { ...bounds, subscripts: [bounds.subscripts[0], createLiteral(column, span)] };
      return Number(evaluateOperand({ kind: 'variable', ref, type, span }));
    });
    const index = Number(evaluateOperand(subscript));
    return isSubscript(index, length) ? offset + index : this.fail('constant-fails');
  }

  private evaluateAggregate(
    { name, local, over, value }: ExpressionOf<'aggregate'>,
    locals: Value[],
  ): Value | undefined {
    if (over.kind !== 'range') return undefined;
    const values = name === 'min' || name === 'max' ? [] : [0];
    const last = Number(this.evaluateNode(over.to, locals));
    for (let item = Number(this.evaluateNode(over.from, locals)); item <= last; item++) {
      locals[local] = item;
      values.push(Number(this.evaluateNode(value, locals)));
    }
    return values.length > 0 ? applyMath(name === 'count' ? 'sum' : name, values) : NaN;
  }
}

export function isSubscript(value: number, size: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= size;
}

/** Returns the zero-based row-major index, or undefined if a subscript is out of range. */
export function getFlatCellIndex(dimensions: readonly number[], subscripts: readonly number[]): number | undefined {
  if (!subscripts.every((subscript, i) => isSubscript(subscript, dimensions[i]))) return undefined;
  return subscripts.reduce((cell, subscript, i) => cell * dimensions[i] + subscript - 1, 0);
}

export function evaluateConstant(checker: Checker, value: Expression): Value {
  return value.kind === 'literal' && value.value !== null
    ? value.value
    : new Evaluator(checker, value).evaluateNode(value, []);
}

export function evaluateToLiteral(checker: Checker, value: Expression): Expression {
  return createLiteral(evaluateConstant(checker, value), value.span);
}

/** Evaluates `value` and reports an error unless it is an integer of at least `minimum`. */
export function evaluateConstantInteger(checker: Checker, value: Expression, minimum: number): number {
  const number = Number(evaluateConstant(checker, value));
  if (Number.isInteger(number) && number >= minimum) return number;
  checker.fail('whole-number-expected', value.span, { value: printNumber(number), least: minimum });
}

/** Counts cells towards the limit on all arrays. */
export function reserveCells(checker: Checker, dimensions: readonly number[], range: Expression['span']): void {
  const cells = countArrayCells({ dimensions });
  if (checker.allocateIndex('cells', cells) + cells > LIMITS.cells)
    checker.abortAtLimit('too-many-cells', range, LIMITS.cells);
}
