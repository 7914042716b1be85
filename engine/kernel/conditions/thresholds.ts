/**
 * Conditions such as `stock >= need`, which compare one shared value with a per-waiter bound. Waiters form a tree in
 * scan order, augmented with each subtree's minimum and maximum bound. One evaluation of the shared value then finds
 * the first satisfied waiter without visiting the others.
 */
import { NONE } from '../codes.ts';
import { type Relation, hasThresholds, plan } from '../config.ts';
import { allocateColumn } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { createSearchTrees } from '../storage/search-trees.ts';

export const bound = allocateColumn(Float64Array, hasThresholds);
const subtreeMin = allocateColumn(Float64Array, hasThresholds);
const subtreeMax = allocateColumn(Float64Array, hasThresholds);

function mergeChildBounds(waiter: number, child: number): void {
  if (child === NONE) return;
  subtreeMin[waiter] = Math.min(subtreeMin[waiter], subtreeMin[child]);
  subtreeMax[waiter] = Math.max(subtreeMax[waiter], subtreeMax[child]);
}

const trees = createSearchTrees(plan.conditions.length, hasThresholds, (waiter) => {
  subtreeMin[waiter] = subtreeMax[waiter] = bound[waiter];
  mergeChildBounds(waiter, trees.left[waiter]);
  mergeChildBounds(waiter, trees.right[waiter]);
});

/** `waiter` must already be in the queue of `condition`. */
export function addThreshold(condition: number, waiter: number): void {
  trees.attach(condition, waiter, queues.previous[waiter], queues.next[waiter]);
}

export function removeThreshold(condition: number, waiter: number): void {
  trees.detach(condition, waiter);
}

/** Whether some bound in [`low`, `high`] satisfies `bound relation value`. */
function canSatisfyRelation(relation: Relation, low: number, high: number, value: number): boolean {
  if (relation === '<=') return low <= value;
  if (relation === '>=') return high >= value;
  if (relation === '==') return low <= value && value <= high;
  return relation === '<' ? low < value : high > value;
}

function searchSubtree(waiter: number, relation: Relation, value: number): number {
  if (waiter === NONE || !canSatisfyRelation(relation, subtreeMin[waiter], subtreeMax[waiter], value)) return NONE;
  const earlier = searchSubtree(trees.left[waiter], relation, value);
  if (earlier !== NONE) return earlier;
  return canSatisfyRelation(relation, bound[waiter], bound[waiter], value)
    ? waiter
    : searchSubtree(trees.right[waiter], relation, value);
}

export function findFirstSatisfied(condition: number, relation: Relation, value: number): number {
  return searchSubtree(trees.root[condition], relation, value);
}
