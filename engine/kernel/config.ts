/**
 * Each compiled model evaluates its own copy of the kernel, with the model's sizes and tables in scope as constants. V8
 * then treats every array as a fixed address and eliminates the code of unused features.
 */
import type { GpssConfig } from './gpss/codes.ts';

export interface Features {
  readonly conditions: boolean;
  /** Events can be removed from the state array before they are due. */
  readonly cancelling: boolean;
  /** `activate … before` or `after`. */
  readonly neighbours: boolean;
  /** No delay has a continuous distribution and no event is cancelled, so many events may share an instant. */
  readonly massTies: boolean;
  /** Queues can have an order other than FIFO. */
  readonly priorities: boolean;
  /** Some resource records its holders. */
  readonly grants: boolean;
  /** A holder can lose a unit, to another request or to a failure. */
  readonly preemption: boolean;
  readonly failures: boolean;
  /** Some resource has shifts or failures. */
  readonly resourceEvents: boolean;
  /** `any` or `all`. */
  readonly groupRequests: boolean;
  /** Requests are numbered, so that they can be ordered across queues and when they move. */
  readonly requestAges: boolean;
  readonly requeues: boolean;
  readonly changingCapacity: boolean;
  readonly sharedResources: boolean;
  /** Some request may be for more than one unit. */
  readonly manyUnits: boolean;
  readonly numberedUnits: boolean;
  readonly lists: boolean;
  readonly batches: boolean;
  readonly takers: boolean;
  /** Some process is reachable after it has terminated. */
  readonly collection: boolean;
  readonly failingWaits: boolean;
  readonly nets: boolean;
  /** `picking`: some transition selects among places. `interruptions`: some transition has type I. */
  readonly picking: boolean;
  readonly interruptions: boolean;
  readonly traced: boolean;
}

export type Table = Int32Array | Float64Array;

/** The first level, sample or dependency id of each entity kind, and the total `count`. */
export type Sections<Kind extends string> = Readonly<Record<Kind | 'count', number>>;

/** Each array has an element for each cell of each resource. */
export interface ResourceConfig {
  readonly count: number;
  readonly keepsGrants: Table;
  readonly preemptible: Table;
  readonly numbered: Table;
  /** One of `FAILURE_MODES`. */
  readonly failureModes: Table;
  /** What reads state that shifts or failures change: `wait until`, or a stop condition or a control (`run`). */
  readonly observedBy: 'conditions' | 'run' | null;
  /** The statistics of resource r for process type t are share number `firstShare[r] + shareOf[r][t]`, if it has any. */
  readonly firstShare: Table;
  readonly shareOf: readonly Table[];
  /** The measured units of r are numbers `firstUnit[r]` up to `firstUnit[r + 1]`. */
  readonly firstUnit: Table;
}

/** Compressed sparse rows: row i is `items[starts[i]]` up to `items[starts[i + 1]]`. */
export interface CsrArray {
  readonly starts: Table;
  readonly items: Table;
}

export interface DistributionConfig {
  /** For each sample, the thresholds of `within`; for each level, the constant values of `probability`. */
  readonly thresholds: CsrArray;
  readonly states: CsrArray;
  /** For each sample, the sketch that `quantile` reads, or -1. Empty if no sample has a query. */
  readonly sketchIndices: Table;
  readonly sketchCount: number;
  /** The samples that `quantile` reads. Each has one more sketch for each period, after the first `sketchCount`. */
  readonly quantileSamples: Table;
  /** The levels below this id record their time at each small integer value. */
  readonly stateLevelCount: number;
}

export interface NetConfig {
  readonly isQueue: Table;
  readonly initialTokens: Table;
  /** The transition that takes from each place, or -1. */
  readonly consumer: Table;
  /** The transition that each place blocks while it is marked, or -1. */
  readonly blockedProducer: Table;
  readonly producers: CsrArray;
  /** For each input arc, those of its place's producers that a firing of the arc's transition can enable. */
  readonly enabledProducers: CsrArray;
  readonly inputs: CsrArray;
  readonly outputs: CsrArray;
  /**
   * A transition is enabled with at least `minMarkedInputs` marked inputs and at most `maxFullOutputs` full outputs.
   */
  readonly minMarkedInputs: Table;
  readonly maxFullOutputs: Table;
  readonly picksInput: Table;
  readonly picksOutput: Table;
  readonly interruptible: Table;
  readonly controlled: Table;
  readonly priority: Table;
  readonly tokenAttributes: number;
}

export type Relation = '<' | '<=' | '>' | '>=' | '==';
/** A relation denotes a threshold condition: `waiter's bound <relation> shared value`. */
export type ConditionKind = 'own' | 'shared' | Relation;

export interface KernelConfig {
  readonly features: Features;
  readonly ties: TieOrder | null;
  readonly names: Readonly<Record<'processTypes' | 'sources' | 'transitions' | 'resources', readonly string[]>>;
  readonly processTypes: number;
  readonly lists: number;
  readonly localColumns: number;
  readonly cells: number;
  readonly streams: number;
  readonly levels: Sections<
    | 'live'
    | 'resource'
    | 'share'
    | 'shareQueue'
    | 'unit'
    | 'list'
    | 'place'
    | 'transition'
    | 'cell'
    | 'declared'
    | 'down'
    | 'capacity'
  >;
  readonly samples: Sections<'tally' | 'life' | 'resource' | 'share' | 'list' | 'place' | 'transition' | 'hold'>;
  readonly channels: Sections<'cell' | 'processType' | 'resource' | 'list' | 'tally' | 'place' | 'transition'>;
  readonly bins: number;
  readonly chartedLevels: readonly number[];
  readonly chartedSamples: number;
  readonly distributions: DistributionConfig;
  /** `capacity` is the maximum number of periods, or 0 if the run has no `period`. */
  readonly periods: { readonly length: number; readonly capacity: number };
  readonly statementCounters: number;
  readonly resources: ResourceConfig;
  readonly net: NetConfig;
  readonly conditions: readonly ConditionKind[];
  /** For each condition: 1 if it is evaluated at every scan instead of watched. */
  readonly polled: Table;
  /** For each resume point: 1 if it follows a wait that has an `else`. */
  readonly hasElse: Table;
  /** Ranges of cells. */
  readonly counters: readonly (readonly [from: number, to: number])[];
  readonly processCells: readonly (readonly [from: number, to: number])[];
  /** For each process type, the columns that refer to processes, and whether anything can refer to it. */
  readonly processLocals: readonly (readonly number[])[];
  readonly reachable: Table;
  readonly canStop: boolean;
  readonly gpss?: GpssConfig;
  /** One of `DRAIN_ROLES` for each process type; null unless the run drains. */
  readonly drainRoles: Table | null;
}

/** The generated code. Each function that takes a row runs on behalf of it. */
export interface GeneratedProgram {
  setUp(): void;
  /** Runs an activation from the row's resume point. */
  resume(row: number): number;
  holds(condition: number, row: number): boolean;
  /** Returns the first waiter in scan order whose polled condition is true, or NONE. */
  poll(): number;
  shouldStop(): boolean;
  /** Sets each `level` from its expression. */
  followLevels(): void;
  /** The time to the next failure of a unit of the resource cell. */
  drawUptime(resource: number): number;
  drawRepairTime(resource: number): number;
  /** The control of the transition's arc: inputs are numbered from 0, and outputs follow. */
  approves(transition: number, row: number, token: number, arc: number): boolean;
  /** Draws the delay, and sets the row's time to its end. */
  timeDelay(transition: number, row: number, token: number): void;
  transform(transition: number, row: number, token: number): void;
}

/** Allocated storage. A run that exceeds it is repeated with a larger capacity. */
export interface KernelCapacity {
  readonly rows: number;
  readonly pages: number;
}

export declare const compiled: {
  readonly plan: KernelConfig;
  readonly program: GeneratedProgram;
  readonly room: KernelCapacity;
};

export const { plan, program, room: kernelCapacity } = compiled;

export const {
  conditions: hasConditions,
  cancelling: hasCancelling,
  neighbours: hasNeighbours,
  priorities: hasPriorities,
  grants: hasGrants,
  preemption: hasPreemption,
  failures: hasFailures,
  resourceEvents: hasResourceEvents,
  groupRequests: hasGroupRequests,
  requestAges: hasRequestAges,
  requeues: hasRequeues,
  changingCapacity: hasChangingCapacity,
  sharedResources: hasSharedResources,
  manyUnits: hasManyUnits,
  numberedUnits: hasNumberedUnits,
  lists: hasLists,
  batches: hasBatches,
  takers: hasTakers,
  collection: hasCollection,
  failingWaits: hasFailingWaits,
  nets: hasNets,
  picking: hasPicking,
  interruptions: hasInterruptions,
  traced,
} = plan.features;

export const hasDrain = plan.drainRoles !== null;
export const hasGpss = plan.gpss !== undefined;
export const hasNetPriorities = plan.net.priority.some((priority) => priority !== 0);
export const hasThresholds = plan.conditions.some((kind) => kind !== 'own' && kind !== 'shared');
export const hasPolling = plan.polled.includes(1);
export const hasWatchedConditions = plan.polled.includes(0);
export const hasWatches = hasWatchedConditions || hasPicking;

/** The order among activations of one time and rank. */
export type TieOrder = 'written' | 'reversed' | 'shuffled';
