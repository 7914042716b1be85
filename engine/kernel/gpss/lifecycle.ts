/** The blocks that copy, synchronize, displace and destroy transactions. */
import { ENTITY_KINDS } from '../../ir/gpss/entities.ts';
import { NONE, PASSIVE } from '../codes.ts';
import { hasCancelling, traced } from '../config.ts';
import { created, discardRow, getProcessPriority, phase, step } from '../process-table.ts';
import * as queues from '../storage/queues.ts';
import { emitTraceEvent } from '../trace.ts';
import { getBlockLabel } from './codes.ts';
import { entityKinds, getInterruptQueue, getMatchQueue } from './entities.ts';
import { leaveGroup } from './groups.ts';
import {
  addRecord,
  addToParameter,
  listParameters,
  recordKeys,
  removeRecord,
  requestedCounts,
  waitQueues,
  writeParameter,
} from './records.ts';
import { examineBlock, freeRetryEntries } from './retry-chains.ts';
import { hasTraceBlocks } from './state.ts';
import {
  assemblySets,
  createTransaction,
  currentBlocks,
  findTransaction,
  firstRecords,
  sendToBlock,
  setCurrentBlock,
  traceIndicators,
} from './transactions.ts';
import { findRowByKey, leavePassiveChain, redirectTransaction } from './waiting.ts';

const FACILITY = ENTITY_KINDS.indexOf('facility');
const GROUP = ENTITY_KINDS.indexOf('group');

/** The transaction leaves its groups and interrupt chains. Its facilities, storages and queues are unchanged. */
export function destroyTransaction(row: number): void {
  for (let record = firstRecords[row]; record !== NONE; record = firstRecords[row]) {
    const slot = -recordKeys[record];
    if (hasCancelling && slot > 0 && entityKinds[slot] === FACILITY) queues.removeRow(getInterruptQueue(slot), record);
    if (slot > 0 && entityKinds[slot] === GROUP) leaveGroup(row, slot);
    else removeRecord(row, record);
  }
  freeRetryEntries(row);
  setCurrentBlock(row, 0);
  if (traced) emitTraceEvent('ended', row);
  discardRow(row);
}

/** `serialParameter` is 0 if omitted. */
export function splitTransaction(row: number, count: number, block: number, serialParameter: number): void {
  const serialNumber = serialParameter === 0 ? 0 : addToParameter(row, serialParameter, 1);
  const parameters = listParameters(row);
  for (let i = 1; i <= count; i++) {
    const copy = createTransaction(block, getProcessPriority(row));
    created[copy] = created[row];
    assemblySets[copy] = assemblySets[row];
    if (hasTraceBlocks) traceIndicators[copy] = traceIndicators[row];
    for (const [parameter, value] of parameters) addRecord(copy, parameter, value);
    if (serialParameter !== 0) writeParameter(copy, serialParameter, serialNumber + i);
    setCurrentBlock(copy, currentBlocks[row]);
    if (traced) emitTraceEvent('created', copy);
    sendToBlock(copy, block);
  }
}

/** A match chain is sorted by assembly set. `missingCount` more members must arrive. */
function joinMatchChain(row: number, block: number, missingCount: number): false {
  queues.setOrder(row, 0, assemblySets[row]);
  queues.insertRow((waitQueues[row] = getMatchQueue(block)), row);
  requestedCounts[row] = missingCount;
  step[row] = getBlockLabel(block + 1);
  phase[row] = PASSIVE;
  if (traced) emitTraceEvent('passivated', row);
  return false;
}

function findSetMember(row: number, block: number): number {
  return findRowByKey(getMatchQueue(block), assemblySets[row], true);
}

function leaveMatchChain(row: number): void {
  leavePassiveChain(row);
  sendToBlock(row, currentBlocks[row] + 1);
}

export function hasWaitingMatch(row: number, block: number): boolean {
  return findSetMember(row, examineBlock(block)) !== NONE;
}

// The next three functions return whether the active transaction continues.

export function assembleTransactions(row: number, block: number, count: number): boolean {
  const first = findSetMember(row, block);
  if (first === NONE) return count === 1 || joinMatchChain(row, block, count - 1);
  destroyTransaction(row);
  if (--requestedCounts[first] === 0) leaveMatchChain(first);
  return false;
}

export function gatherTransactions(row: number, block: number, count: number): boolean {
  const first = findSetMember(row, block);
  if (first === NONE) return count === 1 || joinMatchChain(row, block, count - 1);
  joinMatchChain(row, block, 0);
  if (--requestedCounts[first] > 0) return false;
  for (let member = first; member !== NONE; member = findSetMember(row, block)) leaveMatchChain(member);
  return false;
}

export function matchTransaction(row: number, block: number, conjugateBlock: number): boolean {
  const partner = findSetMember(row, conjugateBlock);
  if (partner === NONE) return joinMatchChain(row, block, 1);
  leaveMatchChain(partner);
  return true;
}

/** Returns whether the transaction exists. */
export function displaceTransaction(transactionNumber: number, block: number, parameter: number): boolean {
  const row = findTransaction(transactionNumber);
  if (row) redirectTransaction(row, block, parameter);
  return row !== undefined;
}
