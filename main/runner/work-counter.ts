/** An atomic counter of unclaimed replications in shared memory, so that threads claim work without messaging. */
export interface WorkCounter {
  readonly last: number;
  readonly counters: Int32Array;
}

const NEXT_REPLICATION_INDEX = 0;
const CLAIMER_COUNT_INDEX = 1;

export function createWorkCounter(first: number, last: number): WorkCounter {
  const counters = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  counters[NEXT_REPLICATION_INDEX] = first;
  return { last, counters };
}

export const countRemainingWork = ({ last, counters }: WorkCounter): number =>
  last - Atomics.load(counters, NEXT_REPLICATION_INDEX) + 1;

/** Returns a function that claims up to `maxCount` replications, or returns null when none remain. */
export function createBatchClaimer(
  workCounter: WorkCounter,
): (maxCount: number) => { first: number; count: number } | null {
  const { last, counters } = workCounter;
  Atomics.add(counters, CLAIMER_COUNT_INDEX, 1);
  return (maxCount) => {
    // Batches shrink towards the end, so that the threads finish together.
    const countPerClaimer = Math.ceil(countRemainingWork(workCounter) / Atomics.load(counters, CLAIMER_COUNT_INDEX));
    const count = Math.max(1, Math.min(maxCount, countPerClaimer));
    const first = Atomics.add(counters, NEXT_REPLICATION_INDEX, count);
    return first <= last ? { first, count: Math.min(count, last - first + 1) } : null;
  };
}

export function cancelRemainingWork({ last, counters }: WorkCounter): void {
  Atomics.store(counters, NEXT_REPLICATION_INDEX, last + 1);
}
