/** Numeric constants shared by the kernel and generated code. */

/** The null row: the model's `none` and the terminator of every linked list. */
export const NONE = 0;

// Ranks in the activation list, highest first. Process priorities lie between the last two.
export const RANK_HANDED_CONTROL = Infinity;
/** Shift changes, failures and repairs. */
export const RANK_RESOURCE = Number.MAX_VALUE;
/** The next double below `RANK_RESOURCE`. */
export const RANK_SOURCE = 1.7976931348623155e308;
export const RANK_TIMEOUT = -Infinity;

// Row phases. A running process keeps its previous phase; `clock.active` identifies it.
export const AUXILIARY = 0;
export const SOURCE = 1;
export const TRANSITION = 2;
/** References one list member in the snapshot of a `for` loop. */
export const ITERATOR_ENTRY = 3;
/** The shifts of a resource, or one of its failing units. */
export const RESOURCE_EVENT = 4;
export const TERMINATED = 5;
export const PASSIVE = 6;
/** Scheduled by an operation other than a hold. */
export const READY = 7;
export const HOLDING = 8;
/** Preempted, or holding a failed unit: the hold is suspended until the process regains its units. */
export const DISPLACED = 9;
export const QUEUEING = 10;
/** In the condition table. */
export const AWAITING = 11;
/** In the list of a batch that is still open. */
export const BATCHING = 20;
/** A member of a closed batch, until its leader has run the block. */
export const FOLLOWING = 21;
/** In the taker queue of a list. */
export const TAKING = 22;

/** A source starts `arrival` types, directly or not. An `endless` type never keeps a draining run alive. */
export const DRAIN_ROLES = { endless: 0, other: 1, arrival: 2 } as const;

export const COMPLETED = 0;
/** Why a wait did not complete. */
export const OUTCOMES = { refused: 1, timedOut: 2, interrupted: 3, preempted: 4 } as const;

/** The resume point of every transition. */
export const FIRING_STEP = 1;
/** What a traced program returns before each statement. */
export const PAUSED = -1;

// Each watched value has a dependency id. These fixed ids cover values that have none.
export const CHANNEL_ANY_ACTIVATION = 0;
export const CHANNEL_ANY_FIRING = 1;
export const CHANNEL_NEVER = 2;
export const FIXED_CHANNELS = 3;

/** A resource has three consecutive levels. `offered` is max(capacity, busy + down). */
export const RESOURCE_LEVELS = { busy: 0, queue: 1, offered: 2, count: 3 } as const;

export const FAILURE_MODES = { none: 0, clock: 1, busy: 2 } as const;

// The values of `isClaim` other than 0. Only the first kind is in the queue of its resource.
export const PREEMPTION_CLAIM = 1;
export const REPAIR_CLAIM = 2;
