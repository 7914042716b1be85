/**
 * Simula's scheduling operators. A boolean result is true if the caller's activation ends; the caller sets its `step`
 * beforehand.
 */
import { consumeStepBudget } from './budget.ts';
import { clock } from './clock.ts';
import { DISPLACED, HOLDING, NONE, PASSIVE, RANK_HANDED_CONTROL, READY, TERMINATED } from './codes.ts';
import { throwRuntimeError } from './errors.ts';
import { emitTraceEvent } from './trace.ts';
import { traced } from './config.ts';
import { phase, getProcessPriority } from './process-table.ts';
import { time } from './schedule/entries.ts';
import {
  listScheduledRows,
  scheduleEvent,
  scheduleAtEnd,
  scheduleBeside,
  unscheduleEvent,
} from './schedule/state-array.ts';

function isSuspended(process: number): boolean {
  return process !== clock.active && (phase[process] === READY || phase[process] === HOLDING);
}

export function isIdle(process: number): boolean {
  return process !== clock.active && (phase[process] === PASSIVE || phase[process] === TERMINATED);
}

export function getEventTime(process: number, site: number): number {
  if (process === clock.active) return clock.now;
  return isSuspended(process) ? time[process] : throwRuntimeError('no-event-time', site, {}, process);
}

/** The process that is scheduled next after this one. */
export function findNextEvent(process: number, site: number): number {
  if (process !== clock.active && !isSuspended(process)) return NONE;
  const suspended = listScheduledRows().filter(isSuspended);
  consumeStepBudget(suspended.length, site);
  return suspended[suspended.indexOf(process) + 1] ?? NONE;
}

export function passivateProcess(process: number): void {
  phase[process] = PASSIVE;
  if (traced) emitTraceEvent('passivated', process);
}

/**
 * Returns whether the operator applies to `process`. If so, it is no longer in the state array, and the caller must
 * reschedule or passivate it.
 */
function unscheduleForActivation(process: number, reactivate: boolean, site: number): boolean {
  if (process === NONE || phase[process] === TERMINATED) return false;
  if (process !== clock.active && phase[process] !== PASSIVE) {
    if (!reactivate) return false;
    if (phase[process] >= DISPLACED) throwRuntimeError('process-is-waiting', site, {}, process);
    unscheduleEvent(process);
    return true;
  }
  if (process === clock.active && !reactivate) return false;
  phase[process] = READY;
  return true;
}

function putAtHead(process: number): void {
  time[process] = clock.now;
  scheduleAtEnd(process, RANK_HANDED_CONTROL, true);
}

export function cancelProcess(process: number, site: number): boolean {
  if (isIdle(process) || !unscheduleForActivation(process, true, site)) return false;
  passivateProcess(process);
  return process === clock.active;
}

export function activateDirectly(process: number, reactivate: boolean, site: number): boolean {
  const caller = clock.active;
  if (process === caller || !unscheduleForActivation(process, reactivate, site)) return false;
  // A source or a transition cannot be suspended, so it finishes first.
  const callerYields = phase[caller] > TERMINATED;
  if (callerYields) {
    phase[caller] = READY;
    putAtHead(caller);
  }
  putAtHead(process);
  return callerYields;
}

export function activateAtTime(
  process: number,
  reactivate: boolean,
  eventTime: number,
  prior: boolean,
  site: number,
): boolean {
  if (prior && eventTime === clock.now) return activateDirectly(process, reactivate, site);
  if (!unscheduleForActivation(process, reactivate, site)) return false;
  time[process] = eventTime;
  if (prior) scheduleAtEnd(process, getProcessPriority(process), true);
  else scheduleEvent(process, getProcessPriority(process));
  return process === clock.active;
}

export function activateBeside(
  process: number,
  reactivate: boolean,
  other: number,
  before: boolean,
  site: number,
): boolean {
  if (process === other) return false;
  if (other === clock.active && before) return activateDirectly(process, reactivate, site);
  if (!unscheduleForActivation(process, reactivate, site)) return false;
  if (other === clock.active) putAtHead(process);
  else if (isSuspended(other)) scheduleBeside(process, other, before);
  else passivateProcess(process);
  return process === clock.active;
}
