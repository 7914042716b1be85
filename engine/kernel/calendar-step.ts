/**
 * The calendar step: advances the clock and handles the boundaries it crosses (windows, periods, warm-up end, run end).
 */
import { DRAINED, EXHAUSTED, HORIZON, clock } from './clock.ts';
import { NONE } from './codes.ts';
import { notifyAllWatchers } from './conditions/watches.ts';
import { drain, isDrained } from './drain.ts';
import { restartCounts } from './statistics/counts.ts';
import { restartDistributions } from './statistics/distributions.ts';
import { restartLevels } from './statistics/levels.ts';
import { periods } from './statistics/period-observations.ts';
import { closePeriodsUpTo, restartPeriods } from './statistics/periods.ts';
import { restartSamples } from './statistics/samples.ts';
import { closeWindowsUpTo, series } from './statistics/series.ts';
import { restartSketches } from './statistics/sketches.ts';
import { testListR } from './nets/enabling.ts';
import { hasDrain, hasGpss, hasNets, plan, program, hasResourceEvents } from './config.ts';
import { cells } from './process-table.ts';
import { time } from './schedule/entries.ts';
import { findEarliestEvent, advanceToNextEvent } from './schedule/state-array.ts';
import { allocateScalars } from './storage/memory.ts';
import { isExhaustedExceptResources, isRunIdle } from './resources/resource-events.ts';
import { gpssHooks } from './hooks.ts';

/** No boundary lies before `nextBoundaryTime`, so advancing up to it only sets `clock.now`. */
export const calendarState = allocateScalars({ nextBoundaryTime: 0, nothingScheduled: 0 });

export function endWarmup(): void {
  clock.measuredFrom = clock.now;
  clock.warmupEnd = Infinity;
  restartLevels();
  restartSamples();
  restartSketches();
  restartCounts();
  if (hasGpss) gpssHooks.restartStatistics();
  for (const [from, to] of plan.counters) cells.fill(0, from, to);
  restartDistributions();
  restartPeriods();
  notifyAllWatchers();
  if (hasNets) testListR();
}

function advanceClockSlowPath(next: number): void {
  const nextEventTime = next === NONE ? Infinity : time[next];
  const isIdle = next === NONE || isRunIdle();
  calendarState.nothingScheduled = Number(isIdle);
  if (hasDrain && clock.now >= drain.closingTime) {
    clock.until = Infinity;
    if (isIdle || isDrained()) {
      clock.end = DRAINED;
      calendarState.nothingScheduled = Number(drain.liveCount > 0);
      return;
    }
  }
  if (isIdle && clock.until === Infinity) {
    clock.end = EXHAUSTED;
    return;
  }
  const target = Math.min(nextEventTime, clock.warmupEnd, clock.until);
  if (target > series.edge) closeWindowsUpTo(target);
  if (target > periods.edge) closePeriodsUpTo(target);
  clock.now = target;
  if (nextEventTime > target && target === clock.warmupEnd) endWarmup();
  else if (nextEventTime > target && !hasDrain) clock.end = HORIZON;
  calendarState.nextBoundaryTime = Math.min(series.edge, periods.edge, clock.warmupEnd, clock.until);
  // While the run drains, every instant takes the slow path.
  if (hasDrain && clock.now >= drain.closingTime) calendarState.nextBoundaryTime = -1;
}

export function advanceClock(): void {
  program.followLevels();
  const next = findEarliestEvent();
  if (next !== NONE && time[next] <= calendarState.nextBoundaryTime && !isExhaustedExceptResources())
    clock.now = time[next];
  else advanceClockSlowPath(next);
}

/**
 * Combines `advanceClock` and the selection of the next row, since no condition can become true between them. Returns
 * NONE if the slow path is required.
 */
export function advanceClockFastPath(): number {
  program.followLevels();
  if (hasResourceEvents && isExhaustedExceptResources()) return NONE;
  return advanceToNextEvent(calendarState.nextBoundaryTime);
}
