/**
 * Shift changes, failures and repairs. Each is the activation of a row whose `type` is the resource cell and whose
 * `number` is the unit, or 0 for the shifts. Those of one instant all take effect before any queue is served.
 */
import { clock, computeTimeAt } from '../clock.ts';
import { AWAITING, DISPLACED, NONE, RANK_RESOURCE, REPAIR_CLAIM, RESOURCE_EVENT } from '../codes.ts';
import { hasFailures, hasResourceEvents, plan, traced } from '../config.ts';
import { createRow, number, phase, type } from '../process-table.ts';
import { peekActivationList } from '../schedule/activation-list.ts';
import { rank, time } from '../schedule/entries.ts';
import { isEventCountWithin, scheduleEvent, unscheduleEvent } from '../schedule/state-array.ts';
import { allocateArray, allocateScalars, rowCounts } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { emitTraceEvent } from '../trace.ts';
import { holder, isClaim } from './grants.ts';
import { groupOwner, nextMember, requiresAll } from './group-requests.ts';
import { setCapacity } from './seizing.ts';
import { deferService, servePendingQueues } from './service-order.ts';
import { capacity, getBusyUnits, getUnitCount, resourceByRow } from './state.ts';

const resourceCount = hasResourceEvents ? plan.resources.count : 0;
/** The capacity of the largest shift, or 0 without shifts. */
export const peakCapacity = allocateArray(Float64Array, resourceCount);
const shiftNumbers = allocateArray(Float64Array, resourceCount);
const eventCounts = allocateScalars({ scheduled: 0 });

export function createResourceRow(resource: number, unit: number, resumePoint: number): number {
  const row = createRow(RESOURCE_EVENT, resource, resumePoint);
  number[row] = unit;
  return row;
}

export function scheduleResourceEvent(row: number, eventTime: number): void {
  time[row] = eventTime;
  eventCounts.scheduled++;
  scheduleEvent(row, RANK_RESOURCE);
}

export function unscheduleResourceEvent(row: number): void {
  eventCounts.scheduled--;
  unscheduleEvent(row);
}

export function beginResourceEvent(): void {
  eventCounts.scheduled--;
  deferService();
}

export function endResourceEvent(): void {
  const next = peekActivationList();
  if (next === NONE || rank[next] !== RANK_RESOURCE) servePendingQueues();
}

export function startShifts(resource: number, peak: number, duration: number, resumePoint: number, site: number): void {
  peakCapacity[resource] = peak;
  scheduleResourceEvent(createResourceRow(resource, 0, resumePoint), computeTimeAt(duration, site));
}

/** The capacities of the resource's cycle are the `shiftCount` elements of `table` from `offset`. */
export function changeShift(
  row: number,
  table: Float64Array,
  offset: number,
  shiftCount: number,
  duration: number,
  site: number,
): void {
  const resource = type[row];
  const shift = ++shiftNumbers[resource];
  const value = table[offset + (shift % shiftCount)];
  beginResourceEvent();
  setCapacity(resource, value);
  if (traced) emitTraceEvent('shift', row, resource, value);
  scheduleResourceEvent(row, computeTimeAt((shift + 1) * duration, site));
  endResourceEvent();
}

function canServeEntryLater(entry: number): boolean {
  const resource = resourceByRow[entry];
  const maxCapacity = Math.max(capacity[resource], peakCapacity[resource]);
  return queues.first[resource] === entry && getBusyUnits(resource) + getUnitCount(entry) <= maxCapacity;
}

/** Whether the largest shift, with every unit repaired, can serve the head of the queue of `resource`. */
function canServeHeadLater(resource: number): boolean {
  const head = queues.first[resource];
  if (head === NONE || !canServeEntryLater(head)) return false;
  if (!plan.features.groupRequests || !requiresAll[groupOwner[head]]) return true;
  for (let entry = nextMember[groupOwner[head]]; entry !== NONE; entry = nextMember[entry])
    if (!canServeEntryLater(entry)) return false;
  return true;
}

/** Whether only resource events are scheduled, and none of them can resume a process or stop the run. */
export function isRunIdle(): boolean {
  const { observedBy } = plan.resources;
  if (!hasResourceEvents || observedBy === 'run' || !isEventCountWithin(eventCounts.scheduled)) return false;
  for (let resource = 0; resource < resourceCount; resource++) if (canServeHeadLater(resource)) return false;
  for (let row = 1; (hasFailures || observedBy === 'conditions') && row < rowCounts.used; row++) {
    if (hasFailures && isClaim[row] === REPAIR_CLAIM && phase[holder[row]] === DISPLACED) return false;
    if (observedBy === 'conditions' && phase[row] === AWAITING) return false;
  }
  return true;
}

/** Whether a run without a horizon ends although resource events are scheduled. */
export function isExhaustedExceptResources(): boolean {
  return hasResourceEvents && clock.until === Infinity && isRunIdle();
}
