/**
 * Whether a queue with a periodic inflow or capacity grows without bound. Its growth during a peak proves nothing, so it
 * is compared at equal phases, and its load is taken over whole cycles.
 */
import { isGrowingWithoutBound } from './growth.ts';
import { computeMoments } from './summary.ts';
import type { Windows } from './windows.ts';

export interface Cycle {
  readonly period: number;
  /** A lower bound of the mean arrival rate of a whole cycle over that of the run up to `time`; 0 if there is none. */
  readonly getRateRatio: (time: number) => number;
  /** Arrivals can end or depend on the queue, so a load above 1 need not last. */
  readonly mayLevelOff: boolean;
}

/** A resource's measures, by replication. */
export interface ServiceWindows {
  readonly wait: readonly Windows[];
  readonly busy: readonly Windows[];
  readonly offered: readonly Windows[];
}

/** From this cycle count, each batch of `isGrowingWithoutBound` spans a full cycle. */
const MANY_CYCLES = 40;
const MIN_STANDARD_ERRORS = 4;
const MIN_QUEUE_LENGTH = 3;
const MIN_GAIN_COUNT = 4;
/** The last cycles' gain, as a share of the mean gain, below which the queue is levelling off. */
const MIN_LATE_GAIN_RATIO = 0.5;

const sumValues = (values: Iterable<number>): number => Iterator.from(values).reduce((sum, value) => sum + value, 0);
const getMean = (values: readonly number[]): number => computeMoments(values).mean;
const getDuration = ({ weights }: Windows): number => sumValues(weights);

/** The number of windows that end by `time`, to the nearest. */
const countWindows = ({ width, sums }: Windows, time: number): number =>
  Math.min(sums.length, Math.max(1, Math.round(time / width)));

function getLengthAt(queue: Windows, time: number): number {
  const index = countWindows(queue, time) - 1;
  return queue.sums[index] / queue.weights[index] || 0;
}

/** Whether the work that arrived up to `endTime`, scaled by `rateRatio`, significantly exceeds the capacity. */
function isLoadAboveOne(
  queues: readonly Windows[],
  service: ServiceWindows,
  endTime: number,
  rateRatio: number,
): boolean {
  const sumUpToEnd = (replications: readonly Windows[], field: 'sums' | 'weights'): number =>
    sumValues(replications.map((windows) => sumValues(windows[field].subarray(0, countWindows(windows, endTime)))));
  const grantCount = sumUpToEnd(service.wait, 'weights');
  const backlog = sumValues(queues.map((queue) => getLengthAt(queue, endTime) - getLengthAt(queue, 0)));
  const utilization = sumUpToEnd(service.busy, 'sums') / sumUpToEnd(service.offered, 'sums');
  const load = (rateRatio * utilization * (grantCount + backlog)) / grantCount;
  // The relative error of Poisson arrivals and exponential service.
  const relativeError = Math.sqrt(1 / (grantCount + backlog) + 1 / grantCount);
  return load * (1 - MIN_STANDARD_ERRORS * relativeError) > 1;
}

function isNeverEmpty(queue: Windows, startTime: number, endTime: number): boolean {
  const [start, end] = [countWindows(queue, startTime), countWindows(queue, endTime)];
  return queue.sums.subarray(start, end).every((sum, i) => sum >= queue.weights[start + i]);
}

/** `queues` is the queue's length in each replication. `service` is null for a list or a place. */
export function isGrowingOverCycles(queues: readonly Windows[], cycle: Cycle, service: ServiceWindows | null): boolean {
  const { period } = cycle;
  const duration = Math.min(...queues.map(getDuration));
  const cycleCount = Math.floor(duration / period + 1e-9);
  if (cycleCount >= MANY_CYCLES) return isGrowingWithoutBound(queues);
  const endTime = cycleCount > 0 ? cycleCount * period : duration;
  if (!(getMean(queues.map((queue) => getLengthAt(queue, endTime))) >= MIN_QUEUE_LENGTH)) return false;
  const isOverCapacity = service !== null && isLoadAboveOne(queues, service, endTime, cycle.getRateRatio(endTime));
  if (cycleCount < 2) return isOverCapacity && (!cycle.mayLevelOff || isGrowingWithoutBound(queues));

  // The first cycle is left out: it starts empty, where later ones start with what the last peak left.
  const gainsByCycle = Array.from({ length: cycleCount - 1 }, (_, i) =>
    queues.map((queue) => getLengthAt(queue, (i + 2) * period) - getLengthAt(queue, (i + 1) * period)),
  );
  const { n, mean, variance } = computeMoments(gainsByCycle.flat());
  const lateGain = getMean(gainsByCycle.slice(-Math.ceil(gainsByCycle.length / 3)).flat());
  if (!(mean > 0 && lateGain > MIN_LATE_GAIN_RATIO * mean)) return false;
  const persistentCount = queues.filter((queue) => isNeverEmpty(queue, endTime - period, endTime)).length;
  if (2 * persistentCount <= queues.length) return false;
  const isGainSignificant = n >= MIN_GAIN_COUNT && mean > MIN_STANDARD_ERRORS * Math.sqrt(variance / n);
  return isGainSignificant || (isOverCapacity && !cycle.mayLevelOff);
}
