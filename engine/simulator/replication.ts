/** Results of running a compiled model. All are plain data that can be sent to another thread. */
import type { Message } from '../base/i18n/message.ts';
import type { Observations } from '../statistics/sketch.ts';
import type { Windows } from '../statistics/windows.ts';
import type { RuntimeErrorCode } from '../base/error-codes.ts';
import type { GpssResult } from '../ir/gpss/report.ts';

/** Changes whenever some model, seed and replication would give another result. */
export const ENGINE_VERSION = '2';

export type EndReason = 'horizon' | 'stopped' | 'exhausted' | 'drained';

/** A warning raised `count` times at one line: `negative-delay`, `past-time`, `idle-interrupt` or `log-cut`. */
export interface Occurrence {
  readonly code: string;
  readonly line: number;
  readonly count: number;
}

/** Processes still blocked at the same line, on the same resource or a condition, when no events remained. */
export interface BlockedProcessGroup {
  /** The first few, as `Car#3`. */
  readonly processes: readonly string[];
  readonly count: number;
  readonly line: number;
  /** The resource's name, or null for a `wait until`. */
  readonly resource: string | null;
}

/** Processes that wait for one another's resources, in a cycle that nothing can break. */
export interface Deadlock {
  /** When the cycle closed. */
  readonly time: number;
  /** Of the request that closed it. */
  readonly line: number;
  /** The first few, as `Car#3`. */
  readonly processes: readonly string[];
  readonly processCount: number;
  readonly awaitedResources: readonly string[];
  /** The resources with units that will never be released, those of later deadlocks and of processes blocked by one included. */
  readonly lockedResources: readonly string[];
}

/** One link of a cycle. The holder is the next link's waiter. */
export interface DeadlockLink {
  readonly waiter: string;
  readonly resource: string;
  readonly holder: string;
}

/**
 * The run from time 0, warm-up included, cut into equal windows; only the last may be shorter. There are
 * `SERIES_WINDOWS` of them up to `until`. With no `until`, or an early stop, the width is halved or doubled so that at
 * least half as many are filled; of two runs of one model, one's width is the other's times a power of two.
 */
export type Series = readonly MeasureWindows[];

/** A resource also has `R.offered`, which is max(capacity, busy + down), and `R.capacity` if that can differ from it. */
export interface MeasureWindows extends Windows {
  readonly name: string;
}

/** Statistics that are summarized over replications and then discarded. */
export interface ReplicationDetails {
  /** Indexed like `RunResult.flowCounts`. */
  readonly statementCounts: readonly number[];
  /** For each counting level: the index of its `mean` metric, a state count n, and the probabilities p₀ to pₙ₋₁. */
  readonly states: readonly number[];
  /** `values` has a row like `Replication.values` for each period from `firstIndex`. */
  readonly periods: {
    readonly firstIndex: number;
    readonly values: Float64Array;
    readonly isTruncated: boolean;
  } | null;
}

export interface Replication {
  /** From 1. */
  readonly number: number;
  /** In the order of `listMetrics`; NaN is undefined. */
  readonly values: Float64Array;
  readonly end: { readonly time: number; readonly reason: EndReason };
  readonly activations: number;
  readonly occurrences: readonly Occurrence[];
  readonly stuck: readonly BlockedProcessGroup[];
  /** The first that formed. */
  readonly deadlock: Deadlock | null;
  /** Empty except in replication 1. */
  readonly log: readonly string[];
  /** Only in the first `SERIES_REPLICATIONS`. */
  readonly series: Series | null;
  /** Only in replication 1 of a GPSS model. */
  readonly gpss?: GpssResult;
  readonly details?: ReplicationDetails;
}

export const SERIES_REPLICATIONS = 20;

/** Two steps that were due in one instant with one rank, by line and by process type, source or transition. */
export interface Collision {
  readonly first: { readonly name: string; readonly line: number };
  readonly second: { readonly name: string; readonly line: number };
  readonly count: number;
  /** When it first happened. */
  readonly time: number;
}

/** Its text is `runtime:<code>`. */
export interface Failure extends Message<RuntimeErrorCode> {
  readonly line: number | null;
  readonly column: number | null;
  readonly time: number;
  /** As `Car#3`, or a source's or transition's name. */
  readonly process: string | null;
  readonly seed: number;
  readonly replication: number;
  /** What replication 1 had printed, if it is the one that failed. */
  readonly log: readonly string[];
  /** How many activations had begun. */
  readonly activations: number;
}

export interface Batch {
  /** Those that ended, in order; a failure ends the batch. */
  readonly replications: readonly Replication[];
  readonly observations: readonly Observations[];
  /** Empty unless `ties` was set. */
  readonly collisions: readonly Collision[];
  readonly failure: Failure | null;
  /** Time spent simulating. */
  readonly seconds: number;
}

export interface BatchRequest {
  /** The number of the first replication, from 1. */
  readonly first: number;
  readonly count: number;
  /** Called every few milliseconds of work. It may throw to abandon the batch. */
  readonly onProgress?: (progress: { replication: number; time: number; activations: number }) => void;
}

/** `createSimulator(model, { ties })` in simulator.ts compiles a checked model into one of these. */
export interface Simulator {
  run(request: BatchRequest): Batch;
}
