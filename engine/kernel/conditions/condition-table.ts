/**
 * The condition table (ТУ). Rows are tested in the order of a full scan, by priority and then by age, but only those
 * whose condition may have become true. Each waiter is its own watcher, except for two kinds of condition that are
 * evaluated once for all waiters:
 * - `shared` reads no state of the waiter. One watcher represents the first waiter in the scan. A cheap condition that
 * cannot throw may instead be polled: evaluated at every scan, with no watcher.
 * - A threshold has a watcher of infinite rank, which inserts a candidate row for the first satisfied waiter.
 */
import { AUXILIARY, AWAITING, NONE } from '../codes.ts';
import { emitTraceEvent } from '../trace.ts';
import {
  type Relation,
  hasConditions,
  hasPolling,
  hasThresholds,
  hasWatchedConditions,
  plan,
  program,
  traced,
} from '../config.ts';
import { createRow, phase, getProcessPriority } from '../process-table.ts';
import { rank } from '../schedule/entries.ts';
import { allocateColumn, allocateScalars, allocateArray } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { CONDITIONS_TO_TEST, WAITER_QUEUES } from '../storage/queues.ts';
import { addThreshold, findFirstSatisfied, removeThreshold } from './thresholds.ts';
import { SUBSCRIBED, beginTest, resetWatcher, queueForTest, subscribeWatcher, test, watcherState } from './watches.ts';

export const conditionByRow = allocateColumn(Int32Array, hasConditions);
// Indexed by condition; NONE if the condition has no such row.
const commonWatcher = allocateArray(Int32Array, plan.conditions.length);
const candidateRows = allocateArray(Int32Array, plan.conditions.length);
const candidateWaiters = allocateArray(Int32Array, plan.conditions.length);
const hasCommonWatchers = plan.conditions.some((kind, condition) => kind !== 'own' && !isPolled(condition));
const waitSequence = allocateScalars({ last: 0 });

export function initializeConditions(): void {
  plan.conditions.forEach((kind, condition) => {
    if (kind === 'own' || isPolled(condition)) return;
    conditionByRow[(commonWatcher[condition] = createRow(AUXILIARY, 0, 0))] = condition;
    if (kind !== 'shared') conditionByRow[(candidateRows[condition] = createRow(AUXILIARY, 0, 0))] = condition;
  });
}

function isPolled(condition: number): boolean {
  return !hasWatchedConditions || (hasPolling && plan.polled[condition] === 1);
}

function getSharedWatcher(condition: number): number {
  return hasCommonWatchers ? commonWatcher[condition] : NONE;
}

function isThreshold(condition: number): boolean {
  return hasThresholds && candidateRows[condition] !== NONE;
}

function copySortKey(row: number, waiter: number): void {
  queues.setOrder(row, queues.rank[waiter], queues.key[waiter]);
}

/** Call when the first waiter on a shared condition changes. */
function updateSharedWatcher(watcher: number, condition: number): void {
  const first = queues.first[WAITER_QUEUES + condition];
  const staysSubscribed = first !== NONE && watcherState[watcher] === SUBSCRIBED;
  if (!staysSubscribed) resetWatcher(watcher);
  if (first === NONE) return;
  copySortKey(watcher, first);
  if (!staysSubscribed) queueForTest(watcher, CONDITIONS_TO_TEST);
}

/** Call when the set of waiters on a threshold changes. */
function invalidateThreshold(watcher: number, condition: number): void {
  resetWatcher(watcher);
  resetWatcher(candidateRows[condition]);
  queues.setOrder(watcher, Infinity, 0);
  if (queues.first[WAITER_QUEUES + condition] !== NONE) queueForTest(watcher, CONDITIONS_TO_TEST);
}

function selectCandidate(condition: number): void {
  const waiter = (candidateWaiters[condition] = findFirstSatisfied(
    condition,
    plan.conditions[condition] as Relation,
    test.value,
  ));
  resetWatcher(candidateRows[condition]);
  if (waiter === NONE) return;
  copySortKey(candidateRows[condition], waiter);
  queueForTest(candidateRows[condition], CONDITIONS_TO_TEST);
}

function addWaiter(process: number, condition: number, watcher: number): void {
  queues.insertRow(WAITER_QUEUES + condition, process);
  if (isThreshold(condition)) {
    addThreshold(condition, process);
    invalidateThreshold(watcher, condition);
  } else if (queues.first[WAITER_QUEUES + condition] === process) updateSharedWatcher(watcher, condition);
}

function evaluateCondition(condition: number, waiter: number): boolean {
  beginTest(waiter);
  const holds = program.holds(condition, waiter);
  test.row = NONE;
  return holds;
}

/**
 * Evaluates the condition immediately: no state changes before the next scan, and most conditions are initially false.
 */
function watchOwnCondition(process: number, condition: number): void {
  if (evaluateCondition(condition, process)) queueForTest(process, CONDITIONS_TO_TEST);
  else subscribeWatcher(process, CONDITIONS_TO_TEST);
}

/** For a threshold condition, the caller sets `bound[process]` first. */
export function enterConditionTable(process: number, condition: number): void {
  phase[process] = AWAITING;
  conditionByRow[process] = condition;
  queues.setOrder(process, getProcessPriority(process), ++waitSequence.last);
  if (isPolled(condition)) queues.insertRow(WAITER_QUEUES + condition, process);
  else if (getSharedWatcher(condition) === NONE) watchOwnCondition(process, condition);
  else addWaiter(process, condition, commonWatcher[condition]);
  if (traced) emitTraceEvent('awaits', process);
}

export function leaveConditionTable(process: number): void {
  const condition = conditionByRow[process];
  if (isPolled(condition)) return queues.removeRow(WAITER_QUEUES + condition, process);
  const watcher = getSharedWatcher(condition);
  if (watcher === NONE) return resetWatcher(process);
  const wasFirst = queues.first[WAITER_QUEUES + condition] === process;
  queues.removeRow(WAITER_QUEUES + condition, process);
  if (isThreshold(condition)) {
    removeThreshold(condition, process);
    invalidateThreshold(watcher, condition);
  } else if (wasFirst) updateSharedWatcher(watcher, condition);
}

/** Returns whichever of `waiter` and `other` comes first in scan order. `other` may be NONE. */
export function selectFirstInScan(waiter: number, other: number): number {
  return other === NONE || queues.isOrderedBefore(waiter, other) ? waiter : other;
}

function isOutranked(waiter: number, scheduledHead: number): boolean {
  return rank[scheduledHead] > queues.rank[waiter] && scheduledHead !== NONE;
}

/** `fallbackWaiter` is a waiter whose condition is known to be true, or NONE. */
function scanWatchers(scheduledHead: number, fallbackWaiter: number): number {
  for (;;) {
    const watcher = queues.first[CONDITIONS_TO_TEST];
    if (watcher === NONE || isOutranked(watcher, scheduledHead)) return fallbackWaiter;
    if (hasPolling && selectFirstInScan(watcher, fallbackWaiter) !== watcher) return fallbackWaiter;
    const condition = conditionByRow[watcher];
    if (hasThresholds && watcher === candidateRows[condition]) return candidateWaiters[condition];
    const waiter = getSharedWatcher(condition) === NONE ? watcher : queues.first[WAITER_QUEUES + condition];
    const holds = evaluateCondition(condition, waiter);
    if (isThreshold(condition)) selectCandidate(condition);
    else if (holds) return waiter;
    resetWatcher(watcher);
    subscribeWatcher(watcher, CONDITIONS_TO_TEST);
  }
}

/**
 * The condition scan. Returns the first waiter whose condition is true, or NONE if `scheduledHead`, the head of the
 * activation list, outranks it.
 */
export function scanConditions(scheduledHead: number): number {
  const found = hasPolling ? program.poll() : NONE;
  const waiter = found === NONE || isOutranked(found, scheduledHead) ? NONE : found;
  return hasWatchedConditions ? scanWatchers(scheduledHead, waiter) : waiter;
}
