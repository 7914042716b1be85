/** Holds, timeouts and interrupts. The caller sets `step[process]` and `time[process]` first. */
import { subtractTimes } from '../base/numbers/exact.ts';
import { clock } from './clock.ts';
import {
  AWAITING,
  COMPLETED,
  DISPLACED,
  HOLDING,
  NONE,
  OUTCOMES,
  QUEUEING,
  RANK_TIMEOUT,
  TAKING,
  BATCHING,
  FOLLOWING,
} from './codes.ts';
import { leaveConditionTable } from './conditions/condition-table.ts';
import { throwRuntimeError } from './errors.ts';
import { emitTraceEvent, countWarning } from './trace.ts';
import { hasPreemption, hasTakers, plan, traced } from './config.ts';
import { makeReady, outcome, phase, getProcessPriority, remaining, step } from './process-table.ts';
import { cancelTake } from './groups/takers.ts';
import { claimCount } from './resources/grants.ts';
import { suspendHold } from './resources/preemption.ts';
import { cancelRequest } from './resources/seizing.ts';
import { time } from './schedule/entries.ts';
import { isScheduled, scheduleEvent, scheduleAtEnd, unscheduleEvent } from './schedule/state-array.ts';

const isCheckingTies = plan.ties !== null;

/** Returns false if the hold fails immediately; the activation then continues in its `else`. */
export function startHold(process: number): boolean {
  if (hasPreemption && claimCount[process] > 0 && time[process] > clock.now) return suspendHold(process);
  phase[process] = HOLDING;
  if (isCheckingTies && time[process] === clock.now) scheduleAtEnd(process, getProcessPriority(process), false);
  else scheduleEvent(process, getProcessPriority(process));
  return true;
}

/** The outcome is `timedOut` unless `cancelTimeout` is called first. */
export function scheduleTimeout(process: number): void {
  outcome[process] = OUTCOMES.timedOut;
  scheduleEvent(process, RANK_TIMEOUT);
}

export function cancelTimeout(process: number): void {
  outcome[process] = COMPLETED;
  if (isScheduled(process)) unscheduleEvent(process);
}

function stopWaiting(process: number): void {
  if (phase[process] === QUEUEING) cancelRequest(process);
  else if (phase[process] === AWAITING) leaveConditionTable(process);
  else if (hasTakers && phase[process] === TAKING) cancelTake(process);
}

/** Call on entering the `else` of a wait. Returns and clears the outcome. */
export function takeOutcome(process: number): number {
  const reason = outcome[process];
  outcome[process] = COMPLETED;
  if (reason === OUTCOMES.timedOut) {
    remaining[process] = 0;
    stopWaiting(process);
  }
  return reason;
}

function canBeInterrupted(process: number): boolean {
  if (process === NONE || process === clock.active) return false;
  const state = phase[process];
  if (state === TAKING || state === BATCHING || state === FOLLOWING) return true;
  return state === HOLDING
    ? time[process] > clock.now
    : state === QUEUEING || state === AWAITING || state === DISPLACED;
}

export function interruptProcess(process: number, site: number): void {
  if (!canBeInterrupted(process)) return countWarning('idle-interrupt', site);
  if (!plan.hasElse[step[process]]) throwRuntimeError('interrupt-without-else', site, {}, process);
  remaining[process] = isScheduled(process) ? subtractTimes(time[process], clock.now) : 0;
  cancelTimeout(process);
  outcome[process] = OUTCOMES.interrupted;
  if (traced) emitTraceEvent('interrupted', process);
  stopWaiting(process);
  makeReady(process);
}
