/** Emits the shifts and failures of resources. */
import type { Expression } from '../../ir/nodes.ts';
import type { Failures, Resource } from '../../ir/model.ts';
import { abi } from '../abi.ts';
import { type Code, emitReturn, joinLines, js } from '../code.ts';
import { mapCells } from '../layout.ts';
import { createConstantTable } from '../tables.ts';
import type { CompilationUnit } from './compilation-unit.ts';
import { createExpressionContext, registerSite } from './context.ts';
import { emitFinite } from './expressions.ts';

/** Emits `event` as an activation in the state machine, and returns its resume point. */
function defineEvent({ machine }: CompilationUnit, { span }: Resource, event: Code): number {
  const label = machine.createLabel();
  machine.defineLabel(label, { span, place: 'before', hasElse: false });
  machine.write(emitReturn(event));
  return label;
}

/** Returns the code that schedules the first events of resource `index`. It must follow `configureResource`. */
export function emitResourceEvents(unit: CompilationUnit, index: number): Code {
  const resource = unit.model.resources[index];
  const { shifts, failures } = resource;
  const [first, end] = [unit.layout.resources[index], unit.layout.resources[index + 1]];
  const statements: Code[] = [];
  if (shifts) {
    const { cycles } = shifts;
    const shiftCount = cycles[0].length;
    const isShared = cycles.length === 1;
    const site = unit.addSite(resource.span);
    const duration = unit.emitLiteral(shifts.duration);
    const table = unit.addConstant(Float64Array.from(cycles.flat()));
    const offset = isShared ? 0 : js`(${abi.type}[p] - ${first}) * ${shiftCount}`;
    const label = defineEvent(unit, resource, abi.changeShift('p', table, offset, shiftCount, duration, site));
    const peaks = unit.addConstant(Float64Array.from(cycles, (cycle) => cycle.reduce((a, b) => Math.max(a, b))));
    statements.push(
      js`${abi.startShifts('i', js`${peaks}[${isShared ? 0 : js`i - ${first}`}]`, duration, label, site)};`,
    );
  }
  if (failures) statements.push(js`${abi.startFailures('i', defineEvent(unit, resource, abi.runUnitEvent('p')))};`);
  return statements.length > 0 ? js`for (let i = ${first}; i < ${end}; i++) {\n${joinLines(statements)}\n}` : js``;
}

/** Defines the function that evaluates the `field` duration of a resource cell, and returns its name. */
export function emitFailureDuration(unit: CompilationUnit, field: Exclude<keyof Failures, 'byBusyTime'>): string {
  const { model } = unit;
  const indices = new Map<Expression, number>();
  const indexByCell = mapCells(model.resources, ({ failures }, _, cell) =>
    failures ? indices.getOrInsert(failures[field][cell] ?? failures[field][0], indices.size) : 0,
  );
  if (indices.size === 0) return unit.defineFunction([], js`return 0;`);
  const names = [...indices.keys()].map((duration) => {
    const context = createExpressionContext(unit, model);
    const value = abi.clampDuration(emitFinite(context, duration), registerSite(context, duration));
    return unit.defineFunction([], js`return ${value};`);
  });
  const table = unit.addConstant(createConstantTable(indexByCell));
  return unit.defineFunction(['v0'], unit.emitDispatch(js`${table}[v0]`, names, []));
}
