/**
 * The state of a traced run at one position, as plain data. Processes, sources and transitions are identified by name,
 * as `Car#3`. Messages are localized by the caller.
 */
import type { Message } from '../base/i18n/message.ts';
import type { Point } from '../kernel/inspection.ts';
import type { Firing } from './net/firing.ts';
import type { NetView } from './net/view.ts';
import type { DeadlockLink, Failure } from '../simulator/replication.ts';

/** A position in a run. `move` counts the control program's atomic steps and identifies the position uniquely. */
export interface ExecutionPosition {
  readonly move: number;
  readonly point: Point | 'failed';
  readonly time: number;
  /** The number of activations begun. */
  readonly activations: number;
  /** The number of times that a GPSS CLEAR has reset the clock; omitted if 0. */
  readonly clearCount?: number;
}

/** Consecutive rows of a table with `total` rows, starting at the 0-based index `first`. */
export interface Page<Row> {
  readonly rows: readonly Row[];
  readonly first: number;
  readonly total: number;
}

/** A string is a process's name, or `none`. Null is a value that cannot be computed at this moment. */
export type Value = number | boolean | string | null;

export interface NamedValue {
  readonly name: string;
  readonly value: Value;
}

/** A priority, or one of the special ranks of the activation list. */
export type Rank = number | 'handed' | 'resource' | 'source' | 'timeout';

/** A statement of the model text. */
export interface StatementExcerpt {
  readonly from: number;
  readonly to: number;
  /** The statement's text, truncated. */
  readonly text: string;
}

/** A row of the state array or the activation list, or a waiter whose condition holds. */
export interface Entry {
  readonly name: string;
  readonly time: number;
  readonly rank: Rank;
  readonly event:
    | 'running'
    | 'start'
    | 'hold'
    | 'resume'
    | 'arrival'
    | 'shift'
    | 'failure'
    | 'repair'
    | 'timeout'
    | 'firing'
    | 'condition';
}

export interface ReadyCandidate extends Entry {
  /** Why this candidate precedes the next one; for the last, why it can run. */
  readonly reason: Message;
}

export type ProcessState =
  'active' | 'ready' | 'holding' | 'queueing' | 'displaced' | 'waiting' | 'passive' | 'terminated';

export interface Position {
  /** The statement that the process is blocked in or is about to run. */
  readonly at: StatementExcerpt | null;
  /** Null if the process terminates next. */
  readonly next: StatementExcerpt | null;
}

export interface ProcessRow extends Position {
  readonly name: string;
  readonly priority: number;
  readonly state: ProcessState;
  /** The wait reason and queue position. */
  readonly why: readonly Message[];
  readonly attributes: readonly NamedValue[];
}

export interface ConditionRow {
  readonly name: string;
  readonly priority: number;
  readonly condition: string;
  readonly holds: boolean | null;
}

export interface Holder {
  readonly name: string;
  readonly units: number;
}

export interface ResourceRow {
  readonly name: string;
  readonly capacity: number;
  readonly busy: number;
  /** Failed units. */
  readonly down: number;
  readonly holders: Page<Holder>;
  readonly queue: Page<string>;
}

export interface ListRow {
  readonly name: string;
  readonly members: Page<string>;
}

export interface Tables {
  /** The activation list. An activation taken from it stays at its head while it runs. */
  readonly due: Page<Entry>;
  /** The state array, without the entries due now. */
  readonly scheduled: Page<Entry>;
  /** The condition table, oldest first. An activation taken from it stays at its head while it runs. */
  readonly conditions: Page<ConditionRow>;
  /** The process table. */
  readonly processes: Page<ProcessRow>;
  readonly resources: Page<ResourceRow>;
  readonly lists: Page<ListRow>;
  readonly variables: Page<NamedValue>;
}

/** An effect of an activation. `process` is the affected process, or null for the running one. */
export interface Action extends Message {
  readonly process: string | null;
}

export interface Activation {
  /** 1-based. */
  readonly number: number;
  /** The move at which it was selected. */
  readonly move: number;
  readonly time: number;
  readonly process: string;
  /** True if it came from the condition table. */
  readonly passive: boolean;
  /** Why it was selected; absent if the recorder omits reasons. */
  readonly reason?: Message;
  readonly deeds: readonly Action[];
  readonly firing?: Firing;
}

export interface BlockCounts {
  /** The block's offsets in the model text. */
  readonly from: number;
  readonly to: number;
  readonly entryCount: number;
  readonly currentCount: number;
}

export interface GpssView {
  /** Block n is `blocks[n - 1]`. */
  readonly blocks: readonly BlockCounts[];
  /** The first transactions that have entered the model, by number, each with the number of its current block. */
  readonly transactions: readonly { readonly name: string; readonly block: number; readonly state: ProcessState }[];
}

export interface View extends Tables {
  readonly moment: ExecutionPosition;
  /** In declaration order, which determines their colours. */
  readonly processTypes: readonly string[];
  readonly hasConditions: boolean;
  /** The control program's last action, or the reason for its selection. */
  readonly explanation: Message;
  readonly running: (Position & { readonly name: string; readonly passive: boolean }) | null;
  /** The latest activation that has executed at least one move. */
  readonly latest: Activation | null;
  /** The requested process, regardless of the process table's current page. */
  readonly chosen: ProcessRow | null;
  /** Empty if there is no deadlock. */
  readonly deadlock: readonly DeadlockLink[];
  readonly net: NetView | null;
  readonly gpss: GpssView | null;
  readonly failure: Failure | null;
  /** The last lines printed. */
  readonly log: readonly string[];
}
