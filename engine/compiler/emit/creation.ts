/** Emits `new` and `start`. */
import type { Expression, ExpressionOf } from '../../ir/nodes.ts';
import { abi } from '../abi.ts';
import { type Code, emitColumn, js } from '../code.ts';
import { type ExpressionContext, createExpressionContext, allocateTemporary, emitToStored } from './context.ts';
import { emitFinite, emitTime } from './expressions.ts';

export type Creation = Omit<ExpressionOf<'create'>, 'type' | 'span'> | Omit<ExpressionOf<'start'>, 'type' | 'span'>;

function emitPriority(context: ExpressionContext, { processType, priority }: Creation, row: Code): Code {
  const { unit } = context;
  const type = unit.model.processTypes[processType];
  const priorityExpression: Expression | null = priority ?? (type.priority.kind === 'literal' ? type.priority : null);
  if (priorityExpression) return emitFinite(context, priorityExpression);
  const name = unit.defineSharedFunction(
    `priority ${processType}`,
    ['p'],
    () => js`return ${emitFinite(createExpressionContext(unit, type), type.priority)};`,
  );
  return js`${name}(${row})`;
}

/** A reused row contains stale values, so this zeroes the locals that can be observed before their `let`. */
function emitLocalReset({ unit }: ExpressionContext, processType: number, row: Code): Code[] {
  const { locals, parameterCount } = unit.model.processTypes[processType];
  const { features, accessedAttributes: reachedAttributes } = unit.analysis;
  return locals.flatMap((local, i) => {
    const visible = features.traced || local.type.kind === 'process' || reachedAttributes.has(local);
    return i >= parameterCount && visible ? [js`${emitColumn(i, row)} = 0`] : [];
  });
}

export function emitCreation(context: ExpressionContext, node: Creation): Code {
  const { processType } = node;
  const { first: bodyLabel, entering: entryLabel } = context.unit.entries[processType];
  const row = allocateTemporary(context);
  const steps = [
    js`${row} = ${abi.createProcess(processType, bodyLabel)}`,
    ...node.args.map((arg, i) => js`${emitColumn(i, row)} = ${emitToStored(emitFinite(context, arg), arg.type)}`),
    ...emitLocalReset(context, processType, row),
  ];
  if (context.unit.analysis.features.priorities)
    steps.push(js`${abi.priorities}[${row}] = ${emitPriority(context, node, row)}`);
  if (node.kind === 'create') steps.push(abi.enterSystem(row, processType));
  else if (!node.when) steps.push(abi.startProcessNow(row, processType));
  else {
    steps.push(js`${abi.time}[${row}] = ${emitTime(context, node.when.value, node.when.kind)}`);
    steps.push(abi.startProcessAt(row, processType, entryLabel));
  }
  return js`(${steps}, ${row})`;
}
