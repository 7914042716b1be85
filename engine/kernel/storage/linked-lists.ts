import { NONE } from '../codes.ts';
import { allocateColumn, allocateArray } from './memory.ts';

/** A family of linked lists of rows. A row is in at most one list of the family. */
export interface LinkedLists {
  readonly first: Int32Array;
  readonly last: Int32Array;
  readonly next: Int32Array;
  readonly previous: Int32Array;
  append(list: number, row: number): void;
  prepend(list: number, row: number): void;
  /** If `other` is NONE, inserts at the front. */
  insertAfter(list: number, row: number, other: number): void;
  remove(list: number, row: number): void;
  /** `list` must not be empty. */
  removeFirst(list: number): number;
  readonly members: (list: number) => number[];
}

export interface LinkedListOptions {
  readonly needed?: boolean;
  /** Adds one list per row after the `count` numbered lists. */
  readonly perRow?: boolean;
  /**
   * Singly linked: rows are removed only from the front, and `previous`, `insertAfter` and `remove` are unavailable.
   */
  readonly oneWay?: boolean;
}

export function createLinkedLists(count: number, options: LinkedListOptions): LinkedLists {
  const { needed = true, perRow = false, oneWay = false } = options;
  const allocateEndPointers = (): Int32Array =>
    perRow ? allocateColumn(Int32Array, needed, count) : allocateArray(Int32Array, count);
  const first = allocateEndPointers();
  const last = allocateEndPointers();
  const next = allocateColumn(Int32Array, needed);
  const previous = allocateColumn(Int32Array, needed && !oneWay);
  return {
    first,
    last,
    next,
    previous,
    append(list, row) {
      const before = last[list];
      if (!oneWay) previous[row] = before;
      next[row] = NONE;
      last[list] = row;
      if (before === NONE) first[list] = row;
      else next[before] = row;
    },
    prepend(list, row) {
      const after = first[list];
      if (!oneWay) previous[row] = NONE;
      next[row] = after;
      first[list] = row;
      if (after === NONE) last[list] = row;
      else if (!oneWay) previous[after] = row;
    },
    insertAfter(list, row, other) {
      const after = other === NONE ? first[list] : next[other];
      previous[row] = other;
      next[row] = after;
      if (other === NONE) first[list] = row;
      else next[other] = row;
      if (after === NONE) last[list] = row;
      else previous[after] = row;
    },
    remove(list, row) {
      const before = previous[row];
      const after = next[row];
      if (before === NONE) first[list] = after;
      else next[before] = after;
      if (after === NONE) last[list] = before;
      else previous[after] = before;
    },
    removeFirst(list) {
      const row = first[list];
      const after = next[row];
      first[list] = after;
      if (after === NONE) last[list] = NONE;
      else if (!oneWay) previous[after] = NONE;
      return row;
    },
    members(list) {
      const rows = [];
      for (let row = first[list]; row !== NONE; row = next[row]) rows.push(row);
      return rows;
    },
  };
}
