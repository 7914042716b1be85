/**
 * Serves several queues that can advance at once: after simultaneous shift changes and repairs, a `requeue`, or a request
 * for several resources. Of the heads that can be served, the first in queue order goes first, so the result does not
 * depend on the order in which the resources are declared.
 */
import { NONE } from '../codes.ts';
import { hasGroupRequests, hasRequestAges, plan } from '../config.ts';
import { allocateArray, allocateScalars } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { canServeGroup, groupOwner, serveGroup } from './group-requests.ts';
import { serveHead } from './seizing.ts';
import { getUnitCount, hasFreeUnits } from './state.ts';

const resourceCount = hasRequestAges ? plan.resources.count : 0;
const pendingResources = allocateArray(Int32Array, resourceCount);
const isPending = allocateArray(Uint8Array, resourceCount);

export const serviceState = allocateScalars({ pendingCount: 0, isDeferred: 0 });

/** Records that the head of the queue of `resource` may have become servable. */
export function markPending(resource: number): void {
  if (isPending[resource] || queues.first[resource] === NONE) return;
  isPending[resource] = 1;
  pendingResources[serviceState.pendingCount++] = resource;
}

function canServeHead(resource: number): boolean {
  const head = queues.first[resource];
  if (head === NONE || !hasFreeUnits(resource, getUnitCount(head))) return false;
  return !hasGroupRequests || groupOwner[head] === NONE || canServeGroup(groupOwner[head]);
}

/** Returns the pending resource whose head is served next, or -1. Unmarks those whose head cannot be served. */
function selectPendingResource(): number {
  let selected = -1;
  let keptCount = 0;
  for (let i = 0; i < serviceState.pendingCount; i++) {
    const resource = pendingResources[i];
    const owner = hasGroupRequests ? groupOwner[queues.first[resource]] : NONE;
    // Another head of the request that is already selected needs no test.
    const isSelectedGroup = owner !== NONE && selected >= 0 && owner === groupOwner[queues.first[selected]];
    if (!isSelectedGroup && !canServeHead(resource)) {
      isPending[resource] = 0;
      continue;
    }
    pendingResources[keptCount++] = resource;
    if (isSelectedGroup) continue;
    if (selected < 0 || queues.isRequestBefore(queues.first[resource], queues.first[selected])) selected = resource;
  }
  serviceState.pendingCount = keptCount;
  return selected;
}

/** Until `servePendingQueues` is called, `serveQueue` only marks its resource. */
export function deferService(): void {
  serviceState.isDeferred = 1;
}

export function servePendingQueues(): void {
  serviceState.isDeferred = 0;
  for (let resource = selectPendingResource(); resource >= 0; resource = selectPendingResource()) {
    const head = queues.first[resource];
    if (hasGroupRequests && groupOwner[head] !== NONE) serveGroup(groupOwner[head]);
    else serveHead(resource, head);
  }
}
