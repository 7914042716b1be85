/**
 * Transactions are rows of the process table. The future events chain is the state array, where all have one rank and
 * so keep their scheduling order; the current events chain is the activation list, ranked by priority.
 */
import { clock } from '../clock.ts';
import { AUXILIARY, DISPLACED, HOLDING, NONE, PASSIVE, RANK_SOURCE, READY } from '../codes.ts';
import { hasCancelling, hasPriorities, traced } from '../config.ts';
import {
  createRow,
  created,
  getProcessPriority,
  makeReady,
  number,
  phase,
  priorities,
  step,
} from '../process-table.ts';
import { peekActivationList } from '../schedule/activation-list.ts';
import { rank, time } from '../schedule/entries.ts';
import { scheduleAtEnd, scheduleEvent } from '../schedule/state-array.ts';
import { allocateArray, allocateColumn, allocateScalars, rowCounts } from '../storage/memory.ts';
import { emitTraceEvent, isLogEnabled, printLine } from '../trace.ts';
import { READY_CAUSES, getBlockLabel, getLabelBlock } from './codes.ts';
import { readyCauses } from './ready-causes.ts';
import { initializeRetryEntries, notifyBlockChange } from './retry-chains.ts';
import { blockCount, gpssPlan, hasBlockReads, hasTraceBlocks, throwGpssError } from './state.ts';

/** The block that the transaction is in; 0 before it enters GENERATE. */
export const currentBlocks = allocateColumn(Int32Array);
export const assemblySets = allocateColumn(Float64Array);
/** The head of the transaction's list of records (see records.ts). */
export const firstRecords = allocateColumn(Int32Array);
/** Set by a refusal, and cleared by TRANSFER SIM and ADVANCE. */
export const delayIndicators = allocateColumn(Uint8Array);
export const traceIndicators = allocateColumn(Uint8Array, hasTraceBlocks);
/** The number of interrupt chains that the transaction is on, and the time that remains of its ADVANCE. */
export const preemptionCounts = allocateColumn(Int32Array, hasCancelling);
export const residualTimes = allocateColumn(Float64Array, hasCancelling);

export const blockEntryCounts = allocateArray(Float64Array, blockCount + 1);
/** The block contents at the last reset, which `blockEntryCounts` includes. */
export const initialBlockContents = allocateArray(Float64Array, blockCount + 1);
/** Maintained only if `hasBlockReads`; see `countBlockContents`. */
export const blockContents = allocateArray(Float64Array, blockCount + 1);
export const generatedCounts = allocateArray(Float64Array, blockCount + 1);
export const transactionState = allocateScalars({ lastNumber: 0, isPrimed: 0 });

export function createTransaction(block: number, priority: number): number {
  const row = createRow(PASSIVE, 0, getBlockLabel(block));
  assemblySets[row] = number[row] = ++transactionState.lastNumber;
  currentBlocks[row] = firstRecords[row] = delayIndicators[row] = 0;
  initializeRetryEntries(row);
  if (hasPriorities) priorities[row] = priority;
  if (hasCancelling) preemptionCounts[row] = 0;
  if (hasTraceBlocks) traceIndicators[row] = 0;
  return row;
}

export function listTransactions(): number[] {
  const rows = [];
  for (let row = 1; row < rowCounts.used; row++) if (phase[row] !== AUXILIARY) rows.push(row);
  return rows;
}

export function findTransaction(transactionNumber: number): number | undefined {
  return listTransactions().find((row) => number[row] === transactionNumber);
}

/** Returns the number of transactions in each block, by block number. */
export function countBlockContents(): number[] {
  const counts = new Array<number>(blockCount + 1).fill(0);
  for (const row of listTransactions()) counts[currentBlocks[row]]++;
  return counts;
}

/** Block 0 is outside the model. */
export function setCurrentBlock(row: number, block: number): void {
  if (hasBlockReads) {
    blockContents[currentBlocks[row]]--;
    blockContents[block]++;
    notifyBlockChange(currentBlocks[row]);
    notifyBlockChange(block);
  }
  currentBlocks[row] = block;
}

export function enterBlock(row: number, block: number): void {
  blockEntryCounts[block]++;
  setCurrentBlock(row, block);
  if (hasTraceBlocks && traceIndicators[row] && isLogEnabled(block - 1)) {
    printLine([`AC1=${clock.now}`, `XN1=${number[row]}`, String(block), gpssPlan.blocks[block - 1].type]);
  }
}

export function requireBlock(value: number): number {
  return value >= 1 && value < blockCount + 1 ? value | 0 : throwGpssError('gpss-no-block', { value, blockCount });
}

/** Puts `row` on the current events chain behind its peers, bound for `block`. */
export function sendToBlock(row: number, block: number): void {
  step[row] = getBlockLabel(block);
  makeReady(row);
  if (traced) readyCauses[row] = READY_CAUSES.sent;
}

/** Admits a waiting transaction to the block that refused it. */
export function admitWaiter(row: number): void {
  const block = getLabelBlock(step[row]);
  enterBlock(row, block);
  sendToBlock(row, block + 1);
  if (traced) readyCauses[row] = READY_CAUSES.admitted;
}

/** Returns `row` to the current events chain ahead of its peers, if a transaction of higher priority is there. */
export function yieldToHigherPriority(row: number, label: number): boolean {
  if (!hasPriorities) return false;
  const head = peekActivationList();
  if (head === NONE || rank[head] <= priorities[row]) return false;
  step[row] = label;
  phase[row] = READY;
  time[row] = clock.now;
  scheduleAtEnd(row, getProcessPriority(row), true);
  if (traced) readyCauses[row] = READY_CAUSES.yielded;
  return true;
}

function requireInterval(value: number): void {
  if (!(value >= 0 && clock.now + value < Infinity)) throwGpssError('gpss-bad-interval', { value });
}

export function scheduleAfter(row: number, delay: number): void {
  const due = clock.now + delay;
  if (due > clock.now) {
    time[row] = due;
    phase[row] = HOLDING;
    scheduleEvent(row, RANK_SOURCE);
  } else makeReady(row);
  if (traced) readyCauses[row] = READY_CAUSES.due;
}

export function generateTransaction(block: number, interval: number, priority: number): void {
  requireInterval(interval);
  generatedCounts[block]++;
  scheduleAfter(createTransaction(block, priority), interval);
}

export function enterGenerateBlock(row: number, block: number): void {
  if (currentBlocks[row] !== 0) throwGpssError('gpss-enters-generate');
  created[row] = clock.now;
  enterBlock(row, block);
  if (traced) emitTraceEvent('created', row);
}

/** A preempted transaction does not start its delay until it regains its facilities. */
export function advanceTransaction(row: number, delay: number, label: number): void {
  requireInterval(delay);
  step[row] = label;
  delayIndicators[row] = 0;
  if (hasCancelling && preemptionCounts[row] > 0 && delay > 0) {
    residualTimes[row] = delay;
    phase[row] = DISPLACED;
  } else scheduleAfter(row, delay);
}
