/**
 * A row is an index into every column. Each process, source, transition, token and internal record has one. A reused
 * row is not cleared: the caller initializes the columns that it reads.
 *
 * With few rows the free list is LIFO, for cache locality. With many, that would fragment a long queue, so freeing is
 * deferred and rows are reused in index order once enough accumulate.
 */
import { NONE } from '../codes.ts';
import { CapacityExceededError } from '../errors.ts';
import { preventInlining } from '../prevent-inlining.ts';
import { kernelCapacity, traced } from '../config.ts';
import { allocateColumn, rowCounts } from './memory.ts';

const DEFERRED_FREE_THRESHOLD = 1 << 15;
/** Above this row count freeing is immediate, so that the capacity never grows while free rows exist. */
const HIGH_WATER_MARK = kernelCapacity.rows - (kernelCapacity.rows >> 2);
/** A traced run may be repeated with a larger capacity and must then allocate the same rows. */
const defersFreeing = !traced && HIGH_WATER_MARK > DEFERRED_FREE_THRESHOLD;
const DEFERRED = -1;

const nextFree = allocateColumn(Int32Array);

function pushFreeRow(row: number): void {
  nextFree[row] = rowCounts.firstFree;
  rowCounts.firstFree = row;
}

const allocateRowSlowPath = preventInlining((): number => {
  const { used, deferredFreeCount } = rowCounts;
  if (2 * deferredFreeCount > used || (deferredFreeCount > 0 && used >= HIGH_WATER_MARK)) {
    for (let row = used - 1; row > NONE; row--) if (nextFree[row] === DEFERRED) pushFreeRow(row);
    rowCounts.deferredFreeCount = 0;
    return allocateRow();
  }
  if (used === kernelCapacity.rows) throw new CapacityExceededError('rows');
  return rowCounts.used++;
});

export function allocateRow(): number {
  const row = rowCounts.firstFree;
  if (row === NONE) return allocateRowSlowPath();
  rowCounts.firstFree = nextFree[row];
  return row;
}

export function freeRow(row: number): void {
  if (!defersFreeing || rowCounts.used < DEFERRED_FREE_THRESHOLD || rowCounts.used >= HIGH_WATER_MARK)
    return pushFreeRow(row);
  nextFree[row] = DEFERRED;
  rowCounts.deferredFreeCount++;
}
