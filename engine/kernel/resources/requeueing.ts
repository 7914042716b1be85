/** `requeue`: moves a waiting request. It keeps its key, its age, its request time and its timeout. */
import { clock } from '../clock.ts';
import { NONE, QUEUEING } from '../codes.ts';
import { traced } from '../config.ts';
import { throwRuntimeError } from '../errors.ts';
import { phase } from '../process-table.ts';
import * as queues from '../storage/queues.ts';
import { emitTraceEvent } from '../trace.ts';
import { hasGroupRequest, nextMember } from './group-requests.ts';
import { canServeNow, isFull } from './seizing.ts';
import { markPending, servePendingQueues } from './service-order.ts';
import { changeQueueLength, getUnitCount, hasFreeUnits, leaveQueue, resourceByRow } from './state.ts';

function moveEntry(process: number, entry: number, destination: number, priority: number): void {
  const source = resourceByRow[entry];
  leaveQueue(source, entry, process);
  queues.rank[entry] = priority;
  resourceByRow[entry] = destination;
  queues.insertRow(destination, entry);
  changeQueueLength(destination, process, 1);
  if (hasFreeUnits(source, 1)) markPending(source);
  if (hasFreeUnits(destination, 1)) markPending(destination);
  if (traced) emitTraceEvent('requeued', process, destination);
}

/** A full queue admits only a request that it serves at once. */
function isAdmitted(process: number, destination: number, priority: number): boolean {
  if (destination === resourceByRow[process] || !isFull(destination)) return true;
  const previousPriority = queues.rank[process];
  queues.rank[process] = priority;
  const isServable = canServeNow(process, destination, getUnitCount(process));
  queues.rank[process] = previousPriority;
  return isServable;
}

/** A `destination` of -1 keeps the resource, and a `priority` of NaN keeps the priority. */
export function requeueRequest(process: number, destination: number, priority: number, site: number): void {
  if (process === NONE || process === clock.active || phase[process] !== QUEUEING) return;
  const rank = Number.isNaN(priority) ? queues.rank[process] : priority;
  if (hasGroupRequest(process)) {
    if (destination >= 0) throwRuntimeError('requeue-of-group', site, {}, process);
    queues.rank[process] = rank;
    for (let entry = nextMember[process]; entry !== NONE; entry = nextMember[entry])
      moveEntry(process, entry, resourceByRow[entry], rank);
  } else {
    const resource = destination < 0 ? resourceByRow[process] : destination;
    if (isAdmitted(process, resource, rank)) moveEntry(process, process, resource, rank);
  }
  servePendingQueues();
}
