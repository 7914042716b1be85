/** Converts blocks to IR. */
import type { EntityAttribute } from '../../../ir/gpss/expressions.ts';
import type { BlockOperator, BlockType, GpssBlock, GpssOperand, OperandKeyword } from '../../../ir/gpss/model.ts';
import type { ExpressionNode, StatementNode } from '../syntax/tree.ts';
import { ENTITY_ATTRIBUTES, RELATIONS, type OperandSignature } from '../vocabulary.ts';
import type { GpssContext } from './context.ts';
import { checkEntity } from './expressions.ts';
import { getWord, requireOperand } from './operands.ts';

const ENTITY_ROLES = new Set([
  'facility',
  'queue',
  'storage',
  'chain',
  'table',
  'matrix',
  'function',
  'switch',
  'savevalue',
]);
/** The roles of TRANSFER's operands B and C in the modes where they are not both blocks. */
const TRANSFER_ROLES = new Map([
  ['FN', ['function', 'value']],
  ['P', ['parameter', 'value']],
  ['SBR', ['block', 'parameter']],
]);

/** Returns the role of operand `index`, taking the statement's mode or operator into account. */
function resolveRole({ verb, operator, operands }: StatementNode, index: number, role: string): string {
  const transferRole = verb.text === 'TRANSFER' && TRANSFER_ROLES.get(getWord(operands[0]))?.[index - 1];
  if (transferRole) return transferRole;
  if (role === 'destination' || role === 'alternate') return 'block';
  if (role !== 'entity' || !operator) return role;
  if (operator.text.endsWith('M')) return 'block';
  return operator.text.startsWith('S') ? 'storage' : operator.text.startsWith('L') ? 'switch' : 'facility';
}

function checkOperand(context: GpssContext, node: ExpressionNode, { role, keywords }: OperandSignature): GpssOperand {
  const word = getWord(node);
  // Except as an option, PR is the SNA.
  if (keywords.includes(word) && (word !== 'PR' || role === 'option'))
    return { kind: 'keyword', keyword: (word === 'BUFFER' ? 'BU' : word) as OperandKeyword };
  if (role === 'attributeClass') {
    if (word === 'MX' || !ENTITY_ATTRIBUTES.has(word)) context.fail('gpss-class-expected', node);
    if (word === 'FN') context.usedFunctions.add(null);
    return { kind: 'class', attribute: word as EntityAttribute };
  }
  // `QUEUE Q1` reads the length of queue 1, which is seldom what its author means.
  if (
    ENTITY_ROLES.has(role) &&
    node.kind === 'attribute' &&
    /^([QSFRNW]|[QSF]\w)\d+$|^[ACMZ]1$/i.test(context.reporter.excerpt(node)) &&
    node.code !== 'FN'
  )
    context.reporter.warning('gpss-attribute-as-name', node, { text: context.reporter.excerpt(node) });
  return checkEntity(context, node, role);
}

/** Returns the indices of the operands that are required only in the statement's mode. */
function listModeOperands({ verb, operator, operands }: StatementNode): number[] {
  const mode = getWord(operands[0]);
  const isRelation = RELATIONS.some((relation) => relation === operator?.text);
  switch (verb.text) {
    case 'TRANSFER':
      if (mode === 'SBR') return [1, 2];
      return !operands[0] || mode === 'FN' || mode === 'P' || !operands[2] ? [1] : [];
    case 'COUNT':
    case 'SELECT':
      return isRelation ? [3, 4] : operator?.text.startsWith('M') ? [4] : [];
    case 'PREEMPT':
      return operands[4] ? [2] : [];
    case 'GENERATE':
      return operands[3] ? [] : operands[2] && !operands[0] ? [3] : [0];
    default:
      return [];
  }
}

/** `TRANSFER Label` can only mean `TRANSFER ,Label`. */
function insertOmittedComma(context: GpssContext, statement: StatementNode): StatementNode {
  const { verb, operands } = statement;
  const hasOnlyLabel =
    verb.text === 'TRANSFER' && operands.length === 1 && context.getDefinitions('block').has(getWord(operands[0]));
  return hasOnlyLabel ? { ...statement, operands: [null, ...operands] } : statement;
}

export function checkBlock(context: GpssContext, written: StatementNode): GpssBlock {
  const statement = insertOmittedComma(context, written);
  for (const index of listModeOperands(statement)) requireOperand(context, statement, index);
  const operands = statement.signature.operands.slice(0, statement.operands.length).map((operand, index) => {
    const node = statement.operands[index];
    return node && checkOperand(context, node, { ...operand, role: resolveRole(statement, index, operand.role) });
  });
  return {
    type: statement.verb.text as BlockType,
    span: context.reporter.span(statement),
    label: statement.label?.text ?? null,
    operator: (statement.operator?.text ?? null) as BlockOperator | null,
    operands,
    sign: statement.sign,
  };
}
