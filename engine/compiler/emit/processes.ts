/** Emits a process type into the model's state machine. */
import { abi } from '../abi.ts';
import { type Code, emitReturn, js } from '../code.ts';
import { createStatementContext } from './statement-context.ts';
import { createExpressionContext } from './context.ts';
import { emitBlock } from './statements.ts';
import type { CompilationUnit } from './compilation-unit.ts';

export function emitProcessType(unit: CompilationUnit, index: number): void {
  const { machine, model, analysis, entries } = unit;
  const type = model.processTypes[index];
  const emitTermination = (lost: boolean): Code => emitReturn(abi.terminateProcess('p', index, lost));
  const entryPoint = { span: type.body[0]?.span ?? type.span, place: 'before', hasElse: false } as const;
  machine.defineLabel(entries[index].entering, entryPoint);
  machine.write(js`${abi.enterSystem('p', index)};`);
  machine.defineLabel(entries[index].first, entryPoint);
  emitBlock(
    createStatementContext(createExpressionContext(unit, type), {
      machine,
      canWait: true,
      pauses: analysis.features.traced,
      leave: emitTermination,
    }),
    type.body,
  );
  machine.write(emitTermination(false));
}
