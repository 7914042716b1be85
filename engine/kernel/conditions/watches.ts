/**
 * Dependency tracking. Every value that a condition can read has a dependency id. A watcher whose test was false
 * subscribes to the ids that the test read; the first change to any of them queues it for another test.
 */
import { CHANNEL_ANY_ACTIVATION, CHANNEL_NEVER, NONE } from '../codes.ts';
import { hasPicking, hasWatches, plan } from '../config.ts';
import { createLinkedLists } from '../storage/linked-lists.ts';
import { allocateColumn, allocateScalars } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { freeRow, allocateRow } from '../storage/rows.ts';

/** Each process also has a dependency id, for its attributes. */
const FIRST_ROW_DEPENDENCY = hasWatches ? plan.channels.count : 0;

export const IDLE = 0;
export const TO_BE_TESTED = 1;
export const SUBSCRIBED = 2;
export const watcherState = allocateColumn(Uint8Array, hasWatches);
const testQueue = allocateColumn(Int32Array, hasPicking);

/** Without list R, every watcher belongs to a condition. */
function getTestQueue(watcher: number): number {
  return hasPicking ? testQueue[watcher] : queues.CONDITIONS_TO_TEST;
}

// A watch is a row that links one watcher to one dependency id. The first watch reuses the watcher's row.
const watches = createLinkedLists(FIRST_ROW_DEPENDENCY, { needed: hasWatches, perRow: true });
const watcherByWatch = allocateColumn(Int32Array, hasWatches);
const dependencyByWatch = allocateColumn(Int32Array, hasWatches);
const nextWatch = allocateColumn(Int32Array, hasWatches);

/** A test with more reads than this is repeated after every activation. */
const MAX_READ_COUNT = 4096;
const reads = new Int32Array(MAX_READ_COUNT);
/** State of the current test. A threshold test stores the shared value in `value`. */
export const test = allocateScalars({ reads: 0, row: NONE, value: 0 });

export function beginTest(row: number): void {
  test.reads = 0;
  test.row = row;
}

export function recordRead(dependencyId: number): void {
  if (test.reads < MAX_READ_COUNT) reads[test.reads++] = dependencyId;
  else reads[0] = CHANNEL_ANY_ACTIVATION;
}

export function recordRangeRead(firstDependencyId: number, count: number): void {
  for (let dependencyId = firstDependencyId; dependencyId < firstDependencyId + count; dependencyId++)
    recordRead(dependencyId);
}

export function recordRowRead(row: number): void {
  recordRead(FIRST_ROW_DEPENDENCY + row);
}

/** Requires an idle `watcher` whose rank and key for `queue` are set. */
export function queueForTest(watcher: number, queue: number): void {
  watcherState[watcher] = TO_BE_TESTED;
  if (hasPicking) testQueue[watcher] = queue;
  queues.insertRow(queue, watcher);
}

function addWatch(watch: number, watcher: number, dependencyId: number): void {
  watcherByWatch[watch] = watcher;
  dependencyByWatch[watch] = dependencyId;
  watches.append(dependencyId, watch);
}

function addExtraWatch(watcher: number, dependencyId: number): void {
  const last = watches.last[dependencyId];
  if (last !== NONE && watcherByWatch[last] === watcher) return;
  const watch = allocateRow();
  addWatch(watch, watcher, dependencyId);
  nextWatch[watch] = nextWatch[watcher];
  nextWatch[watcher] = watch;
}

/** Requires an idle `watcher` whose test has just returned false. */
export function subscribeWatcher(watcher: number, queue: number): void {
  addWatch(watcher, watcher, test.reads > 0 ? reads[0] : CHANNEL_NEVER);
  nextWatch[watcher] = NONE;
  for (let i = 1; i < test.reads; i++) addExtraWatch(watcher, reads[i]);
  watcherState[watcher] = SUBSCRIBED;
  if (hasPicking) testQueue[watcher] = queue;
}

function removeWatches(watcher: number): void {
  watches.remove(dependencyByWatch[watcher], watcher);
  for (let watch = nextWatch[watcher]; watch !== NONE; watch = nextWatch[watch]) {
    watches.remove(dependencyByWatch[watch], watch);
    freeRow(watch);
  }
}

export function resetWatcher(watcher: number): void {
  if (watcherState[watcher] === TO_BE_TESTED) queues.removeRow(getTestQueue(watcher), watcher);
  else if (watcherState[watcher] === SUBSCRIBED) removeWatches(watcher);
  watcherState[watcher] = IDLE;
}

function invalidateWatchers(dependencyId: number): void {
  while (watches.first[dependencyId] !== NONE) {
    const watcher = watcherByWatch[watches.first[dependencyId]];
    removeWatches(watcher);
    queueForTest(watcher, getTestQueue(watcher));
  }
}

export function notifyWatchers(dependencyId: number): void {
  if (hasWatches && watches.first[dependencyId] !== NONE) invalidateWatchers(dependencyId);
}

export function notifyRowWatchers(row: number): void {
  notifyWatchers(FIRST_ROW_DEPENDENCY + row);
}

export function notifyAllWatchers(): void {
  for (let dependencyId = 0; dependencyId < FIRST_ROW_DEPENDENCY; dependencyId++) notifyWatchers(dependencyId);
}
