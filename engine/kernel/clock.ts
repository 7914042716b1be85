/** Model time, and the rounding that makes mathematically equal times compare equal. */
import { NONE } from './codes.ts';
import { throwRuntimeError } from './errors.ts';
import { countWarning } from './trace.ts';
import { allocateScalars } from './storage/memory.ts';

export const RUNNING = 0;
export const HORIZON = 1;
export const STOPPED = 2;
export const EXHAUSTED = 3;
export const DRAINED = 4;

export const clock = allocateScalars({
  now: 0,
  /** The row whose activation is running. */
  active: NONE,
  end: RUNNING,
  until: Infinity,
  /** Infinity if there is no warm-up or it has ended. */
  warmupEnd: Infinity,
  measuredFrom: 0,
});

const MIN_DECADE = -8;
const MAX_DECADE = 300;
const MAX_EXACT_INTEGER_TIME = 1e13;

// Decade i covers the times from 10^(i + MIN_DECADE); the first also covers smaller times. Parsing decimal literals
// gives exact powers of ten, which `**` does not guarantee.
const exponents = Array.from({ length: MAX_DECADE - MIN_DECADE }, (_, i) => i + MIN_DECADE);
const decadeEnds = Float64Array.from(exponents, (exponent) => Number(`1e${exponent + 1}`));
const decadeScales = Float64Array.from(exponents, (exponent) => Number(`63e${12 - exponent}`));

/** Cached decade of `clock.now`. */
const decade = allocateScalars({ index: 0, end: decadeEnds[0], scale: decadeScales[0] });

function findDecadeScale(time: number, site: number): number {
  while (clock.now >= decadeEnds[decade.index]) decade.index++;
  decade.end = decadeEnds[decade.index];
  decade.scale = decadeScales[decade.index];
  for (let i = decade.index; i < decadeEnds.length; i++) if (time < decadeEnds[i]) return decadeScales[i];
  return throwRuntimeError(Number.isNaN(time) ? 'time-not-a-number' : 'infinite-time', site);
}

/** Requires `time >= clock.now`. */
function roundEventTime(time: number, site: number): number {
  const scale = time < decade.end ? decade.scale : +findDecadeScale(time, site);
  const exact = Math.floor(time * scale + 0.5) / scale;
  return exact < clock.now ? clock.now : exact;
}

export function computeTimeAfter(delay: number, site: number): number {
  if (!(delay < 0)) return roundEventTime(clock.now + delay, site);
  countWarning('negative-delay', site);
  return clock.now;
}

/** Requires an integer `delay`. An integer time needs no rounding, which avoids a division. */
export function computeTimeAfterInteger(delay: number, site: number): number {
  const time = clock.now + delay;
  return delay >= 0 && time < MAX_EXACT_INTEGER_TIME && Math.floor(time) === time
    ? time
    : +computeTimeAfter(delay, site);
}

export function computeTimeAt(time: number, site: number): number {
  if (!(time < clock.now)) return roundEventTime(time, site);
  // A `time` that precedes the clock only by floating-point error gives no warning.
  if (time < clock.now * (1 - 1e-13)) countWarning('past-time', site);
  return clock.now;
}

export function stopRun(): void {
  clock.end = STOPPED;
}
