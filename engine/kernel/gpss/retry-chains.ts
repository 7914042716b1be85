/**
 * Retry chains. A refused transaction gets one entry on the chain of each entity that its test examined. Chain s is
 * that of slot s, and the chains of blocks follow.
 */
import { AWAITING, NONE } from '../codes.ts';
import { traced } from '../config.ts';
import { makeReady, phase } from '../process-table.ts';
import { createLinkedLists } from '../storage/linked-lists.ts';
import { allocateColumn, allocateScalars } from '../storage/memory.ts';
import { allocateRow, freeRow } from '../storage/rows.ts';
import { emitTraceEvent } from '../trace.ts';
import { READY_CAUSES } from './codes.ts';
import { readyCauses } from './ready-causes.ts';
import { blockCount, hasRetries, slotCount } from './state.ts';

const CHAIN_COUNT = slotCount + blockCount + 1;

const chains = createLinkedLists(CHAIN_COUNT, { needed: hasRetries });
/** For an entry: its transaction and its chain. */
const entryOwners = allocateColumn(Int32Array, hasRetries);
const entryChains = allocateColumn(Int32Array, hasRetries);
/** Links a transaction to its first entry, and an entry to the next. */
const nextEntries = allocateColumn(Int32Array, hasRetries);

// No snapshot is taken during a test, so the examined chains are not run state.
const examinedChains = new Int32Array(CHAIN_COUNT);
const isExamined = new Uint8Array(CHAIN_COUNT);
const examination = { count: 0 };
const testState = allocateScalars({ isActive: 0 });

export function beginRetryTest(): void {
  while (examination.count > 0) isExamined[examinedChains[--examination.count]] = 0;
  testState.isActive = 1;
}

/** Records that the current test depends on `slot`, and returns `slot`. */
export function examineEntity(slot: number): number {
  if (hasRetries && testState.isActive && !isExamined[slot]) {
    isExamined[slot] = 1;
    examinedChains[examination.count++] = slot;
  }
  return slot;
}

export function examineBlock(block: number): number {
  return examineEntity(slotCount + block) - slotCount;
}

/** Returns `isPassed`. If it is false, `row` waits on the retry chains of the entities examined since `beginRetryTest`. */
export function endRetryTest(row: number, isPassed: boolean): boolean {
  testState.isActive = 0;
  freeRetryEntries(row);
  if (isPassed) return true;
  for (let i = 0; i < examination.count; i++) {
    const entry = allocateRow();
    entryOwners[entry] = row;
    entryChains[entry] = examinedChains[i];
    nextEntries[entry] = nextEntries[row];
    nextEntries[row] = entry;
    chains.append(examinedChains[i], entry);
  }
  phase[row] = AWAITING;
  if (traced) emitTraceEvent('awaits', row);
  return false;
}

export function initializeRetryEntries(row: number): void {
  if (hasRetries) nextEntries[row] = NONE;
}

/** Requires that the entries of `row` are on no chain. */
export function freeRetryEntries(row: number): void {
  if (!hasRetries) return;
  for (let entry = nextEntries[row]; entry !== NONE; entry = nextEntries[entry]) freeRow(entry);
  nextEntries[row] = NONE;
}

function unlinkRetryEntries(row: number): void {
  for (let entry = nextEntries[row]; entry !== NONE; entry = nextEntries[entry])
    chains.remove(entryChains[entry], entry);
}

export function leaveRetryChains(row: number): void {
  unlinkRetryEntries(row);
  freeRetryEntries(row);
}

/** Returns the report's RETRY count by chain. As in GPSS World, a woken transaction counts until it tests again. */
export function countRetryEntries(transactions: readonly number[]): number[] {
  const counts = new Array<number>(CHAIN_COUNT).fill(0);
  for (const row of hasRetries ? transactions : []) {
    for (let entry = nextEntries[row]; entry !== NONE; entry = nextEntries[entry]) counts[entryChains[entry]]++;
  }
  return counts;
}

/** Moves the transactions on the retry chain of `slot` to the current events chain. */
export function notifyEntityChange(slot: number): void {
  while (hasRetries && chains.first[slot] !== NONE) {
    const row = entryOwners[chains.first[slot]];
    unlinkRetryEntries(row);
    makeReady(row);
    if (traced) readyCauses[row] = READY_CAUSES.retry;
  }
}

export function notifyBlockChange(block: number): void {
  notifyEntityChange(slotCount + block);
}

export function listRetryChain(slot: number): number[] {
  return chains.members(slot).map((entry) => entryOwners[entry]);
}
