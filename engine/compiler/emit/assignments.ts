/** Emits assignments, including the update of a variable's level and the notification of its watchers. */
import type { BinaryOperator, StatementOf } from '../../ir/nodes.ts';
import { isMeasured } from '../../ir/metrics.ts';
import { abi } from '../abi.ts';
import { type Code, emitColumn, joinLines, js } from '../code.ts';
import { emitBinary } from './arithmetic.ts';
import { type ExpressionContext, emitOffset, registerSite, allocateTemporary, emitToStored } from './context.ts';
import { emitFinite } from './expressions.ts';
import { emitCell, emitProcess } from './reads.ts';

/** `cell` must be an identifier or a numeric literal, since it is evaluated more than once. */
export function emitCellStore({ unit }: ExpressionContext, variable: number, cell: Code, value: Code): Code {
  const { model, layout, analysis } = unit;
  const lines = [js`${abi.cells}[${cell}] = ${value};`];
  if (isMeasured(model.variables[variable])) {
    const levelOffset = layout.levels.cell + layout.measuredVariables[variable] - layout.variables[variable];
    lines.push(js`${abi.setLevel(emitOffset(cell, levelOffset), js`${abi.cells}[${cell}]`)};`);
  }
  if (analysis.watchedVariables.has(variable))
    lines.push(js`${abi.notifyWatchers(emitOffset(cell, layout.channels.cell))};`);
  return joinLines(lines);
}

/** Whether the assignment adds or subtracts a literal too small to overflow a finite number. */
function isBoundedIncrement({ operator, value }: StatementOf<'assign'>): boolean {
  return (operator === '+=' || operator === '-=') && value.kind === 'literal' && Math.abs(Number(value.value)) < 1e100;
}

export function emitAssignment(context: ExpressionContext, node: StatementOf<'assign'>): Code {
  const { target, operator, value, span } = node;
  const lines: Code[] = [];
  const storeInTemporary = (code: Code): Code => {
    if (code.isAtomic) return code;
    const name = allocateTemporary(context);
    lines.push(js`${name} = ${code};`);
    return name;
  };
  const emitNewValue = (oldValue: Code): Code => {
    if (operator === '=') return emitToStored(emitFinite(context, value), target.type);
    const binary = {
      kind: 'binary',
      operator: operator[0] as BinaryOperator,
      left: target,
      right: value,
      type: target.type,
      span,
    } as const;
    const code = emitBinary(context, binary, oldValue);
    return isBoundedIncrement(node) ? code : abi.requireFinite(code, registerSite(context, node));
  };
  const emitStore = (lvalue: Code): number => lines.push(js`${lvalue} = ${emitNewValue(lvalue)};`);

  switch (target.kind) {
    case 'local':
      emitStore(emitColumn(target.index));
      if (context.unit.analysis.watchedAttributes.has(context.scope.locals[target.index]))
        lines.push(js`${abi.notifyRowWatchers('p')};`);
      break;
    case 'tokenAttribute':
      emitStore(emitColumn(target.index, 'token'));
      break;
    case 'attribute':
    case 'processProperty': {
      const row = storeInTemporary(emitProcess(context, target.process));
      emitStore(target.kind === 'attribute' ? emitColumn(target.index, row) : js`${abi.priorities}[${row}]`);
      lines.push(js`${abi.notifyRowWatchers(row)};`);
      break;
    }
    case 'variable': {
      const cell = storeInTemporary(emitCell(context, 'variables', target.ref));
      lines.push(emitCellStore(context, target.ref.index, cell, emitNewValue(js`${abi.cells}[${cell}]`)));
      break;
    }
    case 'resourceProperty': {
      const cell = storeInTemporary(emitCell(context, 'resources', target.ref));
      lines.push(
        js`${abi.setCapacity(cell, abi.requireInteger(emitNewValue(js`${abi.capacity}[${cell}]`), 0, registerSite(context, node)))};`,
      );
    }
  }
  return joinLines(lines);
}
