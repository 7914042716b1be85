/** Queue entities and tables. */
import { consumeStepBudget } from '../budget.ts';
import { clock } from '../clock.ts';
import { NONE } from '../codes.ts';
import { traced } from '../config.ts';
import { addToLevel } from '../statistics/levels.ts';
import { recordObservation } from '../statistics/samples.ts';
import { emitTraceEvent } from '../trace.ts';
import {
  allocateSlotArray,
  elements,
  entityMaxima,
  entityValues,
  getDefinition,
  getEntityName,
  setDefinition,
  getContent,
} from './entities.ts';
import { addRecord, findRecord, recordValues, removeRecord } from './records.ts';
import { notifyEntityChange } from './retry-chains.ts';
import { getCurrentSite, gpssPlan, throwGpssError } from './state.ts';

const hasTables = gpssPlan.tables.length > 0;

export const zeroEntryCounts = allocateSlotArray();
/** Links a queue to its first QTABLE, and that to the next. */
export const nextQueueTables = allocateSlotArray();

/** `queue` is 0 for a TABLE. */
export function defineTable(slot: number, definition: number, queue: number): void {
  setDefinition(slot, definition);
  let last = queue;
  while (last !== slot && nextQueueTables[last] !== 0) last = nextQueueTables[last];
  if (queue !== 0 && last !== slot) nextQueueTables[last] = slot;
}

export function tabulateValue(slot: number, value: number, weight: number): void {
  const { firstLimit, width, classCount, offset } = gpssPlan.tables[getDefinition(slot)];
  // An upper limit is inclusive, within rounding error.
  const index = Math.ceil((value - firstLimit) / width - 1e-9);
  elements[offset + Math.min(Math.max(index || 0, 0), classCount - 1)] += weight;
  if (weight > 1) consumeStepBudget(weight, getCurrentSite());
  for (let i = 0; i < weight; i++) recordObservation(slot, value);
  notifyEntityChange(slot);
}

export function countEntry(slot: number, units: number): void {
  addToLevel(2 * slot, units);
  entityValues[slot] += units;
  if (getContent(slot) > entityMaxima[slot]) entityMaxima[slot] = getContent(slot);
  notifyEntityChange(slot);
}

export function enterQueue(row: number, slot: number, units: number): void {
  recordValues[findRecord(row, -slot) || addRecord(row, -slot, 0)] = clock.now;
  if (traced) emitTraceEvent('listed', row, slot, units);
  countEntry(slot, units);
}

/** A transaction may depart a queue that it has not entered; its stay is then unknown and is not recorded. */
export function departQueue(row: number, slot: number, units: number): void {
  const content = getContent(slot);
  if (units > content) throwGpssError('gpss-negative-content', { name: getEntityName(slot), units, content });
  addToLevel(2 * slot, -units);
  if (traced) emitTraceEvent('unlisted', row, slot, units);
  notifyEntityChange(slot);
  const record = findRecord(row, -slot);
  if (record === NONE) return;
  const stay = clock.now - recordValues[record];
  removeRecord(row, record);
  if (stay === 0) zeroEntryCounts[slot] += units;
  recordObservation(slot, stay);
  if (!hasTables) return;
  for (let table = nextQueueTables[slot]; table !== 0; table = nextQueueTables[table]) tabulateValue(table, stay, 1);
}
