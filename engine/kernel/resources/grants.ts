/**
 * Resource ownership. Each process has a linked list of its grants and claims, oldest first. A resource used only by
 * plain `use` records none, since nothing reads them.
 */
import { clock } from '../clock.ts';
import { NONE, PREEMPTION_CLAIM } from '../codes.ts';
import { hasGrants, hasManyUnits, hasNumberedUnits, hasPreemption, plan, hasGroupRequests } from '../config.ts';
import { createLinkedLists } from '../storage/linked-lists.ts';
import { allocateColumn } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { HOLDER_QUEUES } from '../storage/queues.ts';
import { freeRow, allocateRow } from '../storage/rows.ts';
import { grantTimes, recordHoldingTime } from './holding-times.ts';
import { freeUnit, takeUnit, unitNumber } from './numbered-units.ts';
import { resourceByRow, units } from './state.ts';
import { groupOwner } from './group-requests.ts';

const { preemptible, numbered } = plan.resources;

export const holdings = createLinkedLists(0, { needed: hasGrants, perRow: true });
export const holder = allocateColumn(Int32Array, hasGrants);
/** A claim is a queue entry that requests a preempted unit back for its holder, or the grant of a failed unit. */
export const isClaim = allocateColumn(Uint8Array, hasPreemption);
export const claimCount = allocateColumn(Int32Array, hasPreemption);

export function addHolding(process: number, resource: number, count: number): number {
  const holding = allocateRow();
  holder[holding] = process;
  resourceByRow[holding] = resource;
  if (hasManyUnits) units[holding] = count;
  holdings.append(process, holding);
  return holding;
}

export function removeHolding(holding: number): void {
  holdings.remove(holder[holding], holding);
  freeRow(holding);
}

function addGrant(process: number, resource: number, count: number, request: number): number {
  const grant = addHolding(process, resource, count);
  grantTimes[grant] = clock.now;
  if (hasPreemption && preemptible[resource]) {
    queues.setOrder(grant, queues.rank[request], 0);
    queues.insertRow(HOLDER_QUEUES + resource, grant);
  }
  return grant;
}

/** The grant takes the priority of `request`. Each numbered unit has a separate grant. */
export function recordGrant(process: number, resource: number, count: number, request: number): void {
  if (hasNumberedUnits && numbered[resource]) {
    for (let i = 0; i < count; i++) {
      takeUnit(resource, addGrant(process, resource, 1, request), request === process);
    }
  } else addGrant(process, resource, count, request);
}

export function reduceGrant(grant: number, count: number, isPreempted = false): void {
  const resource = resourceByRow[grant];
  recordHoldingTime(resource, grant, count);
  if (hasManyUnits && (units[grant] -= count) > 0) return;
  if (hasNumberedUnits && numbered[resource]) freeUnit(resource, grant, isPreempted);
  if (hasPreemption && preemptible[resource]) queues.removeRow(HOLDER_QUEUES + resource, grant);
  removeHolding(grant);
}

/** Returns the process that owns the resource queue `entry`. */
export function getRequester(entry: number): number {
  if (hasGroupRequests && groupOwner[entry] !== NONE) return groupOwner[entry];
  return hasPreemption && isClaim[entry] ? holder[entry] : entry;
}

/** Returns the number of the most recently granted unit that `process` still holds, or 0. */
export function getHeldUnit(process: number, resource: number): number {
  for (let grant = holdings.last[process]; grant !== NONE; grant = holdings.previous[grant]) {
    if (resourceByRow[grant] === resource && !(hasPreemption && isClaim[grant] === PREEMPTION_CLAIM))
      return unitNumber[grant];
  }
  return 0;
}
