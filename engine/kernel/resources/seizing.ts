/** Resource requests. A queue is served strictly from its head. */
import { TIME_TOLERANCE } from '../../base/numbers/exact.ts';
import { clock } from '../clock.ts';
import { NONE, OUTCOMES, QUEUEING } from '../codes.ts';
import { notifyWatchers } from '../conditions/watches.ts';
import { emitTraceEvent } from '../trace.ts';
import { counts } from '../statistics/counts.ts';
import { setLevel } from '../statistics/levels.ts';
import { recordObservation } from '../statistics/samples.ts';
import {
  hasChangingCapacity,
  hasFailingWaits,
  hasGrants,
  hasManyUnits,
  hasPreemption,
  hasPriorities,
  plan,
  traced,
  hasFailures,
  hasGroupRequests,
  hasRequestAges,
  hasRequeues,
  hasResourceEvents,
} from '../config.ts';
import { makeReady, outcome, phase, remaining } from '../process-table.ts';
import * as queues from '../storage/queues.ts';
import { cancelTimeout } from '../waits.ts';
import { getRequester, isClaim, recordGrant } from './grants.ts';
import { grantTimes } from './holding-times.ts';
import { restorePreemptedUnit } from './preemption.ts';
import {
  hasFreeUnits,
  capacity,
  changeBusy,
  changeQueueLength,
  updateOfferedLevel,
  leaveQueue,
  getQueueLength,
  queueLimit,
  requestTimes,
  resourceByRow,
  getShareIndex,
  units,
  getUnitCount,
} from './state.ts';
import { allocateScalars } from '../storage/memory.ts';
import { updateFailingUnits } from './failures.ts';
import { cancelGroupRequest, groupOwner, hasGroupRequest, canServeGroup, serveGroup } from './group-requests.ts';
import { markPending, servePendingQueues, serviceState } from './service-order.ts';

const { keepsGrants, failureModes } = plan.resources;
const requestAges = allocateScalars({ issued: 0 });

export function configureResource(resource: number, initialCapacity: number, limit: number): void {
  capacity[resource] = initialCapacity;
  queueLimit[resource] = limit;
  updateOfferedLevel(resource);
  if (hasChangingCapacity) setLevel(plan.levels.capacity + resource, initialCapacity);
}

export function grantUnits(process: number, resource: number, count: number, request: number): void {
  changeBusy(resource, process, count);
  if (hasGrants && keepsGrants[resource]) recordGrant(process, resource, count, request);
  else grantTimes[process] = clock.now;
  if (traced) emitTraceEvent('granted', process, resource, count);
}

/** The time since the request of `process`. Two event times that differ only by rounding give a wait of 0. */
export function measureWait(process: number): number {
  const wait = clock.now - requestTimes[process];
  return wait > TIME_TOLERANCE * clock.now ? wait : 0;
}

export function observeWait(process: number, resource: number, wait: number): void {
  recordObservation(plan.samples.resource + resource, wait);
  const share = getShareIndex(resource, process);
  if (share >= 0) recordObservation(plan.samples.share + share, wait);
}

export function issueRequestAge(): number {
  return hasRequestAges ? ++requestAges.issued : 0;
}

export function setRequestOrder(process: number, priority: number, key: number): void {
  queues.setOrder(process, priority, key, issueRequestAge());
}

/** Whether the request of `process`, which is not in the queue of `resource`, would head it and find `count` units. */
export function canServeNow(process: number, resource: number, count: number): boolean {
  if (!hasFreeUnits(resource, count)) return false;
  const head = queues.first[resource];
  return head === NONE || ((hasPriorities || hasRequeues) && queues.isOrderedBefore(process, head));
}

/** Grants the request if it can be served immediately. On false, the caller preempts, refuses or enqueues it. */
export function trySeize(process: number, resource: number, count: number, priority: number, key: number): boolean {
  setRequestOrder(process, priority, key);
  if (!canServeNow(process, resource, count)) return false;
  grantUnits(process, resource, count, process);
  observeWait(process, resource, 0);
  return true;
}

export function isFull(resource: number): boolean {
  return getQueueLength(resource) >= queueLimit[resource];
}

export function rejectRequest(process: number, resource: number, timeout: number): void {
  outcome[process] = OUTCOMES.refused;
  remaining[process] = Math.max(0, timeout);
  counts.refused[resource]++;
  notifyWatchers(plan.channels.resource + resource);
  if (traced) emitTraceEvent('refused', process, resource);
}

export function joinQueue(process: number, resource: number, count: number): void {
  phase[process] = QUEUEING;
  resourceByRow[process] = resource;
  if (hasManyUnits) units[process] = count;
  requestTimes[process] = clock.now;
  queues.insertRow(resource, process);
  changeQueueLength(resource, process, 1);
  if (traced) emitTraceEvent('queued', process, resource, count);
}

/** `head` must be a claim or a request for this resource alone. */
export function serveHead(resource: number, head: number): void {
  leaveQueue(resource, head, getRequester(head));
  if (hasPreemption && isClaim[head]) restorePreemptedUnit(head);
  else {
    grantUnits(head, resource, getUnitCount(head), head);
    observeWait(head, resource, measureWait(head));
    if (hasFailingWaits) cancelTimeout(head);
    makeReady(head);
  }
}

export function serveQueue(resource: number): void {
  if (hasResourceEvents && serviceState.isDeferred) return markPending(resource);
  for (;;) {
    const head = queues.first[resource];
    if (head === NONE || !hasFreeUnits(resource, getUnitCount(head))) return;
    if (!hasGroupRequests || groupOwner[head] === NONE) {
      serveHead(resource, head);
      continue;
    }
    if (!canServeGroup(groupOwner[head])) return;
    serveGroup(groupOwner[head]);
    if (serviceState.pendingCount > 0) return servePendingQueues();
  }
}

/** Reneges after `process` has timed out or been interrupted. */
export function cancelRequest(process: number): void {
  if (hasGroupRequest(process)) return cancelGroupRequest(process);
  const resource = resourceByRow[process];
  leaveQueue(resource, process, process);
  counts.reneged[resource]++;
  if (traced) emitTraceEvent('reneged', process, resource);
  serveQueue(resource);
}

export function setCapacity(resource: number, value: number): void {
  configureResource(resource, value, queueLimit[resource]);
  if (hasFailures && failureModes[resource]) updateFailingUnits(resource);
  notifyWatchers(plan.channels.resource + resource);
  serveQueue(resource);
}
