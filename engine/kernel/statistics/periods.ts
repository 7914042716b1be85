/**
 * Statistics by period. Period i covers the times from i · length up to but excluding (i + 1) · length, except that the
 * instant `until` belongs to the period that it ends. Areas and counts are differences of totals at the boundaries.
 */
import { clock } from '../clock.ts';
import { plan } from '../config.ts';
import { cells } from '../process-table.ts';
import { allocateArray } from '../storage/memory.ts';
import { counts } from './counts.ts';
import { hasStateQueries, queriedStateTimes } from './distributions.ts';
import { getLevelAge, getLevelArea, getLevelValue } from './levels.ts';
import {
  PERIOD_TOLERANCE,
  allocatePeriodRows,
  hasPeriods,
  openLevelMaxima,
  openLevelMinima,
  periods,
  restartPeriodObservations,
} from './period-observations.ts';
import { getSampleCount } from './samples.ts';

const { length, capacity } = plan.periods;
const levelCount = plan.levels.count;

const { states } = plan.distributions;

// The columns of a row: level areas, sample counts, the times at queried states, the arrays of `counts`, and the cells
// of the model's counters.
const firstStateColumn = levelCount + plan.samples.count;
let columnCount = firstStateColumn + states.items.length;
const countColumns = new Map<Float64Array, number>();
const cellColumns = new Map<number, number>();
if (hasPeriods) {
  for (const values of Object.values(counts)) {
    if (values === counts.bins || values === counts.statements) continue;
    countColumns.set(values, columnCount);
    columnCount += values.length;
  }
  for (const [from, to] of plan.counters) for (let cell = from; cell < to; cell++) cellColumns.set(cell, columnCount++);
}

const increments = allocatePeriodRows(columnCount);
const levelValues = {
  min: allocatePeriodRows(levelCount),
  max: allocatePeriodRows(levelCount),
  last: allocatePeriodRows(levelCount),
};
const durations = allocatePeriodRows(1);
const totalsAtStart = allocateArray(Float64Array, hasPeriods ? columnCount : 0);

function visitTotals(time: number, onTotal: (column: number, total: number) => void): void {
  for (let level = 0; level < levelCount; level++) onTotal(level, getLevelArea(level, time));
  for (let sample = 0; sample < plan.samples.count; sample++) onTotal(levelCount + sample, getSampleCount(sample));
  for (let level = 0; hasStateQueries && level < levelCount; level++) {
    const pendingTime = getLevelAge(level) + (time - clock.now);
    for (let i = states.starts[level]; i < states.starts[level + 1]; i++)
      onTotal(
        firstStateColumn + i,
        queriedStateTimes[i] + (getLevelValue(level) === states.items[i] ? pendingTime : 0),
      );
  }
  for (const [values, column] of countColumns) values.forEach((count, i) => onTotal(column + i, count));
  for (const [cell, column] of cellColumns) onTotal(column, cells[cell]);
}

function writeOpenPeriod(endTime: number): void {
  const { current } = periods;
  visitTotals(endTime, (column, total) => (increments[current * columnCount + column] = total - totalsAtStart[column]));
  for (let level = 0, index = current * levelCount; level < levelCount; level++, index++) {
    const value = (levelValues.last[index] = getLevelValue(level));
    levelValues.min[index] = Math.min(openLevelMinima[level], value);
    levelValues.max[index] = Math.max(openLevelMaxima[level], value);
  }
  durations[current] = endTime - periods.start;
}

function openPeriod(startTime: number): void {
  periods.start = startTime;
  visitTotals(startTime, (column, total) => (totalsAtStart[column] = total));
  openLevelMinima.fill(Infinity);
  openLevelMaxima.fill(-Infinity);
}

/** Call at the start of the run, and after the other statistics are reset at the end of the warm-up. */
export function restartPeriods(): void {
  if (!hasPeriods) return;
  restartPeriodObservations();
  openPeriod(clock.now);
}

/** Call before the clock advances to `time`. */
export function closePeriodsUpTo(time: number): void {
  const tolerance = PERIOD_TOLERANCE * length;
  while (periods.edge < time) {
    const nominalEnd = (periods.current + 1) * length;
    if (time === clock.until && nominalEnd > time - tolerance) return;
    const endTime = nominalEnd > time - tolerance ? time : nominalEnd;
    writeOpenPeriod(endTime);
    openPeriod(endTime);
    periods.edge = ++periods.current < capacity ? (periods.current + 1) * length - tolerance : Infinity;
  }
}

/** Call at the end of the run. Returns the number of periods, those of the warm-up included. */
export function finishPeriods(): number {
  if (periods.current === capacity) return capacity;
  writeOpenPeriod(clock.now);
  return periods.current + 1;
}

export function getPeriodLevelStatistic(
  period: number,
  level: number,
  statistic: 'mean' | 'min' | 'max' | 'last',
): number {
  if (statistic !== 'mean') return levelValues[statistic][period * levelCount + level];
  return increments[period * columnCount + level] / durations[period];
}

/** `stateIndex` is an index into `plan.distributions.states.items`. */
export function getPeriodStateShare(period: number, stateIndex: number): number {
  return increments[period * columnCount + firstStateColumn + stateIndex] / durations[period];
}

/** The number of observations that were recorded in `period`, wherever they began. */
export function getPeriodCompletions(period: number, sample: number): number {
  return increments[period * columnCount + levelCount + sample];
}

/** `values` is an array of `counts`. */
export function getPeriodCount(period: number, values: Float64Array, index: number): number {
  return increments[period * columnCount + (countColumns.get(values) ?? NaN) + index] ?? NaN;
}

/** NaN unless `cell` belongs to a counter. */
export function getPeriodCellIncrement(period: number, cell: number): number {
  return increments[period * columnCount + (cellColumns.get(cell) ?? NaN)] ?? NaN;
}
