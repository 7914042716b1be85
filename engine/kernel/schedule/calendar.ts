/**
 * The future event list, as a calendar queue: a ring of unsorted time buckets and an overflow list for later events.
 * Events before the cursor are in the heap. With few events the ring is disabled and all are in the heap.
 *
 * The ring is sized by Little's law: n events removed at rate r have a mean lead time of n / r.
 */
import { clock } from '../clock.ts';
import { NONE } from '../codes.ts';
import { hasCancelling, kernelCapacity } from '../config.ts';
import { allocateColumn, allocateScalars, allocateArray } from '../storage/memory.ts';
import { IN_CALENDAR, containerKind, sequenceState, time } from './entries.ts';
import * as heap from './heap.ts';

const MIN_ENTRY_COUNT = 6;
/** The time span of the ring, in mean lead times. */
const SPAN_IN_MEAN_LEADS = 6;
/** Sparse buckets rarely hold two events, which avoids heap operations. MAX_SPARSE_BUCKETS bounds their memory. */
const BUCKETS_PER_ENTRY = 64;
const MAX_SPARSE_BUCKETS = 1 << 16;
/** Bucket numbers must stay small integers. */
const MAX_CURSOR = 1 << 29;

/** Bucket b of the ring is list b + 1. */
const OVERFLOW_LIST = 0;

const ring = allocateScalars({ size: 0, origin: 0, bucketsPerTime: 0, cursor: 1, yearEnd: 0, entries: 0 });
/** Usage counters since the last resize and the last `advanceYear`. */
const usage = allocateScalars({ since: 0, initialEntryCount: 0, added: 0, addedBeforeYear: 0, issuedAtShift: 0 });

const maxBucketCount = Math.max(MAX_SPARSE_BUCKETS, 4 * kernelCapacity.rows);
const first = allocateArray(Int32Array, maxBucketCount + 1, () => ring.size + 1);
const occupied = allocateArray(Int32Array, maxBucketCount >> 5, () => ring.size >> 5);
export const next = allocateColumn(Int32Array);
/** The previous row; for the head of a list, the bitwise complement of the list index. */
const previous = allocateColumn(Int32Array, hasCancelling);

function linkRow(row: number, list: number): void {
  const after = first[list];
  next[row] = after;
  first[list] = row;
  ring.entries++;
  if (!hasCancelling) return;
  containerKind[row] = IN_CALENDAR;
  previous[row] = ~list;
  previous[after] = row;
}

function insertIntoRing(row: number): void {
  const position = (time[row] - ring.origin) * ring.bucketsPerTime;
  if (position < ring.cursor) return heap.pushRow(row);
  if (position >= ring.cursor + ring.size) return linkRow(row, OVERFLOW_LIST);
  const bucket = position & (ring.size - 1);
  occupied[bucket >> 5] |= 1 << bucket;
  linkRow(row, bucket + 1);
}

export function hasRing(): boolean {
  return ring.size > 0;
}

export function addEvent(row: number): void {
  usage.added++;
  if (hasRing()) insertIntoRing(row);
  else heap.pushRow(row);
}

export function removeEvent(row: number): void {
  const before = previous[row];
  if (before < 0) first[~before] = next[row];
  else next[before] = next[row];
  previous[next[row]] = before;
  const bucket = ~before - 1;
  if (bucket >= 0 && next[row] === NONE) occupied[bucket >> 5] ^= 1 << bucket;
  ring.entries--;
}

export function getEventCount(): number {
  return ring.entries;
}

export function isEmpty(): boolean {
  return ring.entries === 0;
}

/**
 * Advances the cursor to the next non-empty bucket and returns its first row. Returns NONE if `advanceYear` is required
 * first.
 */
export function seekBucket(): number {
  while (ring.cursor < ring.yearEnd) {
    const from = ring.cursor & (ring.size - 1);
    const ahead = occupied[from >> 5] >> from;
    if (ahead !== 0) {
      const skipped = 31 - Math.clz32(ahead & -ahead);
      ring.cursor += skipped;
      return first[from + skipped + 1];
    }
    ring.cursor = (ring.cursor | 31) + 1;
  }
  return NONE;
}

/** Empties the bucket that `seekBucket` found. Its rows stay linked by `next`, for the caller to take over. */
export function takeBucket(entries: number): void {
  const bucket = ring.cursor++ & (ring.size - 1);
  first[bucket + 1] = NONE;
  occupied[bucket >> 5] ^= 1 << bucket;
  ring.entries -= entries;
}

function countEvents(): number {
  return ring.entries + heap.state.size;
}

function getTimeSpan(): number {
  return ring.size / ring.bucketsPerTime;
}

function reinsertEvents(list: number): void {
  for (let row = list; row !== NONE;) {
    const after = next[row];
    insertIntoRing(row);
    row = after;
  }
}

/** Detaches `list` and returns its head, with `rest` appended. */
function detachList(list: number, rest: number): number {
  const head = first[list];
  if (head === NONE) return rest;
  first[list] = NONE;
  for (let row = head; ; row = next[row]) {
    ring.entries--;
    if (next[row] !== NONE) continue;
    next[row] = rest;
    return head;
  }
}

/**
 * If all events are in the overflow list and at least `count / 2` were scheduled since the last shift, shifts
 * `ring.origin` to the earliest event. Otherwise multiplies the time span by 4.
 */
function growBucketWidth(): void {
  let earliest = Infinity;
  let count = 0;
  for (let row = first[OVERFLOW_LIST]; row !== NONE; row = next[row], count++) earliest = Math.min(earliest, time[row]);
  const shouldShift = count === countEvents() && 2 * (sequenceState.issued - usage.issuedAtShift) >= count;
  if (shouldShift) usage.issuedAtShift = sequenceState.issued;
  if (shouldShift) rebuildRing(ring.size, getTimeSpan(), earliest);
  else rebuildRing(ring.size, 4 * getTimeSpan());
}

/** Starts the next cycle of the ring: moves the overflow events that are now in range to the ring or the heap. */
export function advanceYear(): void {
  const added = usage.added - usage.addedBeforeYear;
  usage.addedBeforeYear = usage.added;
  if (ring.cursor > MAX_CURSOR) return rebuildRing(ring.size, getTimeSpan());
  const overflowHead = detachList(OVERFLOW_LIST, NONE);
  const entriesInRing = ring.entries;
  ring.yearEnd += ring.size;
  reinsertEvents(overflowHead);
  // Each year scans the entire overflow list, so the span must grow if a year covers too few events.
  if (2 * (added + entriesInRing) < ring.entries) growBucketWidth();
}

function rebuildRing(size: number, newSpan: number, origin = clock.now): void {
  let all = NONE;
  for (let list = 0; list <= ring.size; list++) all = detachList(list, all);
  for (const row of heap.listRows()) {
    next[row] = all;
    all = row;
  }
  heap.clearRows();
  occupied.fill(0, 0, ring.size >> 5);
  ring.size = ring.yearEnd = size;
  ring.origin = origin;
  ring.bucketsPerTime = size / Math.min(newSpan, Number.MAX_VALUE);
  ring.cursor = 1;
  reinsertEvents(all);
}

function computeRingSize(entries: number): number {
  if (entries < MIN_ENTRY_COUNT) return 0;
  const target = Math.max(2 * entries, Math.min(BUCKETS_PER_ENTRY * entries, MAX_SPARSE_BUCKETS));
  return 1 << (32 - Math.clz32(target - 1));
}

function isNear(value: number, target: number, factor: number): boolean {
  return value <= target * factor && target <= value * factor;
}

/** Resizes the ring for the recent event rate, once enough events have been removed to amortize the rebuild. */
export function tuneCalendar(): void {
  const entries = countEvents();
  const removedCount = usage.added - (entries - usage.initialEntryCount);
  const elapsed = clock.now - usage.since;
  const minRemovedCount = 2 * heap.state.size > entries ? entries / 8 : 2 * entries;
  if (elapsed === 0 || removedCount <= minRemovedCount) return;
  const size = computeRingSize(entries);
  const targetSpan = (SPAN_IN_MEAN_LEADS * Math.max(entries, 1) * elapsed) / removedCount;
  if (!isNear(ring.size, size, 2) || (size > 0 && !isNear(getTimeSpan(), targetSpan, 2))) rebuildRing(size, targetSpan);
  usage.since = clock.now;
  usage.initialEntryCount = entries;
  usage.addedBeforeYear = Math.max(usage.addedBeforeYear - usage.added, -MAX_CURSOR);
  usage.added = 0;
}

export function listEvents(): number[] {
  const rows = [];
  for (let list = 0; list <= ring.size; list++) {
    for (let row = first[list]; row !== NONE; row = next[row]) rows.push(row);
  }
  return rows;
}
