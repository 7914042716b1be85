/**
 * `take`. Each list has a queue of takers, served strictly from its head. A changed list is served when the activation
 * ends, because the process that joined it becomes passive only then.
 */
import { clock } from '../clock.ts';
import { NONE, PASSIVE, TAKING } from '../codes.ts';
import { hasFailingWaits, hasPriorities, hasTakers, plan, traced } from '../config.ts';
import { lists, removeFromList } from '../lists.ts';
import { getProcessPriority, makeReady, phase } from '../process-table.ts';
import { getLevelValue } from '../statistics/levels.ts';
import { allocateArray, allocateColumn, allocateScalars } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { TAKER_QUEUES } from '../storage/queues.ts';
import { emitTraceEvent } from '../trace.ts';
import { cancelTimeout } from '../waits.ts';
import { awaitedList, requiredCount } from './state.ts';

/** The lists to serve at the end of the activation, in the order of their first change. */
const pendingLists = allocateArray(Int32Array, hasTakers ? plan.lists : 0);
const isPending = allocateArray(Uint8Array, hasTakers ? plan.lists : 0);
const pendingState = allocateScalars({ count: 0 });

/** When a waiting taker made its request. */
export const takeStartTimes = allocateColumn(Float64Array, hasTakers);

const getListSize = (list: number): number => getLevelValue(plan.levels.list + list);

export function markListPending(list: number): void {
  if (queues.first[TAKER_QUEUES + list] === NONE || isPending[list]) return;
  isPending[list] = 1;
  pendingLists[pendingState.count++] = list;
}

function takeMembers(taker: number, list: number, count: number): void {
  if (traced) emitTraceEvent('takes', taker, list, count);
  for (let i = 0; i < count; i++) {
    const member = lists.first[list];
    removeFromList(member);
    if (phase[member] === PASSIVE && member !== clock.active) makeReady(member);
  }
}

/** Returns true if the request is served at once. Otherwise enqueues `process`. */
export function requestMembers(process: number, list: number, count: number): boolean {
  const head = queues.first[TAKER_QUEUES + list];
  queues.setOrder(process, getProcessPriority(process), 0);
  if (getListSize(list) >= count && (head === NONE || (hasPriorities && queues.isOrderedBefore(process, head)))) {
    takeMembers(process, list, count);
    return true;
  }
  phase[process] = TAKING;
  awaitedList[process] = list;
  requiredCount[process] = count;
  takeStartTimes[process] = clock.now;
  queues.insertRow(TAKER_QUEUES + list, process);
  if (traced) emitTraceEvent('awaits-members', process, list, count);
  return false;
}

/** Call after `process` has timed out or been interrupted. */
export function cancelTake(process: number): void {
  queues.removeRow(TAKER_QUEUES + awaitedList[process], process);
  markListPending(awaitedList[process]);
}

function serveTakers(list: number): void {
  const queue = TAKER_QUEUES + list;
  for (let head = queues.first[queue]; head !== NONE; head = queues.first[queue]) {
    if (getListSize(list) < requiredCount[head]) return;
    queues.removeRow(queue, head);
    takeMembers(head, list, requiredCount[head]);
    if (hasFailingWaits) cancelTimeout(head);
    makeReady(head);
  }
}

/** Call between activations. */
export function servePendingLists(): void {
  for (let i = 0; i < pendingState.count; i++) {
    isPending[pendingLists[i]] = 0;
    serveTakers(pendingLists[i]);
  }
  pendingState.count = 0;
}
