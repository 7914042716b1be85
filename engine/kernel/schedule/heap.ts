/**
 * A binary heap of the earliest events. It accepts any event: the calendar and the priority buckets only optimize
 * common cases, so the worst case is O(log n).
 */
import { NONE } from '../codes.ts';
import { hasCancelling, kernelCapacity } from '../config.ts';
import { allocateColumn, allocateScalars, allocateArray } from '../storage/memory.ts';
import { IN_HEAP, containerKind, isEventBefore } from './entries.ts';

export const state = allocateScalars({ size: 0 });
/** `rows[0]` is NONE while the heap is empty. */
const rows = allocateArray(Int32Array, kernelCapacity.rows, () => state.size);
const position = allocateColumn(Int32Array, hasCancelling);

function storeRow(row: number, index: number): void {
  rows[index] = row;
  if (hasCancelling) position[row] = index;
}

function siftUp(row: number, index: number): void {
  while (index > 0) {
    const parentIndex = (index - 1) >> 1;
    if (!isEventBefore(row, rows[parentIndex])) break;
    storeRow(rows[parentIndex], index);
    index = parentIndex;
  }
  storeRow(row, index);
}

function siftDown(row: number, index: number): void {
  for (let child = 2 * index + 1; child < state.size; child = 2 * index + 1) {
    if (child + 1 < state.size && isEventBefore(rows[child + 1], rows[child])) child++;
    if (!isEventBefore(rows[child], row)) break;
    storeRow(rows[child], index);
    index = child;
  }
  storeRow(row, index);
}

export function peekTop(): number {
  return rows[0];
}

export function pushRow(row: number): void {
  if (hasCancelling) containerKind[row] = IN_HEAP;
  siftUp(row, state.size++);
}

export function removeTop(): void {
  const last = rows[--state.size];
  if (state.size > 0) siftDown(last, 0);
  else rows[0] = NONE;
}

export function removeRow(row: number): void {
  const index = position[row];
  const last = rows[--state.size];
  if (last === row) rows[index] = NONE;
  else if (index > 0 && isEventBefore(last, rows[(index - 1) >> 1])) siftUp(last, index);
  else siftDown(last, index);
}

export function clearRows(): void {
  state.size = 0;
  rows[0] = NONE;
}

export function listRows(): Int32Array {
  return rows.slice(0, state.size);
}
