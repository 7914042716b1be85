/** Simula's sets. A list is identified by its cell index. */
import { consumeStepBudget } from './budget.ts';
import { clock } from './clock.ts';
import { BATCHING, ITERATOR_ENTRY, NONE, TERMINATED } from './codes.ts';
import { notifyWatchers } from './conditions/watches.ts';
import { throwRuntimeError } from './errors.ts';
import { emitTraceEvent } from './trace.ts';
import { addToLevel } from './statistics/levels.ts';
import { recordObservation } from './statistics/samples.ts';
import { hasBatches, hasLists, hasTakers, plan, traced } from './config.ts';
import { discardRow, createRow, phase } from './process-table.ts';
import { markListPending } from './groups/takers.ts';
import { createLinkedLists } from './storage/linked-lists.ts';
import { allocateColumn } from './storage/memory.ts';

export const lists = createLinkedLists(plan.lists, { needed: hasLists });
/** List index plus 1, or 0 if the process is in no list. */
const membership = allocateColumn(Int32Array, hasLists);
export const insertionTimes = allocateColumn(Float64Array, hasLists);

export const iteratorMembers = allocateColumn(Int32Array, hasLists);
const nextIteratorEntry = allocateColumn(Int32Array, hasLists);

export function removeFromList(process: number): void {
  const list = membership[process] - 1;
  if (list < 0) return;
  lists.remove(list, process);
  membership[process] = 0;
  addToLevel(plan.levels.list + list, -1);
  recordObservation(plan.samples.list + list, clock.now - insertionTimes[process]);
  notifyWatchers(plan.channels.list + list);
  if (traced) emitTraceEvent('unlisted', process, list);
}

/** Returns `process`, which `put` or `remove` is about to move. A member of an open batch cannot be moved. */
export function requireMovable(process: number, site: number): number {
  return hasBatches && phase[process] === BATCHING ? throwRuntimeError('member-of-batch', site, {}, process) : process;
}

function insertIntoList(process: number, list: number, after: number): void {
  lists.insertAfter(list, process, after);
  membership[process] = list + 1;
  insertionTimes[process] = clock.now;
  addToLevel(plan.levels.list + list, 1);
  notifyWatchers(plan.channels.list + list);
  if (hasTakers) markListPending(list);
  if (traced) emitTraceEvent('listed', process, list);
}

function isNoneOrTerminated(process: number): boolean {
  return process === NONE || phase[process] === TERMINATED;
}

export function appendToList(process: number, list: number): void {
  if (isNoneOrTerminated(process)) return;
  removeFromList(process);
  insertIntoList(process, list, lists.last[list]);
}

export function insertBesideMember(process: number, list: number, other: number, before: boolean, site: number): void {
  if (isNoneOrTerminated(process)) return;
  if (membership[other] !== list + 1) throwRuntimeError('not-in-list', site, {}, other);
  if (process === other) return;
  removeFromList(process);
  insertIntoList(process, list, before ? lists.previous[other] : other);
}

export function clearList(list: number): void {
  while (lists.first[list] !== NONE) removeFromList(lists.first[list]);
}

export function getNextInList(process: number): number {
  return hasLists && membership[process] > 0 ? lists.next[process] : NONE;
}

export function getPreviousInList(process: number): number {
  return hasLists && membership[process] > 0 ? lists.previous[process] : NONE;
}

/** Returns a linked list with one entry per current member, for a loop that may modify `list`. */
export function createIteratorSnapshot(list: number, site: number): number {
  let head = NONE;
  for (let member = lists.last[list]; member !== NONE; member = lists.previous[member]) {
    consumeStepBudget(1, site);
    const entry = createRow(ITERATOR_ENTRY, 0, 0);
    iteratorMembers[entry] = member;
    nextIteratorEntry[entry] = head;
    head = entry;
  }
  return head;
}

/** Returns the next entry of the snapshot. */
export function freeIteratorEntry(entry: number): number {
  discardRow(entry);
  return nextIteratorEntry[entry];
}

export function freeIteratorSnapshot(head: number): void {
  while (head !== NONE) head = freeIteratorEntry(head);
}
