/** Transaction groups, whose members are records, and numeric groups, whose members are rows sorted by value. */
import { NONE, QUEUEING, READY } from '../codes.ts';
import { clock } from '../clock.ts';
import { makeReady, phase, priorities } from '../process-table.ts';
import { unscheduleEvent } from '../schedule/state-array.ts';
import * as queues from '../storage/queues.ts';
import { allocateRow, freeRow } from '../storage/rows.ts';
import { PRIORITY_ATTRIBUTE } from './codes.ts';
import { entityValues, getMainQueue } from './entities.ts';
import {
  addRecord,
  findRecord,
  readTransactionAttribute,
  recordOwners,
  removeRecord,
  waitQueues,
  writeParameter,
} from './records.ts';
import { notifyEntityChange } from './retry-chains.ts';
import { type MemberFilter, isLimitReached, selectMembers } from './selection.ts';
import { findRowByKey } from './waiting.ts';

function addMember(slot: number, member: number, key: number): void {
  queues.setOrder(member, 0, key);
  queues.insertRow(getMainQueue(slot), member);
  entityValues[slot]++;
  notifyEntityChange(slot);
}

function removeMember(slot: number, member: number): void {
  queues.removeRow(getMainQueue(slot), member);
  entityValues[slot]--;
  notifyEntityChange(slot);
}

export function hasNumericMember(slot: number, value: number): boolean {
  return findRowByKey(getMainQueue(slot), value, true) !== NONE;
}

export function joinNumericGroup(slot: number, value: number): void {
  if (!hasNumericMember(slot, value)) addMember(slot, allocateRow(), value);
}

export function leaveNumericGroup(slot: number, value: number): boolean {
  const member = findRowByKey(getMainQueue(slot), value, true);
  if (member === NONE) return false;
  removeMember(slot, member);
  freeRow(member);
  return true;
}

export function isGroupMember(row: number, slot: number): boolean {
  return findRecord(row, -slot) !== NONE;
}

export function joinGroup(row: number, slot: number): void {
  if (!isGroupMember(row, slot)) addMember(slot, addRecord(row, -slot, 0), 0);
}

export function leaveGroup(row: number, slot: number): boolean {
  const member = findRecord(row, -slot);
  if (member === NONE) return false;
  removeMember(slot, member);
  removeRecord(row, member);
  return true;
}

const getRecordOwner = (record: number): number => recordOwners[record];

function selectTransactions(slot: number, limit: number, filter: MemberFilter | null): number[] {
  return selectMembers(slot, limit, filter, false, getRecordOwner).map(getRecordOwner);
}

export function removeGroupMembers(slot: number, limit: number, filter: MemberFilter | null): boolean {
  const rows = selectTransactions(slot, limit, filter);
  for (const row of rows) leaveGroup(row, slot);
  return isLimitReached(rows.length, limit);
}

/** Moves `row` behind its new peers if it is on the current events chain or a delay chain. */
function changePriority(row: number, priority: number): void {
  priorities[row] = priority;
  if (row === clock.active) return;
  if (phase[row] === READY) {
    unscheduleEvent(row);
    makeReady(row);
  } else if (phase[row] === QUEUEING) {
    queues.removeRow(waitQueues[row], row);
    queues.setOrder(row, priority, 0);
    queues.insertRow(waitQueues[row], row);
  }
}

export function alterGroupMembers(
  slot: number,
  limit: number,
  attribute: number,
  value: number,
  filter: MemberFilter | null,
): boolean {
  const rows = selectTransactions(slot, limit, filter);
  for (const row of rows) {
    if (attribute === PRIORITY_ATTRIBUTE) changePriority(row, Math.trunc(value));
    else writeParameter(row, attribute, value);
  }
  return isLimitReached(rows.length, limit);
}

/** Copies `attribute` of the first member that passes `filter` to `parameter` of `row`, unless either is 0. */
export function scanGroup(
  row: number,
  slot: number,
  filter: MemberFilter | null,
  attribute: number,
  parameter: number,
): boolean {
  const [member] = selectTransactions(slot, 1, filter);
  if (member && attribute && parameter) writeParameter(row, parameter, readTransactionAttribute(member, attribute));
  return member !== undefined;
}
