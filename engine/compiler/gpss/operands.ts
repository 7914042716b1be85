/** Emits the operands of one block, and the tests that they form. */
import { type EntityKind, KIND_BY_BLOCK, STATE_TESTS, getStaticLabel } from '../../ir/gpss/entities.ts';
import type { GpssExpression } from '../../ir/gpss/expressions.ts';
import type { BlockOperator, GpssBlock, OperandKeyword } from '../../ir/gpss/model.ts';
import { PRIORITY_ATTRIBUTE } from '../../kernel/gpss/codes.ts';
import { type Code, type Operand, emitNumber, js } from '../code.ts';
import { gpssAbi as abi } from './abi.ts';
import { getKeyword } from '../analysis/gpss.ts';
import { type Scope, emitAttribute, emitEntity, emitExpression } from './expressions.ts';
import type { GpssUnit } from './unit.ts';

export type Letter = 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H';

const RELATION_SYMBOLS: Partial<Record<BlockOperator, string>> = {
  E: '===',
  NE: '!==',
  G: '>',
  GE: '>=',
  L: '<',
  LE: '<=',
};

export class BlockOperands implements Scope {
  constructor(
    readonly unit: GpssUnit,
    readonly block: GpssBlock,
  ) {}

  getOperand(letter: Letter): GpssBlock['operands'][number] {
    return this.block.operands['ABCDEFGH'.indexOf(letter)] ?? null;
  }

  getKeyword(letter: Letter): OperandKeyword | null {
    return getKeyword(this.getOperand(letter));
  }

  /** Returns null for an omitted operand or a keyword. */
  getExpression(letter: Letter): GpssExpression | null {
    const operand = this.getOperand(letter);
    return operand?.kind === 'keyword' || operand?.kind === 'class' ? null : operand;
  }

  has(letter: Letter): boolean {
    return this.getExpression(letter) !== null;
  }

  emitValue(letter: Letter, fallback = 0): Code {
    const expression = this.getExpression(letter);
    return expression ? emitExpression(this, expression) : emitNumber(fallback);
  }

  emitInteger(letter: Letter, minimum: number, fallback = 0): Code {
    return this.has(letter) ? abi.truncateOperand(this.emitValue(letter), minimum) : emitNumber(fallback);
  }

  /** Emits a parameter number or PRIORITY_ATTRIBUTE; 0 if it is omitted. */
  emitAttributeSelector(letter: Letter): Code {
    const expression = this.getExpression(letter);
    const isPriority = expression?.kind === 'atomic' && expression.attribute === 'PR';
    return isPriority ? emitNumber(PRIORITY_ATTRIBUTE) : this.emitInteger(letter, 1);
  }

  /** Emits the slot of the entity in operand A. */
  emitSlot(kind = KIND_BY_BLOCK[this.block.type] as EntityKind): Code {
    return emitEntity(this, kind, this.getExpression('A') as GpssExpression);
  }

  /** Returns the block that the operand names, or null if it is computed or does not exist. */
  findStaticBlock(letter: Letter): number | null {
    const label = getStaticLabel(this.getOperand(letter));
    const block = typeof label === 'string' ? this.unit.blockNumbers.get(label) : label;
    return block && this.unit.model.blocks[block - 1] ? block : null;
  }

  emitBlock(letter: Letter, fallback = 0): Code {
    const block = this.has(letter) ? this.findStaticBlock(letter) : fallback;
    return block === null ? abi.requireBlock(this.emitValue(letter)) : emitNumber(block);
  }

  emitRelation(left: Operand, right: Operand): Code {
    return js`(${left} ${RELATION_SYMBOLS[this.block.operator ?? 'E'] ?? '==='} ${right})`;
  }

  /** Emits the block's state operator applied to `entity`, or returns null if the operator is not a state. */
  emitStateTest(entity: GpssExpression | Code): Code | null {
    const test = this.block.operator && STATE_TESTS[this.block.operator];
    return test ? js`(${emitAttribute(this, test[0], entity)} ${test[1] ? '!==' : '==='} 0)` : null;
  }

  /** Emits the condition of a TEST or GATE. */
  emitTest(): Code {
    return (
      this.emitStateTest(this.getExpression('A') as GpssExpression) ??
      this.emitRelation(this.emitValue('A'), this.emitValue('B'))
    );
  }

  /** Emits operands A and B of GENERATE or ADVANCE. A function in B is a factor. */
  emitInterval(): Code {
    const [mean, modifier] = [this.emitValue('A'), this.getExpression('B')];
    if (!modifier) return mean;
    if (modifier.kind === 'attribute' && modifier.attribute === 'FN') return js`(${mean} * ${this.emitValue('B')})`;
    return abi.drawSpread(mean, this.emitValue('B'), this.unit.emitCachedEntity('stream', 1));
  }

  /** Emits the scheduling of the next transaction of GENERATE block `number`. */
  emitGeneration(number: number, isFirst: boolean): Code {
    const interval = isFirst && this.has('C') ? this.emitValue('C') : this.emitInterval();
    const statement = js`${abi.generateTransaction(number, interval, js`Math.trunc(${this.emitValue('E')})`)};`;
    if (!this.has('D')) return statement;
    return js`if (${abi.generatedCounts}[${number}] < ${this.emitInteger('D', 0)}) ${statement}`;
  }
}
