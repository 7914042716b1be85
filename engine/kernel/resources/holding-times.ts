/** `R.hold`: for each unit, the time from its grant to its release or preemption. */
import { clock } from '../clock.ts';
import { hasManyUnits, plan } from '../config.ts';
import { recordWeightedObservation } from '../statistics/samples.ts';
import { allocateColumn } from '../storage/memory.ts';

/** Indexed by the row of the grant, or of the process if the resource records no grants. */
export const grantTimes = allocateColumn(Float64Array, plan.resources.count > 0);

export function recordHoldingTime(resource: number, row: number, unitCount: number): void {
  recordWeightedObservation(plan.samples.hold + resource, clock.now - grantTimes[row], hasManyUnits ? unitCount : 1);
}
