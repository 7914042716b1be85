/** Resource state, indexed by cell: capacity, busy units and queue length. The last two are stored as levels. */
import { RESOURCE_LEVELS } from '../codes.ts';
import { notifyWatchers } from '../conditions/watches.ts';
import { getLevelValue, addToLevel, setLevel } from '../statistics/levels.ts';
import { hasChangingCapacity, hasManyUnits, hasSharedResources, plan, hasFailures } from '../config.ts';
import { type } from '../process-table.ts';
import { allocateColumn, allocateArray } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';

const { count, firstShare, shareOf } = plan.resources;
const BUSY = plan.levels.resource + RESOURCE_LEVELS.busy;
const QUEUE = plan.levels.resource + RESOURCE_LEVELS.queue;
const OFFERED = plan.levels.resource + RESOURCE_LEVELS.offered;
const LEVELS = RESOURCE_LEVELS.count;

export const capacity = allocateArray(Float64Array, count);
export const queueLimit = allocateArray(Float64Array, count);

// A request uses the row of its process; a grant or a claim has a separate row.
export const resourceByRow = allocateColumn(Int32Array, count > 0);
export const units = allocateColumn(Float64Array, count > 0 && hasManyUnits);
export const requestTimes = allocateColumn(Float64Array, count > 0);

export function getUnitCount(row: number): number {
  return hasManyUnits ? units[row] : 1;
}

export function getBusyUnits(resource: number): number {
  return getLevelValue(BUSY + LEVELS * resource);
}

/** The failed units among those numbered up to the capacity. */
export function getDownUnits(resource: number): number {
  return getLevelValue(plan.levels.down + resource);
}

function getUnavailableUnits(resource: number): number {
  return hasFailures ? getBusyUnits(resource) + getDownUnits(resource) : getBusyUnits(resource);
}

export function getFreeUnits(resource: number): number {
  return Math.max(0, capacity[resource] - getUnavailableUnits(resource));
}

export function hasFreeUnits(resource: number, unitCount: number): boolean {
  return getUnavailableUnits(resource) + unitCount <= capacity[resource];
}

export function getQueueLength(resource: number): number {
  return getLevelValue(QUEUE + LEVELS * resource);
}

export function updateOfferedLevel(resource: number): void {
  setLevel(OFFERED + LEVELS * resource, Math.max(capacity[resource], getUnavailableUnits(resource)));
}

/** Returns the index of the statistics of `resource` for the type of `process`, or -1. */
export function getShareIndex(resource: number, process: number): number {
  return hasSharedResources && firstShare[resource] >= 0 ? firstShare[resource] + shareOf[resource][type[process]] : -1;
}

export function changeBusy(resource: number, process: number, delta: number): void {
  addToLevel(BUSY + LEVELS * resource, delta);
  if (hasChangingCapacity) updateOfferedLevel(resource);
  const share = getShareIndex(resource, process);
  if (share >= 0) addToLevel(plan.levels.share + share, delta);
  notifyWatchers(plan.channels.resource + resource);
}

export function changeDownUnits(resource: number, delta: number): void {
  addToLevel(plan.levels.down + resource, delta);
  updateOfferedLevel(resource);
  notifyWatchers(plan.channels.resource + resource);
}

export function changeQueueLength(resource: number, process: number, delta: number): void {
  addToLevel(QUEUE + LEVELS * resource, delta);
  const share = getShareIndex(resource, process);
  if (share >= 0) addToLevel(plan.levels.shareQueue + share, delta);
  notifyWatchers(plan.channels.resource + resource);
}

/** `process` is the owner of the queue entry `row`. */
export function leaveQueue(resource: number, row: number, process: number): void {
  queues.removeRow(resource, row);
  changeQueueLength(resource, process, -1);
}

/**
 * Returns the one-based index that minimizes `queue - free`. Ties go to the lowest index; resources of capacity 0 come
 * last.
 */
export function findShortestQueue(firstResource: number, size: number): number {
  let best = firstResource;
  for (let resource = firstResource + 1; resource < firstResource + size; resource++) {
    const open = capacity[resource] > 0;
    const shorter = getQueueLength(resource) - getFreeUnits(resource) < getQueueLength(best) - getFreeUnits(best);
    if (open === capacity[best] > 0 ? shorter : open) best = resource;
  }
  return best - firstResource + 1;
}
