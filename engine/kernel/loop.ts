/** The control program (КПМ): the main simulation loop. */
import { budget, startNextSlice } from './budget.ts';
import { advanceClockFastPath, advanceClock } from './calendar-step.ts';
import { RUNNING, STOPPED, clock, stopRun, computeTimeAt } from './clock.ts';
import { CHANNEL_ANY_ACTIVATION, NONE, RANK_HANDED_CONTROL, RANK_RESOURCE } from './codes.ts';
import { collectGarbage } from './garbage-collector.ts';
import { leaveConditionTable, scanConditions, initializeConditions } from './conditions/condition-table.ts';
import { notifyWatchers } from './conditions/watches.ts';
import { drain, recordDrainProgress } from './drain.ts';
import { servePendingLists } from './groups/takers.ts';
import { NO_SITE, throwRuntimeError } from './errors.ts';
import { clearTraceState, traceState } from './trace.ts';
import { restartLevels } from './statistics/levels.ts';
import { restartPeriods } from './statistics/periods.ts';
import { startSeries } from './statistics/series.ts';
import { addTransitionRows, startNet, testListR } from './nets/enabling.ts';
import { preventInlining } from './prevent-inlining.ts';
import {
  hasCollection,
  hasConditions,
  hasDrain,
  hasGpss,
  hasTakers,
  hasFailingWaits,
  hasNets,
  hasPicking,
  plan,
  program,
} from './config.ts';
import { peekActivationList } from './schedule/activation-list.ts';
import { tuneCalendar } from './schedule/calendar.ts';
import { hasExplicitOrder, rank, sequenceNumber, sequenceState } from './schedule/entries.ts';
import { takeHead } from './schedule/state-array.ts';
import { resetState, rowCounts } from './storage/memory.ts';
import { cancelTimeout } from './waits.ts';
import { gpssHooks } from './hooks.ts';

const isCheckingTies = plan.ties !== null;

export interface KernelRunOptions {
  readonly until: number | null;
  readonly warmup: number;
  readonly series: boolean;
  /** Seed of the shuffled tie order. */
  readonly salt: number;
  readonly seedStreams: () => void;
}

export function initializeRun({ until, warmup, series, salt, seedStreams }: KernelRunOptions): void {
  resetState();
  clearTraceState();
  seedStreams();
  sequenceState.salt = salt;
  if (until !== null) clock.until = computeTimeAt(until, NO_SITE);
  drain.closingTime = clock.until;
  if (warmup > 0) clock.warmupEnd = computeTimeAt(warmup, NO_SITE);
  if (series) startSeries();
  restartLevels();
  restartPeriods();
  addTransitionRows();
  initializeConditions();
  program.setUp();
  if (hasNets) startNet();
}

function reportCollision(row: number): void {
  const other = peekActivationList();
  if (other === NONE || rank[other] !== rank[row] || rank[row] === RANK_HANDED_CONTROL) return;
  if (rank[row] === RANK_RESOURCE) return;
  if (sequenceNumber[other] === sequenceNumber[row] || hasExplicitOrder(row) || hasExplicitOrder(other)) return;
  traceState.listener.collided?.(row, other);
}

/**
 * Steps 1 and 2: removes the next row to run from the condition table or the activation list. Returns NONE if the
 * current instant has no more.
 */
export function selectNextProcess(): number {
  const scheduledHead = peekActivationList();
  const waiter = hasConditions ? scanConditions(scheduledHead) : NONE;
  if (waiter !== NONE) {
    leaveConditionTable(waiter);
    if (hasFailingWaits) cancelTimeout(waiter);
    return waiter;
  }
  if (scheduledHead !== NONE) takeHead(scheduledHead);
  if (isCheckingTies && scheduledHead !== NONE) reportCollision(scheduledHead);
  return scheduledHead;
}

export function beginActivation(row: number): void {
  clock.active = row;
  if (hasDrain) recordDrainProgress(row);
  budget.slice--;
}

export function endActivation(): void {
  notifyWatchers(CHANNEL_ANY_ACTIVATION);
  if (hasPicking && clock.end === RUNNING) testListR();
  clock.active = NONE;
  if (hasTakers && clock.end === RUNNING) servePendingLists();
  if (program.shouldStop()) stopRun();
}

export const runMaintenance = preventInlining((): void => {
  startNextSlice();
  tuneCalendar();
  if (hasCollection) collectGarbage();
});

export function finalizeRun(): void {
  if (clock.end === STOPPED) program.followLevels();
  if (clock.warmupEnd < Infinity || (!hasGpss && clock.measuredFrom > 0 && clock.now === clock.measuredFrom)) {
    throwRuntimeError('ends-in-warm-up', NO_SITE, {
      warmup: Math.min(clock.warmupEnd, clock.measuredFrom || Infinity),
    });
  }
}

/**
 * The hot path: runs activations while the clock can take the fast path. It is a separate, frequently called function
 * so that V8 optimizes it fully instead of by on-stack replacement.
 */
const runSlice = preventInlining(function runSlice() {
  while (budget.slice > 0 && clock.end === RUNNING) {
    let row = selectNextProcess();
    if (row === NONE && !isCheckingTies) row = advanceClockFastPath();
    if (row === NONE) return;
    if (hasGpss) row = gpssHooks.selectTransaction(row);
    beginActivation(row);
    program.resume(row);
    endActivation();
  }
});

const runUntilMaintenance = preventInlining(() => {
  for (runSlice(); budget.slice > 0 && clock.end === RUNNING; runSlice()) advanceClock();
});

/** Returns false if it paused between two activations because more than `maxRowCount` rows are in use. */
export function runToEnd(maxRowCount: number): boolean {
  for (runUntilMaintenance(); clock.end === RUNNING; runUntilMaintenance()) {
    runMaintenance();
    if (rowCounts.used > maxRowCount) return false;
  }
  finalizeRun();
  return true;
}
