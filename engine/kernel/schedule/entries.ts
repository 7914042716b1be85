/**
 * An event in the state array is a row with a time, a rank and a sequence number. Only this module defines their order.
 */
import { NONE } from '../codes.ts';
import { hasCancelling, plan } from '../config.ts';
import { allocateColumn, allocateScalars } from '../storage/memory.ts';

export const time = allocateColumn(Float64Array);
export const rank = allocateColumn(Float64Array);
/** Orders the entries of one time and rank. */
export const sequenceNumber = allocateColumn(Float64Array);

export const UNSCHEDULED = 0;
export const IN_PRIORITY_BUCKET = 1;
export const IN_HEAP = 2;
export const IN_CALENDAR = 3;
export const IN_ORDERED_CHAIN = 4;
/** The data structure that holds the event; maintained only if `hasCancelling`. */
export const containerKind = allocateColumn(Uint8Array, hasCancelling);

export const sequenceState = allocateScalars({ issued: 0, salt: 0 });

export const tiesReordered = plan.ties === 'reversed' || plan.ties === 'shuffled';
/**
 * With a reversed or shuffled tie order, ordinary sequence numbers stay within ± this, so that `prior` and `hold 0`
 * keep their semantics.
 */
const SEQUENCE_RANGE = 1e15;

export function isEventBefore(row: number, other: number): boolean {
  const rowTime = time[row];
  const otherTime = time[other];
  if (rowTime !== otherTime) return rowTime < otherTime;
  return rank[row] > rank[other] || (rank[row] === rank[other] && sequenceNumber[row] < sequenceNumber[other]);
}

// With random times, the first tie occurs after millions of activations. Exercising that branch now prevents a
// deoptimization of the main loop then.
for (let i = 0; i < 32; i++) isEventBefore(NONE, NONE);

function hashSequenceNumber(count: number): number {
  let hash = Math.imul(count ^ sequenceState.salt, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** Orders `row` after the events of equal time and rank, unless `tiesReordered`. */
export function assignSequenceNumber(row: number): void {
  const count = ++sequenceState.issued;
  sequenceNumber[row] = !tiesReordered ? count : plan.ties === 'reversed' ? -count : hashSequenceNumber(count);
}

export function assignLastSequenceNumber(row: number): void {
  sequenceNumber[row] = ++sequenceState.issued + (tiesReordered ? SEQUENCE_RANGE : 0);
}

export function assignFirstSequenceNumber(row: number): void {
  sequenceNumber[row] = -++sequenceState.issued - (tiesReordered ? SEQUENCE_RANGE : 0);
}

/** Whether the model specified the position of `row` among the events of equal time and rank. */
export function hasExplicitOrder(row: number): boolean {
  return tiesReordered ? Math.abs(sequenceNumber[row]) > SEQUENCE_RANGE : sequenceNumber[row] < 0;
}
