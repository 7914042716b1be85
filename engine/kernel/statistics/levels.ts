/**
 * Levels: time-weighted statistics. A value affects the minimum and maximum only if it persists to the end of an
 * instant.
 */
import { clock } from '../clock.ts';
import { plan } from '../config.ts';
import { allocateArray } from '../storage/memory.ts';
import { addQueriedStateTime, addStateTime, hasStateQueries } from './distributions.ts';
import { hasPeriods, updatePeriodExtremes } from './period-observations.ts';

const VALUE = 0;
const SINCE = 1;
const AREA = 2;
const MIN = 3;
const MAX = 4;
const WARMUP_AREA = 5;
const FIELDS = 6;

const fields = allocateArray(Float64Array, plan.levels.count * FIELDS);

/** Call before the value changes. */
function accumulateArea(level: number): void {
  const offset = level * FIELDS;
  const { now } = clock;
  const elapsed = now - fields[offset + SINCE];
  if (!(elapsed > 0)) return;
  const value = fields[offset + VALUE];
  fields[offset + AREA] += value * elapsed;
  fields[offset + SINCE] = now;
  const isRepeatedState = addStateTime(level, value, elapsed);
  if (!isRepeatedState) {
    if (value < fields[offset + MIN]) fields[offset + MIN] = value;
    if (value > fields[offset + MAX]) fields[offset + MAX] = value;
  }
  if (hasStateQueries) addQueriedStateTime(level, value, elapsed);
  if (hasPeriods) updatePeriodExtremes(level, value);
}

export function getLevelValue(level: number): number {
  return fields[level * FIELDS + VALUE];
}

/** The measured time since the last change. */
export function getLevelAge(level: number): number {
  return clock.now - fields[level * FIELDS + SINCE];
}

export function setLevel(level: number, value: number): void {
  accumulateArea(level);
  fields[level * FIELDS + VALUE] = value;
}

export function addToLevel(level: number, delta: number): void {
  accumulateArea(level);
  fields[level * FIELDS + VALUE] += delta;
}

/** Integral from 0 to `time`, which must not precede the level's last change. */
export function getLevelArea(level: number, time: number): number {
  const offset = level * FIELDS;
  return (
    fields[offset + WARMUP_AREA] + fields[offset + AREA] + fields[offset + VALUE] * (time - fields[offset + SINCE])
  );
}

/** Starts the measurement interval at `clock.now`. The state times must be cleared with it. */
export function restartLevels(): void {
  for (let offset = 0; offset < fields.length; offset += FIELDS) {
    accumulateArea(offset / FIELDS);
    fields[offset + WARMUP_AREA] += fields[offset + AREA];
    fields[offset + AREA] = 0;
    fields[offset + MIN] = Infinity;
    fields[offset + MAX] = -Infinity;
  }
}

/** Returns `statistic` up to `clock.now`. The mean over a zero-length interval is the current value. */
export function getLevelStatistic(level: number, statistic: 'mean' | 'min' | 'max'): number {
  const offset = level * FIELDS;
  const value = fields[offset + VALUE];
  if (statistic === 'min') return Math.min(value, fields[offset + MIN]);
  if (statistic === 'max') return Math.max(value, fields[offset + MAX]);
  const duration = clock.now - clock.measuredFrom;
  return duration > 0 ? (fields[offset + AREA] + value * (clock.now - fields[offset + SINCE])) / duration : value;
}
