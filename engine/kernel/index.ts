/**
 * The kernel's runtime ABI: everything that generated code and the simulator call. Code that only reads a run uses
 * inspection.ts instead. This module is imported only for types; its code is bundled into text and evaluated for each
 * model (see config.ts). Start reading at loop.ts.
 */
export * from './budget.ts';
export * from './calendar-step.ts';
export * from './checks.ts';
export * from './clock.ts';
export * from './conditions/condition-table.ts';
export * from './conditions/thresholds.ts';
export * from './conditions/watches.ts';
export * from './draws.ts';
export * from './termination.ts';
export * from './errors.ts';
export * from './trace.ts';
export * from './lists.ts';
export * from './drain.ts';
export * from './groups/batches.ts';
export * from './groups/state.ts';
export * from './groups/takers.ts';
export * from './loop.ts';
export * from './statistics/counts.ts';
export * from './statistics/levels.ts';
export * from './statistics/period-observations.ts';
export * from './statistics/periods.ts';
export * from './statistics/queries.ts';
export * from './statistics/samples.ts';
export * from './statistics/series.ts';
export * from './statistics/sketches.ts';
export * from './statistics/tallies.ts';
export * from './single-step.ts';
export * from './names.ts';
export * from './nets/firing.ts';
export * from './nets/sample-cache.ts';
export * from './nets/places.ts';
export * from './nets/enabling.ts';
export * from './prevent-inlining.ts';
export * from './process-table.ts';
export * from './resources/failures.ts';
export * from './resources/grants.ts';
export * from './resources/group-requests.ts';
export * from './resources/requeueing.ts';
export * from './resources/resource-events.ts';
export * from './resources/numbered-units.ts';
export * from './resources/preemption.ts';
export * from './resources/releasing.ts';
export * from './resources/seizing.ts';
export * from './resources/service-order.ts';
export * from './resources/state.ts';
export { peekActivationList } from './schedule/activation-list.ts';
export * from './schedule/entries.ts';
export * from './schedule/state-array.ts';
export * from './simula.ts';
export * from './sources.ts';
export * from './storage/memory.ts';
export { first as queueFirst, last as queueLast, members as queueMembers } from './storage/queues.ts';
export {
  CONDITIONS_TO_TEST,
  TAKER_QUEUES,
  WAITER_QUEUES,
  key as queueKey,
  next as queueNext,
  rank as queueRank,
} from './storage/queues.ts';
export { freeRow } from './storage/rows.ts';
export * from './waits.ts';
export * from '../base/numbers/exact.ts';
