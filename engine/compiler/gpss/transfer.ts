/** Emits jumps and the modes of TRANSFER. */
import { getBlockLabel } from '../../kernel/gpss/codes.ts';
import { Code, emitJump, joinLines, js } from '../code.ts';
import { gpssAbi as abi } from './abi.ts';
import { isRefusingTest } from '../analysis/gpss.ts';
import { emitAttribute } from './expressions.ts';
import { BlockOperands } from './operands.ts';
import type { GpssUnit } from './unit.ts';

/** Emits a jump from block `from`. A jump that may close a loop consumes the step budget. */
export function emitBlockJump(from: number, block: Code): Code {
  const target = block.literalValue;
  if (target !== null && target > from) return emitJump(getBlockLabel(target));
  const label = target === null ? abi.getBlockLabel(block) : getBlockLabel(target);
  return new Code('terminator', ['{ pc = ', '; ', '; continue; }'], [label, abi.consumeStepBudget(1, from - 1)]);
}

/** Returns null for a block that never refuses. */
function emitAdmissionTest(operands: BlockOperands): Code | null {
  switch (operands.block.type) {
    case 'SEIZE':
      return abi.canSeizeFacility(operands.emitSlot());
    case 'PREEMPT':
      return abi.canPreemptFacility('p', operands.emitSlot(), operands.getKeyword('B') === 'PR');
    case 'ENTER':
      return abi.canEnterStorage(operands.emitSlot(), operands.emitInteger('B', 0, 1));
    default:
      return isRefusingTest(operands.block) ? operands.emitTest() : null;
  }
}

/** Defines a function that returns the first block of a range that admits `p`, or 0 after putting `p` on retry chains. */
function defineBlockSearch(unit: GpssUnit): string {
  return unit.base.defineSharedFunction('block search', ['p', 'first', 'last', 'stride'], () => {
    const cases = unit.model.blocks.map((block, i) => {
      const test = emitAdmissionTest(new BlockOperands(unit, block));
      return test && js`case ${i + 1}: return ${test};`;
    });
    const admits = unit.base.defineFunction(['p', 'block'], js`switch (block) {\n${joinLines(cases)}\n}\nreturn true;`);
    return js`${abi.beginRetryTest()};
let block = first;
stride ||= last - first;
while (block !== 0 && !${admits}(p, block)) block = stride === 0 || (last - block) / stride < 1 ? 0 : block + stride;
if (!${abi.endRetryTest('p', 'block !== 0')}) ${abi.delayIndicators}[p] = 1;
return block;`;
  });
}

export function emitTransfer(operands: BlockOperands, number: number): Code {
  const { unit } = operands;
  const emitTarget = (letter: 'B' | 'C'): Code => operands.emitBlock(letter, number + 1);
  const emitChoice = (isSecond: Code): Code =>
    joinLines([js`if (${isSecond}) ${emitBlockJump(number, emitTarget('C'))}`, emitBlockJump(number, emitTarget('B'))]);
  const mode = operands.getKeyword('A');
  switch (mode) {
    case 'BOTH':
    case 'ALL': {
      const last = mode === 'ALL' && !operands.has('C') ? emitTarget('B') : emitTarget('C');
      const stride = mode === 'BOTH' ? 0 : operands.emitInteger('D', 1, 1);
      return joinLines([
        js`pc = ${defineBlockSearch(unit)}(p, ${emitTarget('B')}, ${last}, ${stride});\nif (pc === 0) return 0;`,
        emitBlockJump(number, js`pc`),
      ]);
    }
    case 'PICK': {
      const count = abi.truncateOperand(js`${emitTarget('C')} - pc + 1`, 1);
      const offset = abi.drawBelow(unit.emitCachedEntity('stream', 1), count);
      return joinLines([
        js`${abi.noteInexactDraw()}; pc = ${emitTarget('B')};`,
        emitBlockJump(number, js`pc + ${offset}`),
      ]);
    }
    case 'FN':
    case 'P': {
      const base = emitAttribute(operands, mode, operands.getExpression('B') ?? js`0`);
      return emitBlockJump(number, abi.requireBlock(js`${base} + ${operands.emitValue('C')}`));
    }
    case 'SBR':
      return joinLines([
        js`${abi.writeParameter('p', operands.emitValue('C'), number)};`,
        emitBlockJump(number, emitTarget('B')),
      ]);
    case 'SIM':
      return emitChoice(js`${abi.delayIndicators}[p] && ${abi.delayIndicators}[p]--`);
    default:
      if (!operands.has('A')) return emitBlockJump(number, emitTarget('B'));
      return emitChoice(abi.drawTransfer(operands.emitValue('A'), unit.emitCachedEntity('stream', 1)));
  }
}
