import { NONE } from '../codes.ts';
import { allocateColumn, allocateArray, allocateScalars } from './memory.ts';

/** Treaps over rows. They store no keys: the caller searches and passes the neighbours of the inserted row. */
export interface SearchTrees {
  readonly root: Int32Array;
  readonly left: Int32Array;
  readonly right: Int32Array;
  attach(tree: number, row: number, before: number, after: number): void;
  detach(tree: number, row: number): void;
  /** Gives `replacement`, which is in no tree, the position of `row`. Does not call `updateAggregate`. */
  replace(tree: number, row: number, replacement: number): void;
}

const attachments = allocateScalars({ count: 0 });

/** A hash of a counter replaces the treap's random priority. */
function generateTreapPriority(): number {
  const count = (attachments.count = (attachments.count + 1) & 0x3fffffff);
  const mixed = Math.imul(count ^ (count >>> 15), 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
}

/** `updateAggregate` is called for each row whose subtree has changed, children first. */
export function createSearchTrees(
  count: number,
  needed: boolean,
  updateAggregate?: (row: number) => void,
): SearchTrees {
  const root = allocateArray(Int32Array, count);
  const left = allocateColumn(Int32Array, needed);
  const right = allocateColumn(Int32Array, needed);
  const parent = allocateColumn(Int32Array, needed);
  const priority = allocateColumn(Int32Array, needed);

  function replaceChild(tree: number, row: number, replacement: number): void {
    const parentRow = parent[row];
    parent[replacement] = parentRow;
    if (parentRow === NONE) root[tree] = replacement;
    else if (left[parentRow] === row) left[parentRow] = replacement;
    else right[parentRow] = replacement;
  }

  function rotateAboveParent(tree: number, row: number): void {
    const parentRow = parent[row];
    replaceChild(tree, parentRow, row);
    if (left[parentRow] === row) {
      parent[(left[parentRow] = right[row])] = parentRow;
      right[row] = parentRow;
    } else {
      parent[(right[parentRow] = left[row])] = parentRow;
      left[row] = parentRow;
    }
    parent[parentRow] = row;
    updateAggregate?.(parentRow);
  }

  function updateAncestorAggregates(row: number): void {
    if (updateAggregate)
      for (let parentRow = row; parentRow !== NONE; parentRow = parent[parentRow]) updateAggregate(parentRow);
  }

  return {
    root,
    left,
    right,
    attach(tree, row, before, after) {
      left[row] = right[row] = parent[row] = NONE;
      priority[row] = generateTreapPriority();
      if (before !== NONE && right[before] === NONE) right[(parent[row] = before)] = row;
      else if (after !== NONE) left[(parent[row] = after)] = row;
      else root[tree] = row;
      while (parent[row] !== NONE && priority[row] > priority[parent[row]]) rotateAboveParent(tree, row);
      updateAncestorAggregates(row);
    },
    detach(tree, row) {
      while (left[row] !== NONE && right[row] !== NONE) {
        rotateAboveParent(tree, priority[left[row]] > priority[right[row]] ? left[row] : right[row]);
      }
      replaceChild(tree, row, left[row] === NONE ? right[row] : left[row]);
      updateAncestorAggregates(parent[row]);
    },
    replace(tree, row, replacement) {
      replaceChild(tree, row, replacement);
      parent[(left[replacement] = left[row])] = replacement;
      parent[(right[replacement] = right[row])] = replacement;
      priority[replacement] = priority[row];
    },
  };
}
