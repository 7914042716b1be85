/**
 * `batch`. The oldest member is the leader: it sets the size and the timeout, and runs the block. The other members are
 * its followers. A leader can lead or join another batch inside its block, so its followers form a stack.
 */
import { BATCHING, FOLLOWING, NONE, RANK_TIMEOUT, READY } from '../codes.ts';
import { hasBatches, plan, traced } from '../config.ts';
import { appendToList, lists, removeFromList } from '../lists.ts';
import { getProcessPriority, makeReady, phase, type } from '../process-table.ts';
import { clock } from '../clock.ts';
import { time } from '../schedule/entries.ts';
import {
  isScheduled,
  scheduleAtEnd,
  scheduleEvent,
  scheduleEventNow,
  unscheduleEvent,
} from '../schedule/state-array.ts';
import { getLevelValue } from '../statistics/levels.ts';
import { allocateColumn } from '../storage/memory.ts';
import { terminateProcess } from '../termination.ts';
import { emitTraceEvent } from '../trace.ts';
import { awaitedList, requiredCount } from './state.ts';

const isCheckingTies = plan.ties !== null;

export const firstFollower = allocateColumn(Int32Array, hasBatches);
export const nextFollower = allocateColumn(Int32Array, hasBatches);
/** The number of followers in the batch that the leader closed last. */
const followerCount = allocateColumn(Int32Array, hasBatches);
/** Valid while the process is `FOLLOWING`. */
export const batchLeader = allocateColumn(Int32Array, hasBatches && traced);

function enterBatchList(process: number, list: number): void {
  appendToList(process, list);
  phase[process] = BATCHING;
  awaitedList[process] = list;
}

/** Empties the list, and pushes its other members onto the follower stack of `leader`. */
function closeBatch(leader: number): void {
  const list = awaitedList[leader];
  const outerFollower = firstFollower[leader];
  phase[leader] = READY;
  removeFromList(leader);
  let count = 0;
  for (let member = lists.first[list], previous = NONE; member !== NONE; member = lists.first[list], count++) {
    phase[member] = FOLLOWING;
    if (traced) batchLeader[member] = leader;
    removeFromList(member);
    if (previous === NONE) firstFollower[leader] = member;
    else nextFollower[previous] = member;
    nextFollower[member] = outerFollower;
    previous = member;
  }
  followerCount[leader] = count;
  if (traced) emitTraceEvent('batched', leader, list, count + 1);
}

/** Requires `list` to be empty. Returns whether `process` must wait for more members. */
export function openBatch(process: number, list: number, size: number): boolean {
  enterBatchList(process, list);
  requiredCount[process] = size;
  return size > 1;
}

/** Requires `time[leader]` to be set. */
export function scheduleBatchTimeout(leader: number): void {
  scheduleEvent(leader, RANK_TIMEOUT);
}

/** Requires an open batch in `list`. The activation of `process` always ends. */
export function joinBatch(process: number, list: number): void {
  enterBatchList(process, list);
  const leader = lists.first[list];
  if (getLevelValue(plan.levels.list + list) < requiredCount[leader]) return;
  if (isScheduled(leader)) unscheduleEvent(leader);
  closeBatch(leader);
  makeReady(leader);
}

/** Call when `leader` resumes. Closes its batch if that is still open, and returns the number of its followers. */
export function beginBatchBlock(leader: number): number {
  if (phase[leader] === BATCHING) closeBatch(leader);
  return followerCount[leader];
}

/** Schedules the top `count` followers at the priority of `leader`, so that they resume in order of arrival. */
export function releaseFollowers(leader: number, count: number): void {
  const priority = getProcessPriority(leader);
  for (let i = 0; i < count; i++) {
    const follower = firstFollower[leader];
    firstFollower[leader] = nextFollower[follower];
    phase[follower] = READY;
    if (isCheckingTies) {
      time[follower] = clock.now;
      scheduleAtEnd(follower, priority, false);
    } else scheduleEventNow(follower, priority);
  }
}

/** An `exit` in the block: terminates `leader` and then, depth first, all its followers. */
export function terminateBatch(leader: number, lost: boolean): void {
  const stack = [leader];
  for (let process = stack.pop(); process !== undefined; process = stack.pop()) {
    if (process !== leader && nextFollower[process] !== NONE) stack.push(nextFollower[process]);
    if (firstFollower[process] !== NONE) stack.push(firstFollower[process]);
    firstFollower[process] = NONE;
    terminateProcess(process, type[process], lost);
  }
}
