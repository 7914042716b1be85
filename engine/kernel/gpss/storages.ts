/** Storages. A request that fits enters even if larger ones wait. */
import { NONE } from '../codes.ts';
import { traced } from '../config.ts';
import { addToLevel, setLevel } from '../statistics/levels.ts';
import * as queues from '../storage/queues.ts';
import { emitTraceEvent } from '../trace.ts';
import {
  allocateSlotArray,
  entityMaxima,
  entityValues,
  getDefinition,
  getEntityName,
  getMainQueue,
  isUnavailable,
  setDefinition,
  getContent,
} from './entities.ts';
import { requestedCounts } from './records.ts';
import { examineEntity, notifyEntityChange } from './retry-chains.ts';
import { truncateOperand, throwGpssError } from './state.ts';
import { admitWaiter } from './transactions.ts';
import { joinDelayChain } from './waiting.ts';

export const storageMinima = allocateSlotArray();
/** The smallest request that was ever refused. It ends the scan of a long delay chain early. */
const smallestRequests = allocateSlotArray();

export const getStorageCapacity = getDefinition;

export function getRemainingCapacity(slot: number): number {
  return getStorageCapacity(slot) - getContent(slot);
}

function takeUnits(row: number, slot: number, units: number): void {
  addToLevel(2 * slot, units);
  entityValues[slot] += units;
  entityMaxima[slot] = Math.max(entityMaxima[slot], getContent(slot));
  if (traced) emitTraceEvent('granted', row, slot, units);
}

function admitWaiters(slot: number): void {
  const queue = getMainQueue(slot);
  let row = isUnavailable[slot] ? NONE : queues.first[queue];
  while (row !== NONE && getRemainingCapacity(slot) >= smallestRequests[slot]) {
    const next = queues.next[row];
    if (requestedCounts[row] <= getRemainingCapacity(slot)) {
      queues.removeRow(queue, row);
      takeUnits(row, slot, requestedCounts[row]);
      admitWaiter(row);
    }
    row = next;
  }
  notifyEntityChange(slot);
}

export function defineStorage(slot: number, capacity: number): void {
  setDefinition(slot, truncateOperand(capacity, 1));
  setLevel(2 * slot + 1, getStorageCapacity(slot));
  admitWaiters(slot);
}

export function canEnterStorage(slot: number, units: number): boolean {
  const capacity = getStorageCapacity(examineEntity(slot));
  if (units > capacity) throwGpssError('gpss-exceeds-capacity', { name: getEntityName(slot), units, capacity });
  return units <= getRemainingCapacity(slot) && isUnavailable[slot] === 0;
}

export function enterStorage(row: number, slot: number, units: number): boolean {
  if (!canEnterStorage(slot, units)) {
    const isFirst = queues.first[getMainQueue(slot)] === NONE;
    smallestRequests[slot] = isFirst ? units : Math.min(smallestRequests[slot], units);
    return joinDelayChain(row, getMainQueue(slot), units);
  }
  takeUnits(row, slot, units);
  notifyEntityChange(slot);
  return true;
}

export function leaveStorage(row: number, slot: number, units: number): void {
  const content = getStorageCapacity(slot) - getRemainingCapacity(slot);
  if (units > content) throwGpssError('gpss-negative-content', { name: getEntityName(slot), units, content });
  addToLevel(2 * slot, -units);
  storageMinima[slot] = Math.min(storageMinima[slot], content - units);
  if (traced) emitTraceEvent('released', row, slot, units);
  admitWaiters(slot);
}

export function setStorageAvailability(slot: number, isAvailable: boolean): void {
  isUnavailable[slot] = Number(!isAvailable);
  admitWaiters(slot);
}
