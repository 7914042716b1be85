/**
 * Failures and repairs. Each unit of a failing resource has a row, which is in the queue of spare units while the unit is
 * up and free. The grant of a failed unit becomes a claim that is in no queue: the repair restores it.
 */
import { subtractTimes } from '../../base/numbers/exact.ts';
import { clock, computeTimeAfter } from '../clock.ts';
import { FAILURE_MODES, NONE, REPAIR_CLAIM } from '../codes.ts';
import { hasFailures, plan, program, traced } from '../config.ts';
import { NO_SITE } from '../errors.ts';
import { number, remaining, type } from '../process-table.ts';
import { time } from '../schedule/entries.ts';
import { counts } from '../statistics/counts.ts';
import { createLinkedLists } from '../storage/linked-lists.ts';
import { allocateArray, allocateColumn } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { HOLDER_QUEUES, SPARE_UNIT_QUEUES } from '../storage/queues.ts';
import { countWarning, emitTraceEvent } from '../trace.ts';
import { claimCount, holder, isClaim } from './grants.ts';
import { setUnitBusy } from './numbered-units.ts';
import { interruptHold, resumeHold } from './preemption.ts';
import {
  beginResourceEvent,
  createResourceRow,
  endResourceEvent,
  peakCapacity,
  scheduleResourceEvent,
  unscheduleResourceEvent,
} from './resource-events.ts';
import { markPending } from './service-order.ts';
import { capacity, changeBusy, changeDownUnits, getDownUnits } from './state.ts';

const { failureModes, preemptible } = plan.resources;
const resourceCount = hasFailures ? plan.resources.count : 0;

/** By resource, the rows of its units in ascending order of number. */
export const unitRows = createLinkedLists(resourceCount, { needed: hasFailures, oneWay: true });
export const isDown = allocateColumn(Uint8Array, hasFailures);
/** Links the row of a unit and the row of its grant, in both directions. NONE for a unit that has no holder. */
export const linkedRow = allocateColumn(Int32Array, hasFailures);
const resumePoints = allocateArray(Int32Array, resourceCount);

/** Returns `duration`, or 0 with a warning if it is negative. */
export function clampDuration(duration: number, site: number): number {
  if (duration >= 0) return duration;
  countWarning('negative-delay', site);
  return 0;
}

const countsBusyTime = (unit: number): boolean => failureModes[type[unit]] === FAILURE_MODES.busy;

function scheduleAfter(unit: number, delay: number): void {
  scheduleResourceEvent(unit, computeTimeAfter(delay, NO_SITE));
}

function addSpareUnit(unit: number, rank: number): void {
  linkedRow[unit] = NONE;
  queues.setOrder(unit, rank, number[unit]);
  queues.insertRow(SPARE_UNIT_QUEUES + type[unit], unit);
}

/** In busy mode, `remaining` is the busy time until the failure, which is scheduled only while the unit is held. */
function startUptime(unit: number): void {
  isDown[unit] = 0;
  remaining[unit] = program.drawUptime(type[unit]);
  if (!countsBusyTime(unit) || linkedRow[unit] !== NONE) scheduleAfter(unit, remaining[unit]);
  if (linkedRow[unit] === NONE) addSpareUnit(unit, 0);
}

function addUnits(resource: number, unitCount: number): void {
  const last = unitRows.last[resource];
  for (let unitNumber = last === NONE ? 1 : number[last] + 1; unitNumber <= unitCount; unitNumber++) {
    const unit = createResourceRow(resource, unitNumber, resumePoints[resource]);
    unitRows.append(resource, unit);
    linkedRow[unit] = NONE;
    startUptime(unit);
  }
}

/** Call after `startShifts`: the units of every shift exist from the start of the run. */
export function startFailures(resource: number, resumePoint: number): void {
  resumePoints[resource] = resumePoint;
  addUnits(resource, Math.max(capacity[resource], peakCapacity[resource]));
}

/** Call after the capacity has changed. Only the units numbered up to the capacity count as down. */
export function updateFailingUnits(resource: number): void {
  addUnits(resource, capacity[resource]);
  let downCount = 0;
  for (let unit = unitRows.first[resource]; unit !== NONE; unit = unitRows.next[unit])
    if (number[unit] <= capacity[resource]) downCount += isDown[unit];
  changeDownUnits(resource, downCount - getDownUnits(resource));
}

/** Attaches the first spare unit to `grant`, and returns its number. */
export function takeFailingUnit(resource: number, grant: number): number {
  const unit = queues.first[SPARE_UNIT_QUEUES + resource];
  queues.removeRow(SPARE_UNIT_QUEUES + resource, unit);
  linkedRow[unit] = grant;
  linkedRow[grant] = unit;
  if (countsBusyTime(unit)) scheduleAfter(unit, remaining[unit]);
  return number[unit];
}

export function freeFailingUnit(grant: number, rank: number): void {
  const unit = linkedRow[grant];
  if (countsBusyTime(unit)) {
    remaining[unit] = subtractTimes(time[unit], clock.now);
    unscheduleResourceEvent(unit);
  }
  addSpareUnit(unit, rank);
}

/** The unit of `claim` will be free after its repair. */
export function detachRepairClaim(claim: number): void {
  linkedRow[linkedRow[claim]] = NONE;
}

function failUnit(unit: number, resource: number): void {
  const grant = linkedRow[unit];
  isDown[unit] = 1;
  counts.failures[resource]++;
  changeDownUnits(resource, Number(number[unit] <= capacity[resource]));
  if (traced) emitTraceEvent('failed', unit, resource);
  scheduleAfter(unit, program.drawRepairTime(resource));
  if (grant === NONE) return queues.removeRow(SPARE_UNIT_QUEUES + resource, unit);
  const process = holder[grant];
  isClaim[grant] = REPAIR_CLAIM;
  claimCount[process]++;
  if (preemptible[resource]) queues.removeRow(HOLDER_QUEUES + resource, grant);
  setUnitBusy(resource, number[unit], 0, 0);
  changeBusy(resource, process, -1);
  if (traced) emitTraceEvent('displaced', process, resource, 1);
  interruptHold(process);
}

function repairUnit(unit: number, resource: number): void {
  const grant = linkedRow[unit];
  changeDownUnits(resource, -Number(number[unit] <= capacity[resource]));
  if (traced) emitTraceEvent('repaired', unit, resource);
  startUptime(unit);
  if (grant === NONE) return;
  const process = holder[grant];
  isClaim[grant] = 0;
  claimCount[process]--;
  if (preemptible[resource]) queues.insertRow(HOLDER_QUEUES + resource, grant);
  setUnitBusy(resource, number[unit], 1, 0);
  changeBusy(resource, process, 1);
  if (traced) emitTraceEvent('granted', process, resource, 1);
  resumeHold(process);
}

/** The activation of the row of a unit: its failure or its repair. */
export function runUnitEvent(unit: number): void {
  const resource = type[unit];
  beginResourceEvent();
  if (isDown[unit]) repairUnit(unit, resource);
  else failUnit(unit, resource);
  // A failure can also free capacity, if its unit was held beyond the end of its shift.
  markPending(resource);
  endResourceEvent();
}
