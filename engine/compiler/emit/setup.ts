/** Emits the initialisation before the first activation: initial values, then the initial state array. */
import type { Expression } from '../../ir/nodes.ts';
import { countArrayCells, isMeasured } from '../../ir/metrics.ts';
import type { SetupStep } from '../../ir/model.ts';
import { abi } from '../abi.ts';
import { type Code, type Operand, emitNumber, joinLines, js } from '../code.ts';
import { emitCellStore } from './assignments.ts';
import { type ExpressionContext, createExpressionContext, registerSite, emitToStored } from './context.ts';
import { emitCreation } from './creation.ts';
import { emitFinite, emitInteger } from './expressions.ts';
import { emitSource } from './sources.ts';
import type { CompilationUnit } from './compilation-unit.ts';
import { emitResourceEvents } from './resource-events.ts';

function emitVariable(context: ExpressionContext, index: number): Code {
  const { unit } = context;
  const variable = unit.model.variables[index];
  const first = unit.layout.variables[index];
  const initial = variable.initial ?? [];
  const emitStore = (value: Expression, cell: number): Code =>
    emitCellStore(context, index, emitNumber(first + cell), emitToStored(emitFinite(context, value), value.type));
  if (isMeasured(variable)) return joinLines(initial.map(emitStore));
  // An array can be very long, so its literals are copied from a table instead of being emitted as code.
  const constants = Float64Array.from(initial, (value) => (value.kind === 'literal' ? Number(value.value) : 0));
  const computed = initial.flatMap((value, cell) => (value.kind === 'literal' ? [] : [emitStore(value, cell)]));
  return joinLines([js`${abi.cells}.set(${unit.addConstant(constants)}, ${first});`, ...computed]);
}

function emitResource(context: ExpressionContext, index: number): Code {
  const { model, layout } = context.unit;
  const resource = model.resources[index];
  const { capacity, queueLimit } = resource;
  const emitInitialization = (cell: Operand, i: number): Code => {
    const limit = queueLimit ? emitInteger(context, queueLimit[i] ?? queueLimit[0], 0) : 'Infinity';
    return js`${abi.configureResource(cell, emitInteger(context, capacity[i] ?? capacity[0], 0), limit)};`;
  };
  const [first, end] = [layout.resources[index], layout.resources[index + 1]];
  if (capacity.length === 1 && (queueLimit?.length ?? 1) === 1)
    return js`for (let i = ${first}; i < ${end}; i++) ${emitInitialization('i', 0)}`;
  return joinLines(Array.from({ length: countArrayCells(resource) }, (_, i) => emitInitialization(first + i, i)));
}

function emitResourceSetup(context: ExpressionContext, index: number): Code {
  return joinLines([emitResource(context, index), emitResourceEvents(context.unit, index)]);
}

function emitStart(context: ExpressionContext, index: number): Code {
  const { model, layout } = context.unit;
  const start = model.starts[index];
  const { processType, args, priority, at, times, handle } = start;
  const creation = emitCreation(context, {
    kind: 'start',
    processType,
    args,
    priority,
    when: at && { kind: 'at', value: at },
  });
  const startStatement =
    handle === null ? js`${creation};` : js`${abi.cells}[${layout.variables[handle]} + i] = ${creation};`;
  const count = times ? emitInteger(context, times, 0) : 1;
  return js`for (let i = 0, count = ${count}; i < count; i++) {\n${abi.consumeStepBudget(1, registerSite(context, start))};\n${startStatement}\n}`;
}

function emitSetupStep(unit: CompilationUnit, { kind, index }: SetupStep): Code {
  if (kind === 'source') return emitSource(unit, index);
  return { variable: emitVariable, resource: emitResourceSetup, start: emitStart }[kind](
    createExpressionContext(unit, unit.model),
    index,
  );
}

export function emitSetup(unit: CompilationUnit): string {
  const steps = unit.model.setup.map((step) => emitSetupStep(unit, step));
  // The initial marking is set first, so that initial values can read it.
  return unit.defineFunction([], joinLines(['let p = 0;', js`${abi.markPlaces()};`, ...steps]));
}
