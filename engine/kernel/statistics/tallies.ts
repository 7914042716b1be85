/** Observations recorded by the model. A tally is identified by its cell index. */
import { subtractTimes } from '../../base/numbers/exact.ts';
import { clock } from '../clock.ts';
import { notifyWatchers } from '../conditions/watches.ts';
import { plan } from '../config.ts';
import { allocateArray } from '../storage/memory.ts';
import { counts } from './counts.ts';
import { recordObservation } from './samples.ts';

const tallyCount = plan.samples.life - plan.samples.tally;
const hasTicked = allocateArray(Uint8Array, tallyCount);
const lastTick = allocateArray(Float64Array, tallyCount);

export function recordTally(tally: number, value: number): void {
  recordObservation(plan.samples.tally + tally, value);
  notifyWatchers(plan.channels.tally + tally);
}

/** The time since the last tick, or NaN at the first. */
export function measureTickInterval(tally: number): number {
  const interval = hasTicked[tally] ? subtractTimes(clock.now, lastTick[tally]) : NaN;
  hasTicked[tally] = 1;
  lastTick[tally] = clock.now;
  return interval;
}

/** `first` indexes the underflow count (below `from`); the overflow count (from `to` up) follows the bins. */
export function incrementBin(first: number, bins: number, from: number, to: number, step: number, value: number): void {
  // A value on a bin edge, within rounding error, belongs to the upper bin.
  const bin = value >= to ? bins : Math.min(Math.max(Math.floor((value - from) / step + 1e-9), -1), bins);
  counts.bins[first + 1 + bin]++;
}
