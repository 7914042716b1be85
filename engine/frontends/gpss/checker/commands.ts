/** Converts commands to IR, and applies the overrides of EQU values and storage capacities. */
import type { GpssExpression } from '../../../ir/gpss/expressions.ts';
import type { EntityLabel, GpssCommand } from '../../../ir/gpss/model.ts';
import { LIMITS } from '../../../ir/limits.ts';
import { evaluateOverride, getParameterName } from './overrides.ts';
import { failStatement } from '../syntax/scanner.ts';
import type { ExpressionNode, StatementNode } from '../syntax/tree.ts';
import type { GpssContext } from './context.ts';
import { checkConstant, checkEntity, checkExpression, checkInteger, evaluateConstant } from './expressions.ts';
import { checkFunction, type FunctionDefect } from './functions.ts';
import { getWord, requireOperand } from './operands.ts';

/** GPSS World's integers have 32 bits. */
export const MAX_INTEGER = 2 ** 31 - 1;

type WithoutSpan<Command> = Command extends unknown ? Omit<Command, 'span'> : never;
type CommandData = WithoutSpan<GpssCommand>;

function getLabel(context: GpssContext, { label, lineNumber, verb }: StatementNode): EntityLabel {
  return label?.text ?? lineNumber ?? context.fail('gpss-missing-label', verb, { verb: verb.text });
}

/** Returns the constant value of operand A, or NaN. The first constant definition of a name is a parameter. */
function resolveParameter(context: GpssContext, statement: StatementNode, node: ExpressionNode): number {
  const written = evaluateConstant(node, context.constants);
  const name = getParameterName(statement);
  const key = name?.toUpperCase() ?? '';
  if (!name || !Number.isFinite(written) || context.parameters.has(key)) return written;
  const text = context.overrides.get(key);
  const value = text === undefined ? written : evaluateOverride(text, context.constants);
  context.parameters.set(key, { name, span: context.reporter.span(statement), value });
  const isCapacity = statement.verb.text === 'STORAGE';
  const isValid = isCapacity ? Number.isInteger(value) && value >= 1 && value <= MAX_INTEGER : Number.isFinite(value);
  if (text !== undefined && !isValid)
    failStatement(context.reporter, 'bad-override', null, { name, value: text, example: isCapacity ? '3' : '2.5' });
  return value;
}

function checkEquivalence(context: GpssContext, statement: StatementNode, node: ExpressionNode): CommandData {
  const name = statement.label?.text ?? context.fail('gpss-missing-label', statement.verb, { verb: 'EQU' });
  const value = resolveParameter(context, statement, node);
  context.constants.set(name, value);
  return {
    kind: 'equ',
    name,
    value: Number.isFinite(value) ? { kind: 'number', value } : checkExpression(context, node),
  };
}

function checkCapacity(context: GpssContext, statement: StatementNode, node: ExpressionNode): GpssExpression {
  const value = resolveParameter(context, statement, node);
  if (Number.isNaN(value)) return checkExpression(context, node);
  return { kind: 'number', value: checkInteger(context, { ...node, kind: 'number', value }, 1, MAX_INTEGER) };
}

function checkTable(context: GpssContext, statement: StatementNode): CommandData {
  const [argument, firstLimit, widthNode, classCount] = [0, 1, 2, 3].map((index) =>
    requireOperand(context, statement, index),
  );
  const width = checkConstant(context, widthNode);
  if (width <= 0) context.fail('gpss-class-width', widthNode);
  return {
    kind: statement.verb.text === 'TABLE' ? 'table' : 'qtable',
    label: getLabel(context, statement),
    argument: checkExpression(context, argument),
    firstLimit: checkConstant(context, firstLimit),
    width,
    classCount: checkInteger(context, classCount, 1, LIMITS.bins),
  };
}

function checkInitial(context: GpssContext, statement: StatementNode): CommandData | null {
  const target = requireOperand(context, statement, 0);
  const valueNode = statement.operands[1];
  if (target.kind === 'name' && !context.getDefinitions('matrix').has(target.text)) {
    context.reporter.warning('gpss-initial-ignored', target, { text: context.reporter.excerpt(target) });
    return null;
  }
  const isEntity = target.kind === 'attribute' && ['X', 'LS', 'MX'].includes(target.code);
  if (!isEntity && target.kind !== 'name' && target.kind !== 'element') context.fail('gpss-initial-target', target);
  if (getWord(valueNode) === 'UNSPECIFIED') context.fail('gpss-unspecified', valueNode ?? target);
  const value: GpssExpression = valueNode ? checkExpression(context, valueNode) : { kind: 'number', value: 1 };
  return { kind: 'initial', target: checkEntity(context, target, 'matrix'), value };
}

/** Returns null for a command that has no effect. */
export function checkCommand(context: GpssContext, statement: StatementNode): CommandData | FunctionDefect | null {
  const { operands, verb } = statement;
  const getFirst = (): ExpressionNode => requireOperand(context, statement, 0);
  switch (verb.text) {
    case 'EQU':
      return checkEquivalence(context, statement, getFirst());
    case 'STORAGE':
      return {
        kind: 'storage',
        label: getLabel(context, statement),
        capacity: checkCapacity(context, statement, getFirst()),
      };
    case 'FUNCTION':
      return checkFunction(context, statement, getLabel(context, statement));
    case 'VARIABLE':
    case 'FVARIABLE':
    case 'BVARIABLE': {
      const kind = verb.text === 'BVARIABLE' ? 'bvariable' : 'variable';
      return { kind, label: getLabel(context, statement), value: checkExpression(context, getFirst()) };
    }
    case 'TABLE':
    case 'QTABLE':
      return checkTable(context, statement);
    case 'MATRIX': {
      const dimensions = operands
        .slice(1)
        .flatMap((node) => (node ? checkInteger(context, node, 1, LIMITS.cells) : []));
      return { kind: 'matrix', label: getLabel(context, statement), dimensions };
    }
    case 'INITIAL':
      return checkInitial(context, statement);
    case 'RMULT':
      return { kind: 'rmult', seeds: operands.map((node) => node && checkInteger(context, node, 1, MAX_INTEGER - 1)) };
    case 'START':
      return {
        kind: 'start',
        count: checkInteger(context, getFirst(), 1, MAX_INTEGER),
        printsReport: !operands[1],
        printsChains: operands[3] ? checkConstant(context, operands[3]) !== 0 : false,
      };
    case 'RESET':
      return { kind: 'reset' };
    case 'CLEAR':
      return { kind: 'clear', keepsValues: getWord(operands[0]) === 'OFF' };
    case 'SHOW':
      return { kind: 'show', value: checkExpression(context, getFirst()) };
    default:
      return null;
  }
}
