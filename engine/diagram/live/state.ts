/** The state of a traced run on the nodes of its scheme, as plain data. */

/** With more live processes than this, the scheme shows counts only. */
export const MAX_TOKEN_COUNT = 500;

export interface NodeState {
  /** The length of a queue, the busy units of a channel, or else the number of processes in the node. */
  readonly count: number;
  /** Of a channel: its present number of units, which is 0 off shift. */
  readonly capacity?: number;
  /** Of a channel: its failed or unavailable units. */
  readonly down?: number;
}

/** A process on the scheme. */
export interface Token {
  readonly name: string;
  readonly processType: number;
  readonly node: string;
  /** True if it waits in front of a channel that has no queue symbol. */
  readonly isBlocked: boolean;
}

/** A process went from node `source` to node `target` in the move `move`. Null is outside the model. */
export interface Transfer {
  readonly move: number;
  readonly name: string;
  readonly processType: number;
  readonly source: string | null;
  readonly target: string | null;
}

export interface CountSeries {
  readonly label: string;
  readonly isChannel: boolean;
  readonly values: readonly number[];
}

/** `counts[node].values[i]` is the node's count between `times[i]` and `times[i + 1]`. */
export interface CountHistory {
  readonly times: readonly number[];
  readonly counts: Readonly<Record<string, CountSeries>>;
}

export interface SchemeState {
  readonly move: number;
  /** By node id. */
  readonly nodes: Readonly<Record<string, NodeState>>;
  readonly processCount: number;
  /** Those in one queue are in queue order. Past `MAX_TOKEN_COUNT`, only the selected process. */
  readonly tokens: readonly Token[];
  /** Of the most recent moves, in order. Empty past `MAX_TOKEN_COUNT`. */
  readonly transfers: readonly Transfer[];
  /** The nodes of the candidates of a conflict; empty if this move is not one. */
  readonly conflictNodes: readonly string[];
  readonly history: CountHistory;
}
