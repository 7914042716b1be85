/** Emits the expressions that are evaluated outside any process: `stop when`, levels, outputs and probes. */
import type { Expression } from '../../ir/nodes.ts';
import type { Scope } from '../../ir/model.ts';
import { abi } from '../abi.ts';
import { joinCode, joinLines, js } from '../code.ts';
import { type EvaluationMode, createExpressionContext, registerSite, emitToStored } from './context.ts';
import { emitExpression, emitLevel } from './expressions.ts';
import type { CompilationUnit } from './compilation-unit.ts';

/** An expression over the model's global state. Its scope contains the locals of its aggregates. */
export interface Probe extends Scope {
  readonly value: Expression;
}

export function emitShouldStop(unit: CompilationUnit): string {
  const context = createExpressionContext(unit, unit.model);
  const tests = unit.model.stopConditions.map((condition) => emitExpression(context, condition));
  return unit.defineFunction([], js`const p = 0;\nreturn ${joinCode([...tests, 'false'], ' || ')};`);
}

export function emitLevelUpdates(unit: CompilationUnit): string {
  const context = createExpressionContext(unit, unit.model);
  const lines = unit.model.levels.map((level, i) => {
    const value = emitToStored(emitLevel(context, i), level.value.type);
    return js`${abi.setLevel(unit.layout.levels.declared + i, abi.requireFinite(value, registerSite(context, level)))};`;
  });
  return unit.defineFunction([], joinLines(lines));
}

/** Emits an array of functions, each returning one probe's value as a number. */
export function emitProbes(unit: CompilationUnit, probes: readonly Probe[], mode: EvaluationMode): string {
  const names = probes.map((probe) => {
    const value = emitToStored(
      emitExpression(createExpressionContext(unit, probe, { mode }), probe.value),
      probe.value.type,
    );
    return unit.defineFunction([], js`const p = 0;\nreturn ${value};`);
  });
  return `[${names.join(', ')}]`;
}
