/**
 * Events with the same time and priority bucket form a tie chain, and only its head is inserted into the calendar. A
 * small cache finds the tail; a cache miss starts a new chain, which is equally correct.
 */
import { NONE } from '../codes.ts';
import { plan } from '../config.ts';
import { allocateColumn, allocateArray } from '../storage/memory.ts';
import { tiesReordered, time } from './entries.ts';

export const hasTieChains = plan.features.massTies && !tiesReordered;

const BUCKET_BITS = 5;
const TIME_BITS = 5;
const SLOTS = hasTieChains ? 1 << (BUCKET_BITS + TIME_BITS) : 0;

const slotTime = allocateArray(Float64Array, SLOTS);
const slotLast = allocateArray(Int32Array, SLOTS);
export const nextInTieChain = allocateColumn(Int32Array, hasTieChains);

/**
 * Appends `row` to the chain of events with the same time and `priorityBucket`. Requires `time[row] > clock.now` and a
 * FIFO sequence number. Returns false if the cache has no such chain.
 */
export function appendToTieChain(row: number, priorityBucket: number): boolean {
  const due = time[row];
  const slot = ((Math.imul(due * 64, 0x9e3779b1) >>> (32 - TIME_BITS)) << BUCKET_BITS) | priorityBucket;
  const last = slotLast[slot];
  slotLast[slot] = row;
  if (slotTime[slot] !== due) {
    slotTime[slot] = due;
    return false;
  }
  nextInTieChain[last] = row;
  return true;
}

export function takeNextInTieChain(row: number): number {
  const next = nextInTieChain[row];
  nextInTieChain[row] = NONE;
  return next;
}
