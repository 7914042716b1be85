/** An interval of a run as timeline tracks, in plain data. */

/** The states of a resource unit that is unavailable. */
export type UnitState = 'failed' | 'off-shift';
export type SpanState = UnitState | 'holding' | 'queueing' | 'waiting' | 'displaced' | 'passive';

/** `from` and `to` are event indices. On a resource track, `holder` is the index of the holder's track. */
export type Span = readonly [from: number, to: number, state: SpanState, holder?: number];

export interface Track {
  readonly name: string;
  /** A flow is a source or a transition. */
  readonly kind: 'unit' | 'flow' | 'process';
  /** The index of the process type, or -1. */
  readonly type: number;
  /** The first and last event index of the track's lifetime in this interval. */
  readonly first: number;
  readonly last: number;
  readonly spans: readonly Span[];
  readonly events: readonly number[];
}

/** An event is an activation, identified by its index. The first and last indices are the interval's boundaries. */
export interface Tracks {
  readonly times: readonly number[];
  readonly moves: readonly number[];
  /** Whether each event came from the condition table. */
  readonly passive: readonly boolean[];
  readonly lanes: readonly Track[];
  /** True if the run continues after the last event. */
  readonly more: boolean;
}
