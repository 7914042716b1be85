/** Emits the blocks that search a user chain, a group or a range of entities. Each gives a success condition. */
import type { EntityAttribute, GpssExpression } from '../../ir/gpss/expressions.ts';
import { RELATIONS } from '../../kernel/gpss/codes.ts';
import { type Code, emitIdentifier, joinLines, js } from '../code.ts';
import { gpssAbi as abi } from './abi.ts';
import { emitAttribute } from './expressions.ts';
import type { BlockOperands, Letter } from './operands.ts';

const emitLimit = (operands: BlockOperands, letter: Letter): Code =>
  operands.has(letter) ? operands.emitInteger(letter, 0) : js`Infinity`;

/** Emits a MemberFilter. Without a reference operand, a member is compared with the active transaction. */
function emitFilter(operands: BlockOperands, attributeLetter: Letter, referenceLetter: Letter): Code {
  const selector = operands.getExpression(attributeLetter);
  if (!selector) return js`null`;
  if (selector.kind === 'attribute' && selector.attribute === 'BV') {
    const readValue = operands.unit.base.defineFunction(['p'], js`return ${operands.emitValue(attributeLetter)};`);
    return js`{ readValue: ${readValue}, attribute: 0, relation: 0, reference: 1 }`;
  }
  const operator = operands.block.operator ?? 'E';
  const attribute = operands.emitAttributeSelector(attributeLetter);
  const isImplicit = !operands.has(referenceLetter) && operator !== 'MIN' && operator !== 'MAX';
  const reference = isImplicit ? abi.readTransactionAttribute('p', attribute) : operands.emitValue(referenceLetter);
  const relation = RELATIONS.findIndex((candidate) => candidate === operator);
  return js`{ readValue: ${abi.readTransactionAttribute}, attribute: ${attribute}, relation: ${relation}, reference: ${reference} }`;
}

export function emitUnlink(operands: BlockOperands): Code {
  const isBackward = operands.getKeyword('D') === 'BACK';
  return abi.unlinkMembers(
    operands.emitSlot(),
    operands.emitBlock('B'),
    emitLimit(operands, 'C'),
    emitFilter(operands, 'D', 'E'),
    isBackward,
  );
}

export function emitRemove(operands: BlockOperands): Code {
  if (operands.has('C')) return abi.leaveNumericGroup(operands.emitSlot('numericGroup'), operands.emitValue('C'));
  const slot = operands.emitSlot('group');
  if (!operands.getOperand('B') && !operands.has('D')) return abi.leaveGroup('p', slot);
  return abi.removeGroupMembers(slot, emitLimit(operands, 'B'), emitFilter(operands, 'D', 'E'));
}

export function emitAlter(operands: BlockOperands): Code {
  return abi.alterGroupMembers(
    operands.emitSlot('group'),
    emitLimit(operands, 'B'),
    operands.emitAttributeSelector('C'),
    operands.emitValue('D'),
    emitFilter(operands, 'E', 'F'),
  );
}

export function emitScan(operands: BlockOperands): Code {
  return abi.scanGroup(
    'p',
    operands.emitSlot('group'),
    emitFilter(operands, 'B', 'C'),
    operands.emitAttributeSelector('D'),
    operands.emitInteger('E', 1),
  );
}

export function emitExamine(operands: BlockOperands): Code {
  return operands.has('B')
    ? abi.hasNumericMember(operands.emitSlot('numericGroup'), operands.emitValue('B'))
    : abi.isGroupMember('p', operands.emitSlot('group'));
}

/** COUNT and SELECT. Stores the result in parameter A, and gives whether it is not 0. */
export function emitRangeSearch(operands: BlockOperands): Code {
  const { type, operator } = operands.block;
  const entity = emitIdentifier('i');
  const { attribute } = (operands.getOperand('E') ?? {}) as Partial<Extract<GpssExpression, { kind: 'attribute' }>>;
  const emitMeasure = (): Code => emitAttribute(operands, attribute as EntityAttribute, entity);
  let body;
  if (operator === 'MIN' || operator === 'MAX') {
    body = js`const value = ${emitMeasure()};\nif (result === 0 || value ${operator === 'MIN' ? '<' : '>'} reference) { reference = value; result = i; }`;
  } else {
    const test = operands.emitStateTest(entity) ?? operands.emitRelation(emitMeasure(), 'reference');
    body = js`if (${test}) { ${type === 'COUNT' ? 'result++;' : 'result = i; break;'} }`;
  }
  const name = operands.unit.base.defineFunction(
    ['p'],
    joinLines([
      js`const parameter = ${operands.emitValue('A')}, from = ${operands.emitInteger('B', 1)}, to = ${operands.emitValue('C')};`,
      js`let result = 0, reference = ${operands.emitValue('D')};`,
      js`for (let i = from; i <= to; i++) {\n${body}\n}`,
      js`${abi.writeParameter('p', 'parameter', 'result')};`,
      'return result !== 0;',
    ]),
  );
  return js`${name}(p)`;
}
