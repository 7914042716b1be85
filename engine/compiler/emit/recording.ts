/** Emits `record`, `tick` and `print`. */
import type { Expression, Ref, StatementOf } from '../../ir/nodes.ts';
import { abi } from '../abi.ts';
import { type Code, type Operand, emitNumber, joinLines, js } from '../code.ts';
import { getBinCount } from '../layout.ts';
import { type ExpressionContext, registerSite, allocateTemporary, emitToStored } from './context.ts';
import { emitExpression, emitFinite } from './expressions.ts';
import { emitCell } from './reads.ts';

function emitObservation({ unit }: ExpressionContext, { index }: Ref, cell: Code, value: Code): Code {
  const tally = unit.model.tallies[index];
  const record = js`${abi.recordTally(cell, value)};`;
  if (!tally.bins) return record;
  const bins = getBinCount(tally);
  const first = js`${unit.layout.bins[index]} + (${cell} - ${unit.layout.tallies[index]}) * ${bins + 2}`;
  const [from, to, step] = [tally.bins.from, tally.bins.to, tally.bins.step].map(emitNumber);
  return js`${record}\n${abi.incrementBin(first, bins, from, to, step, value)};`;
}

export function emitRecord(context: ExpressionContext, node: StatementOf<'record'>): Code {
  const [value, cell] = [allocateTemporary(context), allocateTemporary(context)];
  return js`${value} = ${emitToStored(emitFinite(context, node.value), node.value.type)};
${cell} = ${emitCell(context, 'tallies', node.tally)};
${emitObservation(context, node.tally, cell, value)}`;
}

export function emitTick(context: ExpressionContext, node: StatementOf<'tick'>): Code {
  const [interval, cell] = [allocateTemporary(context), allocateTemporary(context)];
  return js`${cell} = ${emitCell(context, 'tallies', node.tally)};
${interval} = ${abi.measureTickInterval(cell)};
if (${interval} >= 0) {\n${emitObservation(context, node.tally, cell, interval)}\n}`;
}

const FORMATTERS: Record<Expression['type']['kind'], Operand> = {
  number: abi.printNumber,
  bool: 'String',
  process: abi.getRowName,
};

export function emitPrint(context: ExpressionContext, node: StatementOf<'print'>): Code {
  const lines: Code[] = [];
  const formattedItems = node.items.map((item) => {
    if (typeof item === 'string') return context.unit.addConstant(item);
    const value = allocateTemporary(context);
    lines.push(js`${value} = ${emitExpression(context, item)};`);
    return js`${FORMATTERS[item.type.kind]}(${value})`;
  });
  return joinLines([
    ...lines,
    js`if (${abi.isLogEnabled(registerSite(context, node))}) ${abi.printLine(js`[${formattedItems}]`)};`,
  ]);
}
