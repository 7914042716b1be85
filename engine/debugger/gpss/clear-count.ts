/** CLEAR resets the clock, so a time identifies an instant only together with the number of CLEARs before it. */
import type { GpssModel } from '../../ir/gpss/model.ts';
import type { GpssKernelView } from '../../kernel/inspection.ts';
import type { Execution } from '../../simulator/execution.ts';

const countsByModel = new WeakMap<GpssModel, readonly number[]>();

/** Indexed by command. A CLEAR before the first START or after the last has no effect on the clock. */
function listClearCounts(model: GpssModel): readonly number[] {
  return countsByModel.getOrInsertComputed(model, ({ commands }) => {
    const firstStart = commands.findIndex(({ kind }) => kind === 'start');
    const lastStart = commands.findLastIndex(({ kind }) => kind === 'start');
    let count = 0;
    return commands.map(({ kind }, i) => (count += Number(kind === 'clear' && i > firstStart && i < lastStart)));
  });
}

/** Returns the number of CLEARs that have reset the clock; 0 for a process model. */
export function getClearCount({ compiled: { model }, kernel }: Execution): number {
  return model.gpss ? (listClearCounts(model.gpss)[(kernel as GpssKernelView).gpssState.nextCommand - 1] ?? 0) : 0;
}

export function getFinalClearCount({ compiled: { model } }: Execution): number {
  return (model.gpss && listClearCounts(model.gpss).at(-1)) ?? 0;
}
