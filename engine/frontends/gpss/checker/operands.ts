/** Checks a statement's operands against its signature. */
import type { ExpressionNode, StatementNode } from '../syntax/tree.ts';
import type { GpssContext } from './context.ts';

const getOperandLetter = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

/** Returns the word that `node` consists of, or an empty string. */
export function getWord(node: ExpressionNode | null | undefined): string {
  if (node?.kind === 'attribute' && !node.entity) return node.code;
  return node?.kind === 'name' ? node.text : '';
}

export function requireOperand(context: GpssContext, statement: StatementNode, index: number): ExpressionNode {
  const params = { verb: statement.verb.text, letter: getOperandLetter(index) };
  return statement.operands[index] ?? context.fail('gpss-missing-operand', statement, params);
}

export function checkSignature(context: GpssContext, statement: StatementNode): void {
  const { signature } = statement;
  const verb = statement.verb.text;
  const extraOperand = statement.operands.slice(signature.operands.length).find(Boolean);
  if (extraOperand) context.fail('gpss-extra-operand', extraOperand, { verb, limit: signature.operands.length });
  for (const [index, { role, isRequired, keywords }] of signature.operands.entries()) {
    const node = isRequired ? requireOperand(context, statement, index) : statement.operands[index];
    if (node && role === 'option' && !keywords.includes(getWord(node)))
      context.fail('gpss-keyword-expected', node, {
        verb,
        letter: getOperandLetter(index),
        keywords: keywords.join(', '),
      });
  }
}
