/** A sorted cache of the first entries of the state array, so that a trace need not sort all entries for each row. */
import type { Execution } from '../../simulator/execution.ts';

/** With n entries, caching k costs O(k) per read, plus a sort of all n once every k activations. */
const getCacheSize = (entries: number): number => Math.max(64, Math.ceil(4 * Math.sqrt(entries)));

export class ScheduleFront {
  /** Every entry up to `#bound`, or null if they must be fetched again. */
  #rows: number[] | null = null;
  /** Null if there is nothing beyond `#rows`. */
  #bound: { readonly time: number; readonly rank: number; readonly stamp: number } | null = null;
  #cacheSize = 0;

  constructor(readonly execution: Execution) {}

  invalidate(): void {
    this.#rows = null;
  }

  removeRow(row: number): void {
    const rows = this.#rows;
    const index = rows ? rows.indexOf(row) : -1;
    if (!rows || index < 0) return;
    if (index === 0) rows.shift();
    else rows.splice(index, 1);
  }

  updateRow(row: number): void {
    // Only the kernel knows the order within a chain built by `before` and `after`.
    if (this.execution.compiled.plan.features.neighbours) this.#rows = null;
    this.removeRow(row);
    if (this.#rows && this.#isWithinBound(row) && this.#rows.push(row) > 2 * this.#cacheSize) this.#rows = null;
  }

  #isWithinBound(row: number): boolean {
    const { time, rank, sequenceNumber: stamp } = this.execution.kernel;
    const bound = this.#bound;
    if (!bound || time[row] !== bound.time) return !bound || time[row] < bound.time;
    return rank[row] === bound.rank ? stamp[row] < bound.stamp : rank[row] > bound.rank;
  }

  #reloadRows(): number[] {
    const { listScheduledRows: entries, time, rank, sequenceNumber: stamp } = this.execution.kernel;
    const all = entries();
    this.#cacheSize = getCacheSize(all.length);
    const beyond = all.at(this.#cacheSize);
    this.#bound = beyond === undefined ? null : { time: time[beyond], rank: rank[beyond], stamp: stamp[beyond] };
    return all.slice(0, this.#cacheSize);
  }

  /** An insertion sort, since only the rows added since the last call are out of order. */
  #sortRows(rows: number[]): void {
    const { isEventBefore } = this.execution.kernel;
    for (let i = 1; i < rows.length; i++) {
      const row = rows[i];
      let index = i;
      for (; index > 0 && isEventBefore(row, rows[index - 1]); index--) rows[index] = rows[index - 1];
      rows[index] = row;
    }
  }

  /** Returns at most `count` rows (64 or fewer), whose times do not exceed `maxTime`. */
  getFirstRows(count: number, maxTime = Infinity): number[] {
    const { kernel, compiled } = this.execution;
    let rows = compiled.plan.features.cancelling ? this.#rows?.filter(kernel.isScheduled) : this.#rows;
    if (!rows || (this.#bound && rows.length < count)) rows = this.#reloadRows();
    else this.#sortRows(rows);
    this.#rows = rows;
    let end = 0;
    while (end < count && end < rows.length && kernel.time[rows[end]] <= maxTime) end++;
    return rows.slice(0, end);
  }
}
