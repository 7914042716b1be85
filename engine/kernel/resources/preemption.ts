/** Preemption of a unit from a lower-priority holder. */
import { subtractTimes } from '../../base/numbers/exact.ts';
import { clock, computeTimeAfter } from '../clock.ts';
import { DISPLACED, HOLDING, NONE, OUTCOMES, PREEMPTION_CLAIM, REPAIR_CLAIM } from '../codes.ts';
import { NO_SITE } from '../errors.ts';
import { emitTraceEvent } from '../trace.ts';
import { counts } from '../statistics/counts.ts';
import { plan, traced, hasFailures } from '../config.ts';
import { makeReady, outcome, phase, getProcessPriority, remaining, step } from '../process-table.ts';
import { time } from '../schedule/entries.ts';
import { scheduleEvent, unscheduleEvent } from '../schedule/state-array.ts';
import * as queues from '../storage/queues.ts';
import { HOLDER_QUEUES } from '../storage/queues.ts';
import { addHolding, claimCount, holder, holdings, isClaim, reduceGrant, removeHolding } from './grants.ts';
import { cancelAllClaims, releaseUnits } from './releasing.ts';
import { grantUnits, observeWait, issueRequestAge } from './seizing.ts';
import { changeQueueLength, leaveQueue, requestTimes, resourceByRow } from './state.ts';
import { detachRepairClaim } from './failures.ts';
import { recordHoldingTime } from './holding-times.ts';

/** Holders are sorted by priority and then by age, so the last is the newest of the lowest priority. */
function findVictim(process: number, resource: number): number {
  let held = queues.last[HOLDER_QUEUES + resource];
  while (held !== NONE && holder[held] === process) held = queues.previous[held];
  return held !== NONE && queues.rank[held] < queues.rank[process] ? held : NONE;
}

function addClaim(process: number, resource: number, priority: number): void {
  const claim = addHolding(process, resource, 1);
  isClaim[claim] = PREEMPTION_CLAIM;
  claimCount[process]++;
  queues.setOrder(claim, priority, -Infinity, -issueRequestAge());
  queues.insertAheadOfEquals(resource, claim);
  changeQueueLength(resource, process, 1);
}

function removeClaim(claim: number): void {
  isClaim[claim] = 0;
  claimCount[holder[claim]]--;
  removeHolding(claim);
}

/**
 * Handles a preempted `process` that is in or entering a hold ending at `time[process]`. Suspends the hold and returns
 * true; if the hold has an `else`, fails it and returns false.
 */
export function suspendHold(process: number): boolean {
  remaining[process] = subtractTimes(time[process], clock.now);
  if (!plan.hasElse[step[process]]) {
    phase[process] = DISPLACED;
    // Used as the time of a deadlock that this wait completes.
    requestTimes[process] = clock.now;
    return true;
  }
  outcome[process] = OUTCOMES.preempted;
  cancelAllClaims(process);
  return false;
}

/** Call after `process` has lost a unit. A hold that is already due completes regardless. */
export function interruptHold(process: number): void {
  if (phase[process] !== HOLDING || time[process] <= clock.now) return;
  unscheduleEvent(process);
  if (!suspendHold(process)) makeReady(process);
}

/** Call after `trySeize` has returned false. */
export function preemptUnit(process: number, resource: number): boolean {
  const held = findVictim(process, resource);
  if (held === NONE) return false;
  const victim = holder[held];
  const victimPriority = queues.rank[held];
  reduceGrant(held, 1, true);
  releaseUnits(victim, resource, 1);
  counts.preempted[resource]++;
  addClaim(victim, resource, victimPriority);
  if (traced) emitTraceEvent('displaced', victim, resource, 1);
  grantUnits(process, resource, 1, process);
  observeWait(process, resource, 0);
  interruptHold(victim);
  return true;
}

/** Requires that `claim` has just been removed from the head of the queue. */
export function restorePreemptedUnit(claim: number): void {
  const process = holder[claim];
  grantUnits(process, resourceByRow[claim], 1, claim);
  removeClaim(claim);
  resumeHold(process);
}

/** Call after `process` has regained a unit. */
export function resumeHold(process: number): void {
  if (claimCount[process] > 0 || phase[process] !== DISPLACED) return;
  phase[process] = HOLDING;
  time[process] = computeTimeAfter(remaining[process], NO_SITE);
  scheduleEvent(process, getProcessPriority(process));
}

/** Removes up to `maxCount` claims, newest first, and returns their number. The caller serves the queue. */
export function dropClaims(process: number, resource: number, maxCount: number): number {
  let dropped = 0;
  for (let holding = holdings.last[process]; holding !== NONE && dropped < maxCount && claimCount[process] > 0;) {
    const older = holdings.previous[holding];
    if (isClaim[holding] && resourceByRow[holding] === resource) {
      if (hasFailures && isClaim[holding] === REPAIR_CLAIM) {
        recordHoldingTime(resource, holding, 1);
        detachRepairClaim(holding);
      } else leaveQueue(resource, holding, process);
      removeClaim(holding);
      dropped++;
    }
    holding = older;
  }
  return dropped;
}
