/** Facilities: ownership, preemption and availability. */
import { clock } from '../clock.ts';
import { AUXILIARY, DISPLACED, HOLDING, NONE } from '../codes.ts';
import { hasCancelling, traced } from '../config.ts';
import { getProcessPriority, number, phase } from '../process-table.ts';
import { unscheduleEvent } from '../schedule/state-array.ts';
import { setLevel } from '../statistics/levels.ts';
import { allocateArray } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { emitTraceEvent } from '../trace.ts';
import { DISPOSITIONS } from './codes.ts';
import {
  allocateSlotArray,
  entityValues,
  getEntityName,
  getInterruptQueue,
  getMainQueue,
  getPendingQueue,
  isUnavailable,
} from './entities.ts';
import {
  addRecord,
  findRecord,
  recordOwners,
  recordValues,
  removeRecord,
  requestedCounts,
  writeParameter,
} from './records.ts';
import { examineEntity, notifyEntityChange } from './retry-chains.ts';
import { slotCount, throwGpssError } from './state.ts';
import { admitWaiter, preemptionCounts, residualTimes, scheduleAfter } from './transactions.ts';
import { getResidualTime, joinDelayChain, redirectTransaction } from './waiting.ts';

/** The owner's transaction number, or 0. It outlasts an owner that terminates. */
export const ownerNumbers = allocateSlotArray();
const ownerRows = allocateArray(Int32Array, slotCount);
/** 1 if the owner came through PREEMPT. */
export const isPreempted = allocateSlotArray();
/** 1 if FUNAVAIL lets the transactions on that chain own the facility. */
const continuesInterrupted = allocateSlotArray();
const continuesDelayed = allocateSlotArray();

/** Returns NONE if the facility is idle or its owner has terminated. */
export function getOwnerRow(slot: number): number {
  const row = ownerRows[slot];
  return phase[row] !== AUXILIARY && number[row] === ownerNumbers[slot] ? row : NONE;
}

function setOwner(slot: number, row: number, byPreemption: number): void {
  ownerRows[slot] = row;
  ownerNumbers[slot] = number[row];
  if (hasCancelling) isPreempted[slot] = byPreemption;
  setLevel(2 * slot, row === NONE ? 0 : 1);
  if (traced && row !== NONE) emitTraceEvent('granted', row, slot, 1);
}

export function canSeizeFacility(slot: number): boolean {
  return ownerNumbers[examineEntity(slot)] === 0 && isUnavailable[slot] === 0;
}

export function seizeFacility(row: number, slot: number): boolean {
  if (!canSeizeFacility(slot)) return joinDelayChain(row, getMainQueue(slot), 0);
  entityValues[slot]++;
  setOwner(slot, row, 0);
  notifyEntityChange(slot);
  return true;
}

/** Removes `claim` from the interrupt chain, and resumes its transaction if that was its last. */
function dropClaim(slot: number, claim: number): void {
  const row = recordOwners[claim];
  queues.removeRow(getInterruptQueue(slot), claim);
  removeRecord(row, claim);
  if (--preemptionCounts[row] === 0 && phase[row] === DISPLACED) scheduleAfter(row, residualTimes[row]);
}

/** The next owner comes from the pending chain, then the interrupt chain, then the delay chain. */
function selectNextOwner(slot: number): void {
  const admitsDelayed = isUnavailable[slot] === 0 || continuesDelayed[slot] === 1;
  let queue = getMainQueue(slot);
  if (hasCancelling) {
    const claim = queues.first[getInterruptQueue(slot)];
    if (admitsDelayed && queues.first[getPendingQueue(slot)] !== NONE) queue = getPendingQueue(slot);
    else if (claim !== NONE && (isUnavailable[slot] === 0 || continuesInterrupted[slot] === 1)) {
      setOwner(slot, recordOwners[claim], recordValues[claim]);
      return dropClaim(slot, claim);
    }
  }
  const row = admitsDelayed ? queues.first[queue] : NONE;
  setOwner(slot, row, requestedCounts[row]);
  if (row === NONE) return;
  queues.removeRow(queue, row);
  entityValues[slot]++;
  admitWaiter(row);
}

/** RELEASE and RETURN. */
export function releaseFacility(row: number, slot: number): void {
  if (traced) emitTraceEvent('released', row, slot, 1);
  if (ownerNumbers[slot] === number[row]) selectNextOwner(slot);
  else dropClaim(slot, findRecord(row, -slot) || throwGpssError('gpss-not-owner', { name: getEntityName(slot) }));
  notifyEntityChange(slot);
}

/** `block` and `parameter` are 0 if omitted. */
function displaceOwner(slot: number, block: number, parameter: number, isRemoved: boolean): void {
  const row = getOwnerRow(slot);
  if (row === NONE) return;
  if (isRemoved && block === 0) throwGpssError('gpss-no-destination');
  if (traced) emitTraceEvent('displaced', row, slot, 1);
  if (parameter !== 0) writeParameter(row, parameter, getResidualTime(row));
  if (block !== 0) redirectTransaction(row, block, 0);
  else if (phase[row] === HOLDING && row !== clock.active) {
    residualTimes[row] = getResidualTime(row);
    unscheduleEvent(row);
    phase[row] = DISPLACED;
  }
  if (isRemoved) return;
  const claim = addRecord(row, -slot, isPreempted[slot]);
  queues.setOrder(claim, getProcessPriority(row), 0);
  queues.insertAheadOfEquals(getInterruptQueue(slot), claim);
  preemptionCounts[row]++;
}

export function canPreemptFacility(row: number, slot: number, byPriority: boolean): boolean {
  if (isUnavailable[examineEntity(slot)]) return false;
  if (ownerNumbers[slot] === 0) return true;
  return byPriority ? getProcessPriority(row) > getProcessPriority(getOwnerRow(slot)) : isPreempted[slot] === 0;
}

export function preemptFacility(
  row: number,
  slot: number,
  byPriority: boolean,
  block: number,
  parameter: number,
  isRemoved: boolean,
): boolean {
  if (!canPreemptFacility(row, slot, byPriority)) {
    return joinDelayChain(row, byPriority ? getMainQueue(slot) : getPendingQueue(slot), 1);
  }
  if (ownerNumbers[slot] === number[row]) throwGpssError('gpss-preempts-itself', { name: getEntityName(slot) });
  displaceOwner(slot, block, parameter, isRemoved);
  entityValues[slot]++;
  setOwner(slot, row, 1);
  notifyEntityChange(slot);
  return true;
}

export function enableFacility(slot: number): void {
  isUnavailable[slot] = 0;
  if (ownerNumbers[slot] === 0) selectNextOwner(slot);
  notifyEntityChange(slot);
}

/** Takes operands B to H of FUNAVAIL: each mode is one of DISPOSITIONS, and an omitted block or parameter is 0. */
export function disableFacility(
  slot: number,
  ownerMode: number,
  ownerBlock: number,
  parameter: number,
  interruptedMode: number,
  interruptedBlock: number,
  delayedMode: number,
  delayedBlock: number,
): void {
  if (isUnavailable[slot]) return;
  isUnavailable[slot] = 1;
  continuesInterrupted[slot] = Number(interruptedMode === DISPOSITIONS.CO);
  continuesDelayed[slot] = Number(delayedMode === DISPOSITIONS.CO);
  for (const claim of queues.members(getInterruptQueue(slot))) {
    if (interruptedBlock !== 0) redirectTransaction(recordOwners[claim], interruptedBlock, parameter);
    if (interruptedMode === DISPOSITIONS.RE) dropClaim(slot, claim);
  }
  if (delayedMode === DISPOSITIONS.RE && delayedBlock === 0) throwGpssError('gpss-no-destination');
  if (delayedBlock !== 0) {
    const waiters = [...queues.members(getPendingQueue(slot)), ...queues.members(getMainQueue(slot))];
    for (const row of waiters) redirectTransaction(row, delayedBlock, 0);
  }
  if (ownerMode !== DISPOSITIONS.CO) {
    displaceOwner(slot, ownerBlock, parameter, ownerMode === DISPOSITIONS.RE);
    setOwner(slot, NONE, 0);
    if (continuesInterrupted[slot] || continuesDelayed[slot]) selectNextOwner(slot);
  } else if (ownerBlock !== 0 && getOwnerRow(slot) !== NONE)
    redirectTransaction(getOwnerRow(slot), ownerBlock, parameter);
  notifyEntityChange(slot);
}
