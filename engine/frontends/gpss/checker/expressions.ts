/** Converts expressions to IR, and evaluates the constant ones. */
import { pow } from '../../../base/numbers/elementary.ts';
import { findClosestName } from '../../../base/suggest.ts';
import {
  DISTRIBUTION_ARITY,
  type AtomicAttribute,
  type EntityAttribute,
  type GpssExpression,
  type GpssOperator,
} from '../../../ir/gpss/expressions.ts';
import type { ExpressionNode, ExpressionNodeOf, Operator } from '../syntax/tree.ts';
import { ENTITY_ATTRIBUTES, LIBRARY_PROCEDURES, REFUSED_PROCEDURES } from '../vocabulary.ts';
import type { GpssContext } from './context.ts';

const RENAMED_OPERATORS: Partial<Record<Operator, GpssOperator>> = {
  '#': '*',
  '\\': 'div',
  '@': 'mod',
  '=': '==',
  '/=': '!=',
  '&': 'and',
  '|': 'or',
};
const CONSTANT_OPERATIONS: Partial<Record<Operator, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '#': (left, right) => left * right,
  '/': (left, right) => left / right,
  '\\': (left, right) => Math.trunc(left / right),
  '^': pow,
};

/** Returns NaN unless `node` is arithmetic on numbers and the names in `constants`. */
export function evaluateConstant(node: ExpressionNode, constants: ReadonlyMap<string, number>): number {
  if (node.kind === 'number') return node.value;
  if (node.kind === 'name') return constants.get(node.text) ?? NaN;
  if (node.kind === 'unary' && node.operator === '-') return -evaluateConstant(node.operand, constants);
  if (node.kind !== 'binary') return NaN;
  const [left, right] = [evaluateConstant(node.left, constants), evaluateConstant(node.right, constants)];
  return Number.isNaN(left + right) ? NaN : (CONSTANT_OPERATIONS[node.operator]?.(left, right) ?? NaN);
}

export function checkInteger(context: GpssContext, node: ExpressionNode, min: number, max: number): number {
  const value = evaluateConstant(node, context.constants);
  const isValid = Number.isInteger(value) && value >= min && value <= max;
  return isValid ? value : context.fail('gpss-integer-expected', node, { min, max });
}

export function checkConstant(context: GpssContext, node: ExpressionNode): number {
  const value = evaluateConstant(node, context.constants);
  return Number.isFinite(value) ? value : context.fail('gpss-constant-expected', node);
}

/** Checks an operand that gives the number of an entity with the role `role`. */
export function checkEntity(context: GpssContext, node: ExpressionNode, role: string): GpssExpression {
  if (node.kind === 'name') context.references.push({ role, name: node });
  if (role === 'function') context.usedFunctions.add(node.kind === 'name' ? node.text : null);
  return checkExpression(context, node);
}

function checkCall(context: GpssContext, { name, args }: ExpressionNodeOf<'call'>): GpssExpression {
  const procedure = context.procedures.get(name.text);
  const expected = procedure?.parameters.length ?? LIBRARY_PROCEDURES.get(name.text);
  if (expected === undefined) {
    const refusal = REFUSED_PROCEDURES.get(name.text);
    if (refusal) context.fail(refusal, name, { name: name.text });
    const suggestion = findClosestName(name.text, LIBRARY_PROCEDURES.keys());
    if (suggestion) context.fail('gpss-misspelt-procedure', name, { suggestion });
    context.fail('gpss-unknown-procedure', name);
  }
  const isVariadic = !procedure && name.text === 'POLYCATENATE';
  const isDistribution = !procedure && Object.hasOwn(DISTRIBUTION_ARITY, name.text);
  if (isVariadic ? args.length < expected : args.length !== expected)
    context.fail(isDistribution ? 'gpss-distribution-arguments' : 'gpss-argument-count', name, {
      expected,
      actual: args.length,
    });
  if (procedure) context.usedProcedures.add(name.text);
  return { kind: 'call', name: name.text, args: args.map((arg) => checkExpression(context, arg)) };
}

function checkElement(
  context: GpssContext,
  matrix: ExpressionNode,
  indices: readonly ExpressionNode[],
): GpssExpression {
  return {
    kind: 'element',
    matrix: checkEntity(context, matrix, 'matrix'),
    indices: indices.map((index) => checkExpression(context, index)),
  };
}

function checkAttribute(context: GpssContext, node: ExpressionNodeOf<'attribute'>): GpssExpression {
  const { code, entity, indices } = node;
  if (!entity) return { kind: 'atomic', attribute: code as AtomicAttribute };
  if (code !== 'MX') {
    const role = ENTITY_ATTRIBUTES.get(code) ?? '';
    return { kind: 'attribute', attribute: code as EntityAttribute, entity: checkEntity(context, entity, role) };
  }
  if (indices.length !== 2) context.fail('gpss-argument-count', node, { expected: 2, actual: indices.length });
  return checkElement(context, entity, indices);
}

export function checkExpression(context: GpssContext, node: ExpressionNode): GpssExpression {
  switch (node.kind) {
    case 'number':
      return { kind: 'number', value: node.value };
    case 'string':
      return { kind: 'string', value: node.value };
    case 'name':
      return { kind: 'name', name: node.text };
    case 'attribute':
      return checkAttribute(context, node);
    case 'element':
      return checkElement(context, { ...node.name, kind: 'name' }, node.indices);
    case 'call':
      return checkCall(context, node);
    case 'unary':
      return {
        kind: 'unary',
        operator: node.operator === '-' ? '-' : 'not',
        operand: checkExpression(context, node.operand),
      };
    case 'binary':
      return {
        kind: 'binary',
        operator: RENAMED_OPERATORS[node.operator] ?? (node.operator as GpssOperator),
        left: checkExpression(context, node.left),
        right: checkExpression(context, node.right),
      };
  }
}
