/**
 * `run until T drain`. After the closing time T, the run lasts while a tracked process is alive: one that a source or
 * another tracked process created.
 *
 * Background events can go on for ever without ever resuming the last tracked processes. That shows only later, so the
 * kernel throws `DrainStalledError`, and the simulator repeats the replication with the end time that it names.
 */
import { clock } from './clock.ts';
import { AWAITING, DISPLACED, DRAIN_ROLES, HOLDING, NONE, PASSIVE, QUEUEING, READY, SOURCE } from './codes.ts';
import { hasDrain, hasNets, plan } from './config.ts';
import { MAX_STALLED_INSTANTS } from './limits.ts';
import { phase } from './process-table.ts';
import { isScheduled } from './schedule/state-array.ts';
import { allocateColumn, allocateScalars, rowCounts } from './storage/memory.ts';

/** The number of instants without progress before the first scan of the rows. It doubles after each scan. */
const FIRST_SCAN_INSTANTS = 64;

export const drain = allocateScalars({
  closingTime: Infinity,
  /** Finite only in the repetition of a stalled replication. */
  endTime: Infinity,
  liveCount: 0,
  /** When a tracked process last ran or ended. */
  progressTime: 0,
  idleInstantCount: 0,
  nextScanInstantCount: FIRST_SCAN_INSTANTS,
});

const isTracked = allocateColumn(Uint8Array, hasDrain);

export class DrainStalledError extends Error {
  constructor(readonly endTime: number) {
    super(`No tracked process can resume after time ${endTime}`);
  }
}

export function trackProcess(process: number, processType: number): void {
  const role = plan.drainRoles?.[processType];
  const creator = clock.active;
  if (role === DRAIN_ROLES.endless) return;
  if (creator === NONE ? role !== DRAIN_ROLES.arrival : phase[creator] !== SOURCE && !isTracked[creator]) return;
  isTracked[process] = 1;
  drain.liveCount++;
}

export function recordDrainProgress(row: number): void {
  if (!isTracked[row]) return;
  drain.progressTime = clock.now;
  drain.idleInstantCount = 0;
  drain.nextScanInstantCount = FIRST_SCAN_INSTANTS;
}

export function untrackProcess(process: number): void {
  recordDrainProgress(process);
  drain.liveCount -= isTracked[process];
  isTracked[process] = 0;
}

function isStalled(): boolean {
  // Shifts and repairs resume only the processes that wait for a resource or a condition.
  let canResume = hasNets;
  for (let row = 1; row < rowCounts.used; row++) {
    const rowPhase = phase[row];
    if (rowPhase < PASSIVE) continue;
    const hasEvent = rowPhase === READY || rowPhase === HOLDING || isScheduled(row);
    if (hasEvent && isTracked[row]) return false;
    canResume ||= hasEvent || rowPhase === DISPLACED || rowPhase === QUEUEING || rowPhase === AWAITING;
  }
  const idleTime = clock.now - Math.max(drain.progressTime, drain.closingTime);
  return !canResume || (drain.idleInstantCount >= MAX_STALLED_INSTANTS && idleTime > drain.closingTime);
}

/** Call at the end of each instant from the closing time on. */
export function isDrained(): boolean {
  if (drain.liveCount === 0 || clock.now >= drain.endTime) return true;
  // The scan is amortized over the rows. The cap keeps a background process that creates rows from deferring it for ever.
  const scanInstantCount = Math.max(drain.nextScanInstantCount, Math.min(rowCounts.used, MAX_STALLED_INSTANTS));
  if (drain.endTime < Infinity || ++drain.idleInstantCount < scanInstantCount) return false;
  if (isStalled()) throw new DrainStalledError(Math.max(drain.progressTime, drain.closingTime));
  drain.nextScanInstantCount = 2 * drain.idleInstantCount;
  return false;
}
