/** Emits the blocks into the state machine. */
import type { GpssExpression } from '../../ir/gpss/expressions.ts';
import { PAUSED } from '../../kernel/codes.ts';
import { DISPOSITIONS, getBlockLabel } from '../../kernel/gpss/codes.ts';
import { type Code, emitReturn, joinLines, js } from '../code.ts';
import { gpssAbi as abi } from './abi.ts';
import { isRefusingTest } from '../analysis/gpss.ts';
import { emitAttribute, emitElementWrite, emitExpression } from './expressions.ts';
import { BlockOperands, type Letter } from './operands.ts';
import { emitAlter, emitExamine, emitRangeSearch, emitRemove, emitScan, emitUnlink } from './selection.ts';
import { emitBlockJump, emitTransfer } from './transfer.ts';
import type { GpssUnit } from './unit.ts';

const SIGNS = { '+': 1, '-': -1 } as const;

/** The name of the function that runs the commands up to the next START. */
export const COMMAND_FUNCTION = 'runCommands';

/** Emits the attempt to enter a block that can refuse. It is false if the transaction now waits. */
function emitAdmission(operands: BlockOperands): Code | null {
  switch (operands.block.type) {
    case 'SEIZE':
      return abi.seizeFacility('p', operands.emitSlot());
    case 'ENTER':
      return abi.enterStorage('p', operands.emitSlot(), operands.emitInteger('B', 0, 1));
    case 'PREEMPT':
      return abi.preemptFacility(
        'p',
        operands.emitSlot(),
        operands.getKeyword('B') === 'PR',
        operands.emitBlock('C'),
        operands.emitInteger('D', 1),
        operands.getKeyword('E') === 'RE',
      );
    default:
      if (!isRefusingTest(operands.block)) return null;
      return js`(${abi.beginRetryTest()}, ${abi.endRetryTest('p', operands.emitTest())} || (${abi.delayIndicators}[p] = 1, false))`;
  }
}

function emitAssign(operands: BlockOperands): Code {
  const { sign } = operands.block;
  const factor = operands.getExpression('C');
  const parameter = operands.emitValue('A');
  const value = factor
    ? js`${operands.emitValue('B')} * ${emitAttribute(operands, 'FN', factor)}`
    : operands.emitValue('B');
  return sign ? abi.addToParameter('p', parameter, js`${sign}(${value})`) : abi.writeParameter('p', parameter, value);
}

function emitLink(operands: BlockOperands, number: number): Code {
  const order = operands.getKeyword('B');
  const slot = operands.emitSlot();
  const selector = operands.getExpression('B');
  const isParameterNumber = selector?.kind === 'number' || selector?.kind === 'name';
  const emitKey = (): Code => {
    if (selector?.kind === 'atomic' && selector.attribute === 'PR') return js`-${operands.emitValue('B')}`;
    return isParameterNumber ? abi.readParameter('p', operands.emitValue('B')) : operands.emitValue('B');
  };
  return joinLines([
    operands.has('C') && js`if (!${abi.testLinkIndicator(slot)}) ${emitBlockJump(number, operands.emitBlock('C'))}`,
    emitReturn(order ? abi.linkAtEnd('p', slot, order === 'LIFO') : abi.linkByKey('p', slot, emitKey())),
  ]);
}

function emitFacilityFailure(operands: BlockOperands): Code {
  const getMode = (letter: Letter): number => {
    const keyword = operands.getKeyword(letter);
    return DISPOSITIONS[keyword === 'RE' || keyword === 'CO' ? keyword : 'default'];
  };
  return abi.disableFacility(
    operands.emitSlot(),
    getMode('B'),
    operands.emitBlock('C'),
    operands.emitInteger('D', 1),
    getMode('E'),
    operands.emitBlock('F'),
    getMode('G'),
    operands.emitBlock('H'),
  );
}

/** Emits a block that always continues to the next one, as an expression. Returns null for any other block. */
function emitSimpleOperation(operands: BlockOperands, number: number): Code | null {
  const { unit, block } = operands;
  const emitUnits = (): Code => operands.emitInteger('B', 0, 1);
  switch (block.type) {
    case 'ADOPT':
      return js`${abi.assemblySets}[p] = ${operands.emitInteger('A', 1)}`;
    case 'ASSIGN':
      return emitAssign(operands);
    case 'COUNT':
      return emitRangeSearch(operands);
    case 'DEPART':
      return abi.departQueue('p', operands.emitSlot(), emitUnits());
    case 'FAVAIL':
      return abi.enableFacility(operands.emitSlot());
    case 'FUNAVAIL':
      return emitFacilityFailure(operands);
    case 'INDEX':
      return abi.writeParameter(
        'p',
        1,
        js`${abi.readParameter('p', operands.emitValue('A'))} + ${operands.emitValue('B')}`,
      );
    case 'JOIN':
      return operands.has('B')
        ? abi.joinNumericGroup(operands.emitSlot('numericGroup'), operands.emitValue('B'))
        : abi.joinGroup('p', operands.emitSlot('group'));
    case 'LEAVE':
      return abi.leaveStorage('p', operands.emitSlot(), emitUnits());
    case 'LOGIC':
      return block.operator === 'I'
        ? abi.invertSwitch(operands.emitSlot())
        : abi.writeSavevalue(operands.emitSlot(), 0, Number(block.operator === 'S'));
    case 'MARK':
      return operands.has('A')
        ? abi.writeParameter('p', operands.emitValue('A'), abi.clock.now)
        : js`${abi.created}[p] = ${abi.clock.now}`;
    case 'PLUS':
      return operands.emitValue('A');
    case 'QUEUE':
      return abi.enterQueue('p', operands.emitSlot(), emitUnits());
    case 'RELEASE':
    case 'RETURN':
      return abi.releaseFacility('p', operands.emitSlot());
    case 'SAVAIL':
    case 'SUNAVAIL':
      return abi.setStorageAvailability(operands.emitSlot(), block.type === 'SAVAIL');
    case 'SAVEVALUE':
      return abi.writeSavevalue(operands.emitSlot(), block.sign ? SIGNS[block.sign] : 0, operands.emitValue('B'));
    case 'SPLIT':
      return abi.splitTransaction(
        'p',
        operands.emitInteger('A', 0),
        operands.emitBlock('B', number + 1),
        operands.emitInteger('C', 1),
      );
    case 'TABULATE':
      return js`${defineTabulation(unit)}(p, ${operands.emitSlot()}, ${emitUnits()})`;
    case 'TRACE':
    case 'UNTRACE':
      return unit.analysis.hasTraceBlocks ? js`${abi.traceIndicators}[p] = ${Number(block.type === 'TRACE')}` : null;
    default:
      return null;
  }
}

function defineTabulation(unit: GpssUnit): string {
  return unit.base.defineSharedFunction('tabulate', ['p', 'slot', 'weight'], () => {
    const tables = unit.model.commands.filter((command) => command.kind === 'table' || command.kind === 'qtable');
    const cases = tables.map(
      (table, i) =>
        table.kind === 'table' &&
        js`case ${i}: return ${abi.tabulateValue('slot', emitExpression({ unit }, table.argument), 'weight')};`,
    );
    return js`switch (${abi.getDefinition('slot')}) {\n${joinLines(cases)}\n}`;
  });
}

/** Emits what a transaction does once it has entered block `number`. */
function emitOperation(operands: BlockOperands, number: number): Code | null {
  const { block } = operands;
  const emitAlternative = (isSuccess: Code, letter: Letter): Code =>
    operands.has(letter)
      ? js`if (!${isSuccess}) ${emitBlockJump(number, operands.emitBlock(letter))}`
      : js`${isSuccess};`;
  const emitWait = (continues: Code): Code => js`if (!${continues}) return 0;`;
  switch (block.type) {
    case 'ADVANCE':
      return emitReturn(abi.advanceTransaction('p', operands.emitInterval(), getBlockLabel(number + 1)));
    case 'ALTER':
      return emitAlternative(emitAlter(operands), 'G');
    case 'ASSEMBLE':
      return emitWait(abi.assembleTransactions('p', number, operands.emitInteger('A', 1)));
    case 'BUFFER':
      return emitReturn(abi.sendToBlock('p', number + 1));
    case 'DISPLACE':
      return emitAlternative(
        abi.displaceTransaction(operands.emitValue('A'), operands.emitBlock('B'), operands.emitInteger('C', 1)),
        'D',
      );
    case 'EXAMINE':
      return emitAlternative(emitExamine(operands), 'C');
    case 'EXECUTE':
      return js`${abi.throwGpssError("'gpss-cannot-execute'", '{}')};`;
    case 'GATE':
      return operands.has('B') ? emitAlternative(operands.emitTest(), 'B') : null;
    case 'GATHER':
      return emitWait(abi.gatherTransactions('p', number, operands.emitInteger('A', 1)));
    case 'GENERATE':
      return operands.emitGeneration(number, false);
    case 'LINK':
      return emitLink(operands, number);
    case 'LOOP':
      return emitAlternative(js`(${abi.decrementParameter('p', operands.emitValue('A'))} <= 0)`, 'B');
    case 'MATCH':
      return emitWait(abi.matchTransaction('p', number, operands.emitBlock('A')));
    case 'MSAVEVALUE': {
      const [matrix, ...indices] = (['A', 'B', 'C'] as const).map(
        (letter) => operands.getExpression(letter) as GpssExpression,
      );
      return emitElementWrite(
        operands,
        { matrix, indices },
        block.sign ? SIGNS[block.sign] : 0,
        operands.emitValue('D'),
      );
    }
    case 'PRIORITY':
      return emitReturn(
        js`${abi.priorities}[p] = Math.trunc(${operands.emitValue('A')}); ${abi.sendToBlock('p', number + 1)}`,
      );
    case 'REMOVE':
      return emitAlternative(emitRemove(operands), 'F');
    case 'SCAN':
      return emitAlternative(emitScan(operands), 'F');
    case 'SELECT':
      return emitAlternative(emitRangeSearch(operands), 'F');
    case 'TERMINATE':
      return emitReturn(
        js`if (${abi.terminateTransaction('p', operands.emitInteger('A', 0))}) { ${abi.finishSimulation()}; ${COMMAND_FUNCTION}(0); }`,
      );
    case 'TEST':
      return operands.has('C') ? emitAlternative(operands.emitTest(), 'C') : null;
    case 'TRANSFER':
      return emitTransfer(operands, number);
    case 'UNLINK':
      return emitAlternative(emitUnlink(operands), 'F');
    default: {
      const operation = emitSimpleOperation(operands, number);
      return operation && js`${operation};`;
    }
  }
}

/** EXECUTE performs the operation of the block that its operand names, in its own position. */
function resolveExecutedBlock(operands: BlockOperands): BlockOperands {
  const target = operands.block.type === 'EXECUTE' ? operands.findStaticBlock('A') : null;
  const block = target && operands.unit.model.blocks[target - 1];
  return block && block.type !== 'GENERATE' ? new BlockOperands(operands.unit, block) : operands;
}

export function emitBlocks(unit: GpssUnit): void {
  const { machine, analysis } = unit.base;
  const { blocks } = unit.model;
  const createLabels = (): number[] => [machine.createLabel(), machine.createLabel(), machine.createLabel()];
  blocks.forEach((block, index) => {
    const number = index + 1;
    const operands = resolveExecutedBlock(new BlockOperands(unit, block));
    const [arrival, attempt, inside] = createLabels();
    const defineLabel = (label: number): void =>
      machine.defineLabel(label, { span: block.span, place: label === inside ? 'within' : 'before', hasElse: false });
    const writeStep = (label: number): void => machine.write(js`${abi.step}[p] = ${label};`);

    defineLabel(arrival);
    if (analysis.features.priorities) machine.write(js`if (${abi.yieldToHigherPriority('p', arrival)}) return 0;`);
    if (analysis.features.traced) {
      machine.write(emitReturn(js`${abi.step}[p] = ${attempt}`, PAUSED));
      defineLabel(attempt);
    } else machine.steps[attempt] = machine.steps[arrival];
    writeStep(arrival);
    const admission = emitAdmission(operands);
    if (admission) machine.write(js`if (!${admission}) return 0;`);
    machine.write(
      js`${block.type === 'GENERATE' ? abi.enterGenerateBlock('p', number) : abi.enterBlock('p', number)};`,
    );
    if (operands.block.type === 'TRANSFER' && ['BOTH', 'ALL'].includes(operands.getKeyword('A') ?? '')) {
      writeStep(inside);
      defineLabel(inside);
    }
    const operation = emitOperation(operands, number);
    if (operation) machine.write(operation);
    machine.endStatement();
  });
  const { span } = blocks.at(-1) ?? unit.model.commands[0];
  machine.defineLabel(machine.createLabel(), { span, place: 'within', hasElse: false });
  machine.write(emitReturn(abi.throwRuntimeError("'gpss-past-last-block'", blocks.length - 1, '{}', 'null')));
}
