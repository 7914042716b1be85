/**
 * Priority queues for resources, their holders and the condition table: rows sorted by rank (descending), key
 * (ascending) and insertion order. A queue is a linked list that gets a search tree once a linear search exceeds
 * MAX_LINEAR_SEARCH. The tree holds only the first of the rows of equal order, so with few distinct priorities it stays
 * in the CPU cache.
 */
import { NONE } from '../codes.ts';
import {
  hasConditions,
  hasGpss,
  hasNumberedUnits,
  hasPicking,
  hasPreemption,
  hasPriorities,
  hasTakers,
  plan,
  hasRequestAges,
  hasRequeues,
} from '../config.ts';
import { createLinkedLists } from './linked-lists.ts';
import { allocateColumn } from './memory.ts';
import { createSearchTrees } from './search-trees.ts';

const { count: resources } = plan.resources;

// Queue r is that of resource r. The others follow.
export const HOLDER_QUEUES = resources;
export const SPARE_UNIT_QUEUES = HOLDER_QUEUES + resources;
export const CONDITIONS_TO_TEST = SPARE_UNIT_QUEUES + resources;
export const TRANSITIONS_TO_TEST = CONDITIONS_TO_TEST + 1;
export const WAITER_QUEUES = TRANSITIONS_TO_TEST + 1;
export const TAKER_QUEUES = WAITER_QUEUES + plan.conditions.length;
/** A GPSS model has no other queues from WAITER_QUEUES on. */
const QUEUES = TAKER_QUEUES + (hasTakers ? plan.lists : 0) + (plan.gpss?.queueCount ?? 0);

const MAX_LINEAR_SEARCH = 16;
const sorted = hasRequeues || hasPriorities || hasPreemption || hasNumberedUnits || hasConditions || hasPicking;
const needed = hasGpss || resources > 0 || hasTakers || hasConditions || hasPicking;

const links = createLinkedLists(QUEUES, { needed });
const trees = createSearchTrees(QUEUES, sorted);
/** Valid only while the row's queue has a tree. */
const isTreeNode = allocateColumn(Uint8Array, sorted);

export const { first, last, next, previous, members } = links;
export const rank = allocateColumn(Float64Array, sorted);
export const key = allocateColumn(Float64Array, sorted);
/** Orders the resource requests of equal rank and key; 0 in other rows. */
export const age = allocateColumn(Float64Array, hasRequestAges);

function hasEqualOrder(row: number, other: number): boolean {
  return rank[row] === rank[other] && key[row] === key[other];
}

/** The order of requests in different queues. Requires `hasRequestAges`. */
export function isRequestBefore(row: number, other: number): boolean {
  if (!sorted || hasEqualOrder(row, other)) return age[row] < age[other];
  return isOrderedBefore(row, other);
}

/** The order within a queue. Unless requests move, insertion order is that of age. */
export function isOrderedBefore(row: number, other: number): boolean {
  if (hasRequeues && hasEqualOrder(row, other)) return age[row] < age[other];
  return rank[row] > rank[other] || (rank[row] === rank[other] && key[row] < key[other]);
}

function shouldPrecede(row: number, other: number, aheadOfEquals: boolean): boolean {
  return aheadOfEquals ? !isOrderedBefore(other, row) : isOrderedBefore(row, other);
}

function buildTree(queue: number): void {
  let before = NONE;
  for (let row = first[queue]; row !== NONE; row = next[row]) {
    isTreeNode[row] = Number(before === NONE || !hasEqualOrder(before, row));
    if (!isTreeNode[row]) continue;
    trees.attach(queue, row, before, NONE);
    before = row;
  }
}

function insertByTree(queue: number, row: number, aheadOfEquals: boolean): void {
  let before = NONE;
  let after = first[queue];
  if (!shouldPrecede(row, after, aheadOfEquals)) {
    after = NONE;
    for (let node = trees.root[queue]; node !== NONE;) {
      if (shouldPrecede(row, node, aheadOfEquals)) node = trees.left[(after = node)];
      else node = trees.right[(before = node)];
    }
  }
  let predecessor = after === NONE ? last[queue] : previous[after];
  // A moved request may be older than rows of its rank and key. Each row passed becomes a node, so it is passed only once.
  for (; hasRequeues && predecessor !== NONE && isOrderedBefore(row, predecessor); predecessor = previous[after]) {
    isTreeNode[predecessor] = 1;
    trees.attach(queue, predecessor, before, after);
    after = predecessor;
  }
  links.insertAfter(queue, row, predecessor);
  isTreeNode[row] = 1;
  if (aheadOfEquals && after !== NONE && !isOrderedBefore(row, after)) {
    isTreeNode[after] = 0;
    trees.replace(queue, after, row);
  } else if (before !== NONE && hasEqualOrder(before, row)) isTreeNode[row] = 0;
  else trees.attach(queue, row, before, after);
}

function insertSorted(queue: number, row: number, aheadOfEquals: boolean): void {
  if (trees.root[queue] === NONE) {
    if (first[queue] === NONE || shouldPrecede(row, first[queue], aheadOfEquals)) return links.prepend(queue, row);
    let before = last[queue];
    for (let walked = 0; walked < MAX_LINEAR_SEARCH; walked++, before = previous[before]) {
      if (!shouldPrecede(row, before, aheadOfEquals)) return links.insertAfter(queue, row, before);
    }
    buildTree(queue);
  }
  insertByTree(queue, row, aheadOfEquals);
}

function removeTreeNode(queue: number, row: number): void {
  const successor = next[row];
  if (successor === NONE || isTreeNode[successor]) return trees.detach(queue, row);
  isTreeNode[successor] = 1;
  trees.replace(queue, row, successor);
}

export function setOrder(row: number, rowRank: number, rowKey: number, rowAge = 0): void {
  if (hasRequestAges) age[row] = rowAge;
  if (!sorted) return;
  rank[row] = rowRank;
  key[row] = rowKey;
}

/** Requires `hasRequestAges`. */
export function copyOrder(row: number, source: number): void {
  age[row] = age[source];
  if (!sorted) return;
  rank[row] = rank[source];
  key[row] = key[source];
}

/** Inserts `row` after the rows of equal rank and key. */
export function insertRow(queue: number, row: number): void {
  if (sorted && last[queue] !== NONE && (trees.root[queue] !== NONE || isOrderedBefore(row, last[queue]))) {
    insertSorted(queue, row, false);
  } else links.append(queue, row);
}

export function insertAheadOfEquals(queue: number, row: number): void {
  insertSorted(queue, row, true);
}

export function removeRow(queue: number, row: number): void {
  if (sorted && trees.root[queue] !== NONE && isTreeNode[row]) removeTreeNode(queue, row);
  links.remove(queue, row);
}
