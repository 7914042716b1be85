/**
 * A transaction's records: auxiliary rows in a linked list. A positive key is a parameter number. A negative key is the
 * negated slot of a queue that it has entered, a group that it belongs to, or a facility that it was preempted from.
 */
import { NONE } from '../codes.ts';
import { created, getProcessPriority } from '../process-table.ts';
import { allocateColumn } from '../storage/memory.ts';
import { allocateRow, freeRow } from '../storage/rows.ts';
import { PRIORITY_ATTRIBUTE } from './codes.ts';
import { formatNumberedName } from './entities.ts';
import { truncateOperand, throwGpssError } from './state.ts';
import { assemblySets, currentBlocks, firstRecords } from './transactions.ts';

// A record is never a transaction, so it reuses the columns of transactions.
export const nextRecords = firstRecords;
export const recordKeys = assemblySets;
export const recordValues = created;
export const recordOwners = currentBlocks;

/** The queue of the delay, pending, match or user chain that a transaction is on, and its unit or member count. */
export const waitQueues = allocateColumn(Int32Array);
export const requestedCounts = allocateColumn(Float64Array);

export function findRecord(row: number, key: number): number {
  let record = firstRecords[row];
  while (record !== NONE && recordKeys[record] !== key) record = nextRecords[record];
  return record;
}

export function addRecord(row: number, key: number, value: number): number {
  const record = allocateRow();
  recordKeys[record] = key;
  recordValues[record] = value;
  recordOwners[record] = row;
  nextRecords[record] = firstRecords[row];
  return (firstRecords[row] = record);
}

export function removeRecord(row: number, record: number): void {
  let previous = row;
  while (nextRecords[previous] !== record) previous = nextRecords[previous];
  nextRecords[previous] = nextRecords[record];
  freeRow(record);
}

export function readParameter(row: number, parameter: number): number {
  const record = findRecord(row, truncateOperand(parameter, 1));
  if (record === NONE) throwGpssError('gpss-no-parameter', { name: formatNumberedName(parameter) });
  return recordValues[record];
}

/** Creates the parameter with the value 0 if necessary, and returns its record. */
function ensureParameter(row: number, parameter: number): number {
  const key = truncateOperand(parameter, 1);
  return findRecord(row, key) || addRecord(row, key, 0);
}

export function writeParameter(row: number, parameter: number, value: number): void {
  recordValues[ensureParameter(row, parameter)] = value;
}

export function addToParameter(row: number, parameter: number, delta: number): number {
  return (recordValues[ensureParameter(row, parameter)] += delta);
}

/** The LOOP block. The parameter must exist. */
export function decrementParameter(row: number, parameter: number): number {
  readParameter(row, parameter);
  return addToParameter(row, parameter, -1);
}

/** `attribute` is a parameter number or PRIORITY_ATTRIBUTE. */
export function readTransactionAttribute(row: number, attribute: number): number {
  return attribute === PRIORITY_ATTRIBUTE ? getProcessPriority(row) : readParameter(row, attribute);
}

/** In order of creation. */
export function listParameters(row: number): [parameter: number, value: number][] {
  const parameters: [number, number][] = [];
  for (let record = firstRecords[row]; record !== NONE; record = nextRecords[record]) {
    if (recordKeys[record] > 0) parameters.push([recordKeys[record], recordValues[record]]);
  }
  return parameters.reverse();
}
