/**
 * The activation list (СОАП): the events due at `clock.now`. Each small integer rank has a priority bucket with O(1)
 * insertion and removal. Other events are at the top of the heap.
 */
import { clock } from '../clock.ts';
import { NONE } from '../codes.ts';
import { hasCancelling, hasNetPriorities, hasPriorities } from '../config.ts';
import { createLinkedLists } from '../storage/linked-lists.ts';
import { allocateScalars } from '../storage/memory.ts';
import {
  IN_PRIORITY_BUCKET,
  containerKind,
  isEventBefore,
  rank,
  sequenceNumber,
  tiesReordered,
  time,
} from './entries.ts';
import { hasTieChains, takeNextInTieChain } from './tie-chains.ts';
import * as heap from './heap.ts';

const hasMultipleBuckets = hasPriorities || hasNetPriorities;
const PRIORITY_BUCKET_COUNT = hasMultipleBuckets ? 30 : 1;
const LOWEST_RANK = hasMultipleBuckets ? -8 : 0;

const priorityBuckets = createLinkedLists(PRIORITY_BUCKET_COUNT, { oneWay: !hasCancelling });
/** With multiple buckets, one bit for each non-empty bucket. */
const occupied = allocateScalars({ bucketMask: 0 });

export function hasPriorityBucket(rowRank: number): boolean {
  if (!hasMultipleBuckets) return rowRank === 0;
  return rowRank >= LOWEST_RANK && rowRank < LOWEST_RANK + PRIORITY_BUCKET_COUNT && Math.floor(rowRank) === rowRank;
}

export function getPriorityBucket(rowRank: number): number {
  return hasMultipleBuckets ? (rowRank - LOWEST_RANK) | 0 : 0;
}

function getTopBucket(): number {
  return hasMultipleBuckets ? 31 - Math.clz32(occupied.bucketMask) : 0;
}

function markInBucket(row: number, bucket: number): void {
  if (hasMultipleBuckets) occupied.bucketMask |= 1 << bucket;
  if (hasCancelling) containerKind[row] = IN_PRIORITY_BUCKET;
}

function markIfEmpty(bucket: number): void {
  if (hasMultipleBuckets && priorityBuckets.first[bucket] === NONE) occupied.bucketMask &= ~(1 << bucket);
}

export function insertRow(row: number): void {
  const rowRank = rank[row];
  if (!hasPriorityBucket(rowRank)) return heap.pushRow(row);
  const bucket = getPriorityBucket(rowRank);
  const first = priorityBuckets.first[bucket];
  if (first === NONE || sequenceNumber[row] < sequenceNumber[first]) priorityBuckets.prepend(bucket, row);
  else if (sequenceNumber[row] > sequenceNumber[priorityBuckets.last[bucket]]) priorityBuckets.append(bucket, row);
  else return heap.pushRow(row);
  markInBucket(row, bucket);
}

/** Requires that `row` has the newest FIFO sequence number, so it is appended without comparisons. */
export function appendRow(row: number, rowRank: number): void {
  if (tiesReordered || !hasPriorityBucket(rowRank)) return insertRow(row);
  const bucket = getPriorityBucket(rowRank);
  priorityBuckets.append(bucket, row);
  markInBucket(row, bucket);
}

export function removeFromBucket(row: number): void {
  const bucket = getPriorityBucket(rank[row]);
  priorityBuckets.remove(bucket, row);
  markIfEmpty(bucket);
}

export function hasBucketedRows(): boolean {
  return hasMultipleBuckets ? occupied.bucketMask !== 0 : priorityBuckets.first[0] !== NONE;
}

export function peekActivationList(): number {
  const top = heap.peekTop();
  const first = hasBucketedRows() ? priorityBuckets.first[getTopBucket()] : NONE;
  if (time[top] > clock.now || top === NONE) return first;
  return first === NONE || isEventBefore(top, first) ? top : first;
}

/** Moves the successor of the just removed `leader` in its tie chain to the front of its bucket. */
export function promoteNextInTieChain(leader: number): void {
  const next = takeNextInTieChain(leader);
  if (next === NONE) return;
  const bucket = getPriorityBucket(rank[leader]);
  priorityBuckets.prepend(bucket, next);
  markInBucket(next, bucket);
}

/** `row` must be the result of `peekActivationList`. */
export function removeHead(row: number): void {
  if (row === heap.peekTop()) {
    heap.removeTop();
    if (hasTieChains) promoteNextInTieChain(row);
    return;
  }
  const bucket = getTopBucket();
  priorityBuckets.removeFirst(bucket);
  const next = hasTieChains ? takeNextInTieChain(row) : NONE;
  if (next !== NONE) priorityBuckets.prepend(bucket, next);
  else markIfEmpty(bucket);
}

/** Moves all bucketed rows to the heap, which, unlike the buckets, can hold future events. */
export function flushBucketsToHeap(): void {
  for (const row of listBucketedRows()) heap.pushRow(row);
  priorityBuckets.first.fill(NONE);
  priorityBuckets.last.fill(NONE);
  occupied.bucketMask = 0;
}

export function listBucketedRows(): number[] {
  return Array.from({ length: PRIORITY_BUCKET_COUNT }, (_, bucket) => priorityBuckets.members(bucket)).flat();
}
