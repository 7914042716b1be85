/**
 * Requests for `any` or `all` of several resources. A waiting request has one queue entry, with its own row, for each
 * member. `members` is the table of resource cells, in the order written.
 */
import { clock } from '../clock.ts';
import { NONE, QUEUEING } from '../codes.ts';
import { hasFailingWaits, hasGroupRequests, hasManyUnits, traced, type Table, hasGrants, plan } from '../config.ts';
import { throwRuntimeError } from '../errors.ts';
import { makeReady, phase } from '../process-table.ts';
import { counts } from '../statistics/counts.ts';
import { allocateColumn } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { allocateRow, freeRow } from '../storage/rows.ts';
import { emitTraceEvent } from '../trace.ts';
import { cancelTimeout } from '../waits.ts';
import { holdings } from './grants.ts';
import { recordHoldingTime } from './holding-times.ts';
import { releaseGrants, releaseResource, releaseUnits } from './releasing.ts';
import { canServeNow, grantUnits, isFull, measureWait, observeWait, rejectRequest, serveQueue } from './seizing.ts';
import { markPending, servePendingQueues } from './service-order.ts';
import {
  changeQueueLength,
  getUnitCount,
  hasFreeUnits,
  leaveQueue,
  requestTimes,
  resourceByRow,
  units,
} from './state.ts';

/** The process of a queue entry; NONE in every other row. */
export const groupOwner = allocateColumn(Int32Array, hasGroupRequests);
/** Links a waiting process to its first entry, and each entry to the next; NONE in every other row. */
export const nextMember = allocateColumn(Int32Array, hasGroupRequests);
/** The one-based position of an entry in `members`. For a process, that of the member granted by `any`, or 0. */
export const memberIndex = allocateColumn(Int32Array, hasGroupRequests);
export const requiresAll = allocateColumn(Uint8Array, hasGroupRequests);

export function hasGroupRequest(process: number): boolean {
  return hasGroupRequests && nextMember[process] !== NONE;
}

/** Returns the queue entries of the waiting request of `process`. */
export function listRequestEntries(process: number): number[] {
  if (!hasGroupRequest(process)) return [process];
  const entries = [];
  for (let entry = nextMember[process]; entry !== NONE; entry = nextMember[entry]) entries.push(entry);
  return entries;
}

export function requireDistinctMembers(members: Table, site: number): void {
  for (let i = 1; i < members.length; i++) {
    if (members.indexOf(members[i]) < i) throwRuntimeError('resource-repeated', site, { resource: members[i] });
  }
}

export function grantMember(process: number, resource: number, count: number, wait: number): void {
  resourceByRow[process] = resource;
  grantUnits(process, resource, count, process);
  observeWait(process, resource, wait);
}

/** Call after `setRequestOrder`. On success, `resourceByRow` and `memberIndex` of `process` identify the member. */
export function trySeizeAny(process: number, members: Table, count: number): boolean {
  requiresAll[process] = memberIndex[process] = 0;
  for (let i = 0; i < members.length; i++) {
    if (!canServeNow(process, members[i], count)) continue;
    memberIndex[process] = i + 1;
    grantMember(process, members[i], count, 0);
    return true;
  }
  return false;
}

/** Call after `setRequestOrder`. */
export function trySeizeAll(process: number, members: Table, count: number): boolean {
  requiresAll[process] = 1;
  for (let i = 0; i < members.length; i++) if (!canServeNow(process, members[i], count)) return false;
  for (let i = 0; i < members.length; i++) grantMember(process, members[i], count, 0);
  return true;
}

/** Refuses the request and returns true if all queues are full, or, for `all`, if one is. */
export function tryRejectGroup(process: number, members: Table, timeout: number): boolean {
  let fullCount = 0;
  for (let i = 0; i < members.length; i++) if (isFull(members[i])) fullCount++;
  if (fullCount < (requiresAll[process] ? 1 : members.length)) return false;
  for (let i = 0; i < members.length; i++) {
    if (isFull(members[i]) && members.indexOf(members[i]) === i) rejectRequest(process, members[i], timeout);
  }
  return true;
}

/** Starts the wait of `process`, and returns it as the predecessor of its first entry. */
export function beginGroupWait(process: number, count: number): number {
  phase[process] = QUEUEING;
  requestTimes[process] = clock.now;
  if (hasManyUnits) units[process] = count;
  return process;
}

/** Adds an entry after `previous` for the member at the one-based `position`, and returns it. */
export function joinMemberQueue(
  process: number,
  previous: number,
  resource: number,
  position: number,
  count: number,
): number {
  const entry = allocateRow();
  nextMember[previous] = entry;
  if (previous === process) resourceByRow[process] = resource;
  groupOwner[entry] = process;
  memberIndex[entry] = position;
  resourceByRow[entry] = resource;
  if (hasManyUnits) units[entry] = count;
  queues.copyOrder(entry, process);
  queues.insertRow(resource, entry);
  changeQueueLength(resource, process, 1);
  if (traced) emitTraceEvent('queued', process, resource, count);
  return entry;
}

/** Joins each queue that is not full. If `mayRepeat`, a resource can occur twice in `members`, and is joined once. */
export function joinGroupQueues(process: number, members: Table, count: number, mayRepeat: boolean): void {
  let previous = beginGroupWait(process, count);
  for (let i = 0; i < members.length; i++) {
    const resource = members[i];
    if (isFull(resource) || (mayRepeat && members.indexOf(resource) < i)) continue;
    previous = joinMemberQueue(process, previous, resource, i + 1, count);
  }
}

function canServeEntry(entry: number): boolean {
  const resource = resourceByRow[entry];
  return queues.first[resource] === entry && hasFreeUnits(resource, getUnitCount(entry));
}

/** Requires that one entry of `process` can be served. */
export function canServeGroup(process: number): boolean {
  if (!requiresAll[process]) return true;
  for (let entry = nextMember[process]; entry !== NONE; entry = nextMember[entry])
    if (!canServeEntry(entry)) return false;
  return true;
}

/** Returns the next entry of `process`. */
function removeEntry(process: number, entry: number, resource: number): number {
  const next = nextMember[entry];
  const wasHead = queues.first[resource] === entry;
  leaveQueue(resource, entry, process);
  if (wasHead && hasFreeUnits(resource, 1)) markPending(resource);
  groupOwner[entry] = nextMember[entry] = NONE;
  freeRow(entry);
  return next;
}

/** Requires `canServeGroup(process)`. */
export function serveGroup(process: number): void {
  const wait = measureWait(process);
  const isAll = requiresAll[process] === 1;
  let isServed = false;
  for (let entry = nextMember[process]; entry !== NONE;) {
    const resource = resourceByRow[entry];
    if (isAll || (!isServed && canServeEntry(entry))) {
      isServed = true;
      memberIndex[process] = memberIndex[entry];
      grantMember(process, resource, getUnitCount(entry), wait);
    }
    entry = removeEntry(process, entry, resource);
  }
  resumeGroup(process);
}

/** Call after every entry of `process` has been removed. */
export function resumeGroup(process: number): void {
  nextMember[process] = NONE;
  if (hasFailingWaits) cancelTimeout(process);
  makeReady(process);
}

/** Reneges from every queue that `process` is in. */
export function cancelGroupRequest(process: number): void {
  for (let entry = nextMember[process]; entry !== NONE;) {
    const resource = resourceByRow[entry];
    counts.reneged[resource]++;
    if (traced) emitTraceEvent('reneged', process, resource);
    entry = removeEntry(process, entry, resource);
  }
  nextMember[process] = NONE;
  servePendingQueues();
}

/** Releases the member that `process` acquired last. A claim counts from its preemption. */
export function releaseAny(process: number, members: Table, count: number, site: number): void {
  let resource = members[0];
  for (let holding = holdings.last[process]; holding !== NONE; holding = holdings.previous[holding]) {
    if (!members.includes(resourceByRow[holding])) continue;
    resource = resourceByRow[holding];
    break;
  }
  releaseResource(process, resource, count, site);
}

/** Call after units of every member have been released without serving any queue. */
export function serveMemberQueues(members: Table): void {
  for (let i = 0; i < members.length; i++) markPending(members[i]);
  servePendingQueues();
}

/** Whether the head of the queue of `resource` is the member of `process` at `position`, and has enough free units. */
export function canServeMember(process: number, resource: number, position: number, isLast: boolean): boolean {
  const head = queues.first[resource];
  if (groupOwner[head] !== process || memberIndex[head] !== position) return false;
  return hasFreeUnits(resource, getUnitCount(head)) && (!isLast || nextMember[head] === NONE);
}

/** Requires `canServeMember`. Call `resumeGroup` after the last member. */
export function serveMember(process: number, resource: number): void {
  const entry = queues.first[resource];
  grantMember(process, resource, getUnitCount(entry), measureWait(process));
  removeEntry(process, entry, resource);
}

/** Releases every member before any queue is served. */
export function releaseAll(process: number, members: Table, count: number, site: number): void {
  for (let i = 0; i < members.length; i++) releaseGrants(process, members[i], count, site);
  serveMemberQueues(members);
}

/** Ends a `use` of `resource`, which may or may not record its grants. The caller serves the queue. */
export function releaseMember(process: number, resource: number, count: number, site: number): void {
  if (hasGrants && plan.resources.keepsGrants[resource]) return releaseGrants(process, resource, count, site);
  recordHoldingTime(resource, process, count);
  releaseUnits(process, resource, count);
}

export function endUseOfAny(process: number, resource: number, count: number, site: number): void {
  releaseMember(process, resource, count, site);
  serveQueue(resource);
}

export function endUseOfAll(process: number, members: Table, count: number, site: number): void {
  for (let i = 0; i < members.length; i++) releaseMember(process, members[i], count, site);
  serveMemberQueues(members);
}
