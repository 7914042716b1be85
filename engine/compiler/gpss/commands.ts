/** Emits the function that runs the commands from the last START to the next one. */
import { convertLabel } from '../../ir/gpss/entities.ts';
import type { GpssExpression } from '../../ir/gpss/expressions.ts';
import type { GpssCommand } from '../../ir/gpss/model.ts';
import { type Code, joinLines, js } from '../code.ts';
import { gpssAbi as abi } from './abi.ts';
import { COMMAND_FUNCTION } from './blocks.ts';
import { emitElementWrite, emitEntity, emitExpression } from './expressions.ts';
import { BlockOperands } from './operands.ts';
import type { GpssUnit } from './unit.ts';

function emitInitial(unit: GpssUnit, target: GpssExpression, value: Code): Code {
  const scope = { unit };
  if (target.kind === 'element') return emitElementWrite(scope, target, 0, value);
  if (target.kind !== 'attribute') return abi.fillMatrix(emitEntity(scope, 'matrix', target), value);
  return target.attribute === 'LS'
    ? abi.writeSavevalue(emitEntity(scope, 'switch', target.entity), 0, js`+(${value} !== 0)`)
    : abi.writeSavevalue(emitEntity(scope, 'savevalue', target.entity), 0, value);
}

/** `ordinal` counts the earlier commands of the same kind. */
function emitCommand(unit: GpssUnit, command: Exclude<GpssCommand, { kind: 'start' }>, ordinal: number): Code {
  const scope = { unit };
  const emitValue = (expression: GpssExpression): Code => emitExpression(scope, expression);
  switch (command.kind) {
    case 'equ':
      return abi.defineName(unit.getNameIndex(command.name), emitValue(command.value));
    case 'storage':
      return abi.defineStorage(emitEntity(scope, 'storage', convertLabel(command.label)), emitValue(command.capacity));
    case 'function':
    case 'variable':
    case 'bvariable':
      return abi.setDefinition(emitEntity(scope, command.kind, convertLabel(command.label)), ordinal);
    case 'table':
    case 'qtable': {
      const { firstLimit, width, classCount } = command;
      const index = unit.tables.push({ firstLimit, width, classCount, offset: unit.allocateElements(classCount) }) - 1;
      const slot = emitEntity(scope, 'table', convertLabel(command.label));
      return abi.defineTable(slot, index, command.kind === 'qtable' ? emitEntity(scope, 'queue', command.argument) : 0);
    }
    case 'matrix': {
      const size = command.dimensions.reduce((product, length) => product * length, 1);
      unit.matrices.push({ dimensions: command.dimensions, size, offset: unit.allocateElements(size) });
      return abi.setDefinition(emitEntity(scope, 'matrix', convertLabel(command.label)), ordinal);
    }
    case 'initial':
      return emitInitial(unit, command.target, emitValue(command.value));
    case 'rmult':
      return joinLines(
        command.seeds.map(
          (seed, i) => seed !== null && js`${abi.seedGpssStream(unit.emitCachedEntity('stream', i + 1), seed)};`,
        ),
      );
    case 'reset':
      return abi.resetSimulation();
    case 'clear':
      return abi.clearSimulation(command.keepsValues);
    case 'show':
      return abi.showValue(emitValue(command.value));
  }
}

/** Defines the function that schedules the first transaction of each GENERATE, at the first START or after CLEAR. */
function definePriming(unit: GpssUnit): string {
  const statements = unit.model.blocks.flatMap((block, i) =>
    block.type === 'GENERATE'
      ? [js`${abi.gpssState.commandSite} = ${i};`, new BlockOperands(unit, block).emitGeneration(i + 1, true)]
      : [],
  );
  const { isPrimed } = abi.transactionState;
  return unit.base.defineFunction(['p'], joinLines([js`if (${isPrimed}) return;\n${isPrimed} = 1;`, ...statements]));
}

/** Returns the name of the setup function. */
export function emitCommands(unit: GpssUnit): string {
  const { commands } = unit.model;
  const prime = definePriming(unit);
  const lastStart = commands.findLastIndex(({ kind }) => kind === 'start');
  const counts = new Map<string, number>();
  const statements = commands.flatMap((command, index) => {
    // The metrics are read at the end, and must describe the last START.
    if (index > lastStart && command.kind !== 'show') return [];
    if (command.kind === 'start') {
      const start = abi.startSimulation(
        unit.base.emitLiteral(command.count),
        command.printsReport,
        command.printsChains,
        index + 1,
      );
      return [js`${prime}(p);\nreturn ${start};\ncase ${index + 1}:`];
    }
    const ordinal = counts.get(command.kind) ?? 0;
    counts.set(command.kind, ordinal + 1);
    return [unit.emitCommandSite(command.span), js`${emitCommand(unit, command, ordinal)};`];
  });
  // A block label may also name an entity, whose number is then that of the block.
  const labels = [...unit.blockNumbers].map(([name, block]) => js`${abi.writeName(unit.getNameIndex(name), block)};`);
  // Procedures get the first system numbers.
  const procedures = unit.model.procedures.map(({ name }) => js`${abi.readName(unit.getNameIndex(name))};`);
  const body = js`switch (${abi.gpssState.nextCommand}) {\ncase 0:\n${joinLines([...labels, ...procedures, ...statements])}\n}\n${abi.stopRun()};`;
  unit.base.defineFunction(['p'], body, COMMAND_FUNCTION);
  return unit.base.defineFunction([], js`${COMMAND_FUNCTION}(0);`);
}
