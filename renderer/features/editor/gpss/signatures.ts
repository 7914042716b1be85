/** The printed form of a GPSS statement, and the help keys of its operands. */
import type { VerbSignature } from '../../../../engine/frontends/gpss/vocabulary.ts';
import { operand as specificOperands } from '../../../../resources/locales/en/gpss.json';

export const getOperandLetter = (index: number): string => String.fromCharCode(65 + index);

/** `TEST O A,B,[C]` */
export function formatStatementForm(verb: string, signature: VerbSignature): string {
  const { operators, isOperatorRequired, operands, acceptsSign } = signature;
  const operator = operators.length > 0 && (isOperatorRequired ? 'O' : '[O]');
  const letters = operands.map(({ isRequired }, index) => {
    const letter = getOperandLetter(index) + (acceptsSign && index === 0 ? '[±]' : '');
    return isRequired ? letter : `[${letter}]`;
  });
  return [verb, operator, letters.join(',')].filter(Boolean).join(' ');
}

/** An operand is described by its role, unless the catalogue has a text for this statement's operand. */
export function getOperandHelpKey(verb: string, { operands }: VerbSignature, index: number): string {
  const id = `${verb}-${getOperandLetter(index)}`;
  return id in specificOperands ? `gpss:operand.${id}` : `gpss:role.${operands[index].role}`;
}
