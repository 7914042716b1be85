/** Counters, reset at the end of the warm-up. */
import { plan } from '../config.ts';
import { allocateArray } from '../storage/memory.ts';

const allocateCounters = (length: number): Float64Array => allocateArray(Float64Array, length);

/** Also a constant of its own, so that V8 uses its address directly. */
const statementCounts = allocateCounters(plan.statementCounters);

export const counts = {
  created: allocateCounters(plan.processTypes),
  lost: allocateCounters(plan.processTypes),
  refused: allocateCounters(plan.resources.count),
  reneged: allocateCounters(plan.resources.count),
  preempted: allocateCounters(plan.resources.count),
  failures: allocateCounters(plan.resources.count),
  unitEntries: allocateCounters(plan.resources.firstUnit[plan.resources.count]),
  placeEntries: allocateCounters(plan.net.isQueue.length),
  bins: allocateCounters(plan.bins),
  statements: statementCounts,
};

export function countStatement(counter: number): void {
  statementCounts[counter]++;
}

export function restartCounts(): void {
  for (const values of Object.values(counts)) values.fill(0);
}
