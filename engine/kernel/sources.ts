/** Arrival times for a piecewise constant, periodic rate. The bodies of sources are generated code. */
import { clock } from './clock.ts';

/**
 * Returns the next arrival time of a Poisson process: the time at which the integral of the rate from `from` reaches
 * `draw`, a unit exponential sample. Each of `rates` lasts for `per`, cyclically; `perCycle` is the integral over one
 * cycle.
 */
export function computeNextArrival(
  rates: Float64Array,
  per: number,
  perCycle: number,
  draw: number,
  from = clock.now,
): number {
  const cycles = Math.floor(draw / perCycle);
  let remainingIntegral = draw - cycles * perCycle;
  let period = Math.floor(from / per);
  for (let time = from; ; time = ++period * per) {
    const rate = rates[period % rates.length];
    const available = rate * Math.max(0, (period + 1) * per - time);
    if (remainingIntegral < available) return time + remainingIntegral / rate + cycles * per * rates.length;
    remainingIntegral -= available;
  }
}
