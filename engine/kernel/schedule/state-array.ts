/**
 * The state array (МСП): all scheduled activations. Those due now are in the activation list, the others in the
 * calendar. Set `time[row]` before scheduling a row.
 *
 * Rows scheduled `before` or `after` one another form an ordered chain. Only its head is inserted; on removal, its
 * successor replaces it.
 */
import { clock } from '../clock.ts';
import { NONE } from '../codes.ts';
import { emitTraceEvent } from '../trace.ts';
import { hasCancelling, hasDrain, hasNeighbours, traced } from '../config.ts';
import { allocateColumn } from '../storage/memory.ts';
import * as activationList from './activation-list.ts';
import * as calendar from './calendar.ts';
import {
  IN_ORDERED_CHAIN,
  IN_CALENDAR,
  IN_HEAP,
  IN_PRIORITY_BUCKET,
  UNSCHEDULED,
  containerKind,
  isEventBefore,
  rank,
  sequenceNumber,
  assignFirstSequenceNumber,
  assignSequenceNumber,
  assignLastSequenceNumber,
  time,
} from './entries.ts';
import { appendToTieChain, nextInTieChain, hasTieChains } from './tie-chains.ts';
import * as heap from './heap.ts';

const previousInChain = allocateColumn(Int32Array, hasNeighbours);
const nextInChain = allocateColumn(Int32Array, hasNeighbours);

/** While the calendar's ring is disabled, the heap also holds the events due now. */
function insertEvent(row: number): void {
  if (calendar.hasRing() && time[row] === clock.now) activationList.insertRow(row);
  else calendar.addEvent(row);
}

function removeEvent(row: number): void {
  if (containerKind[row] === IN_PRIORITY_BUCKET) activationList.removeFromBucket(row);
  else if (containerKind[row] === IN_HEAP) heap.removeRow(row);
  else if (containerKind[row] === IN_CALENDAR) calendar.removeEvent(row);
}

function tryAppendToTieChain(row: number, rowRank: number): boolean {
  return (
    time[row] !== clock.now &&
    activationList.hasPriorityBucket(rowRank) &&
    appendToTieChain(row, activationList.getPriorityBucket(rowRank))
  );
}

export function scheduleEvent(row: number, rowRank: number): void {
  rank[row] = rowRank;
  assignSequenceNumber(row);
  if (!hasTieChains || !tryAppendToTieChain(row, rowRank)) insertEvent(row);
  if (traced) emitTraceEvent('scheduled', row);
}

export function scheduleEventNow(row: number, rowRank: number): void {
  time[row] = clock.now;
  rank[row] = rowRank;
  assignSequenceNumber(row);
  activationList.appendRow(row, rowRank);
  if (traced) emitTraceEvent('scheduled', row);
}

/** Schedules `row` before (`prior`) or after all events of equal time and rank, regardless of the tie order. */
export function scheduleAtEnd(row: number, rowRank: number, prior: boolean): void {
  rank[row] = rowRank;
  if (prior) assignFirstSequenceNumber(row);
  else assignLastSequenceNumber(row);
  insertEvent(row);
  if (traced) emitTraceEvent('scheduled', row);
}

export function scheduleBeside(row: number, other: number, before: boolean): void {
  time[row] = time[other];
  rank[row] = rank[other];
  sequenceNumber[row] = sequenceNumber[other];
  const previousRow = (previousInChain[row] = before ? previousInChain[other] : other);
  const nextRow = (nextInChain[row] = before ? other : nextInChain[other]);
  if (nextRow !== NONE) previousInChain[nextRow] = row;
  if (previousRow === NONE) {
    removeEvent(other);
    containerKind[other] = IN_ORDERED_CHAIN;
    insertEvent(row);
  } else {
    nextInChain[previousRow] = row;
    containerKind[row] = IN_ORDERED_CHAIN;
  }
  if (traced) emitTraceEvent('scheduled', row);
}

function removeFromOrderedChain(row: number): void {
  const previousRow = previousInChain[row];
  const nextRow = nextInChain[row];
  previousInChain[row] = nextInChain[row] = NONE;
  if (nextRow !== NONE) previousInChain[nextRow] = previousRow;
  if (previousRow !== NONE) nextInChain[previousRow] = nextRow;
  else if (nextRow !== NONE) insertEvent(nextRow);
}

/** Always false unless `hasCancelling`. */
export function isScheduled(row: number): boolean {
  return hasCancelling && containerKind[row] !== UNSCHEDULED;
}

function markUnscheduled(row: number): void {
  if (hasCancelling) containerKind[row] = UNSCHEDULED;
  if (hasNeighbours) removeFromOrderedChain(row);
}

export function unscheduleEvent(row: number): void {
  removeEvent(row);
  markUnscheduled(row);
}

/** `row` must be the head of the activation list. */
export function takeHead(row: number): void {
  activationList.removeHead(row);
  markUnscheduled(row);
}

/**
 * If the first two events of a bucket have equal times, it probably holds many simultaneous events, which bypass the
 * heap.
 */
function openBucket(first: number): void {
  const instant = time[first];
  const second = calendar.next[first];
  const isMassTie =
    second !== NONE && time[second] === instant && instant <= clock.warmupEnd && (!hasDrain || instant <= clock.until);
  let listScheduledRows = 0;
  for (let row = first; row !== NONE; row = calendar.next[row], listScheduledRows++) {
    if (isMassTie && time[row] === instant) activationList.insertRow(row);
    else heap.pushRow(row);
  }
  calendar.takeBucket(listScheduledRows);
  if (isMassTie && heap.state.size > 0 && time[heap.peekTop()] < instant) activationList.flushBucketsToHeap();
}

/**
 * Returns an event with the earliest time, or NONE. Requires an empty activation list; the caller must then advance the
 * clock to that time or to the end of the warm-up.
 */
export function findEarliestEvent(): number {
  while (heap.state.size === 0 && !calendar.isEmpty()) {
    const first = calendar.seekBucket();
    if (first === NONE) calendar.advanceYear();
    else openBucket(first);
    if (activationList.hasBucketedRows()) return first;
  }
  return heap.peekTop();
}

/**
 * Fast path: advances the clock to the next event and removes it, if it is due by `latest` and needs no sorting.
 * Otherwise returns NONE and changes nothing. Requires an empty activation list.
 */
export function advanceToNextEvent(latest: number): number {
  const top = heap.peekTop();
  const row = top !== NONE ? top : calendar.seekBucket();
  const due = time[row];
  if (row === NONE || due > latest || (top === NONE && calendar.next[row] !== NONE)) return NONE;
  clock.now = due;
  if (top !== NONE) heap.removeTop();
  else calendar.takeBucket(1);
  if (hasTieChains) activationList.promoteNextInTieChain(row);
  markUnscheduled(row);
  return row;
}

/** Whether no event other than `count` known ones is scheduled. Those must have a rank without a priority bucket. */
export function isEventCountWithin(count: number): boolean {
  return heap.state.size + calendar.getEventCount() <= count && !activationList.hasBucketedRows();
}

/** Returns all scheduled rows in activation order. */
export function listScheduledRows(): number[] {
  const leaders = [...activationList.listBucketedRows(), ...heap.listRows(), ...calendar.listEvents()];
  leaders.sort((a, b) => (isEventBefore(a, b) ? -1 : 1));
  if (!hasNeighbours && !hasTieChains) return leaders;
  const next = hasTieChains ? nextInTieChain : nextInChain;
  const rows = [];
  for (const leader of leaders) for (let row = leader; row !== NONE; row = next[row]) rows.push(row);
  return rows;
}
