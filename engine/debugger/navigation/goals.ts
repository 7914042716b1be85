/** Navigation targets and breakpoints. */

/** An instant is one class of simultaneous events. A conflict is a selection among two or more ready processes. */
export const UNITS = ['statement', 'activation', 'instant', 'conflict'] as const;
export type Unit = (typeof UNITS)[number];

export type Goal =
  | { readonly kind: 'forward'; readonly by: Unit | 'breakpoint'; readonly count?: number }
  | { readonly kind: 'back'; readonly by: Unit | 'breakpoint' }
  | { readonly kind: 'move'; readonly move: number }
  /**
   * The first moment at which the clock, or the count of activations begun, has reached `value`. A time is that after
   * `clearCount` CLEARs, by default as many as at present; the next CLEAR also reaches it.
   */
  | { readonly kind: 'time' | 'activations'; readonly value: number; readonly clearCount?: number }
  /** The first move of the instant `time` after which there is a deadlock, or else that instant's last move. */
  | { readonly kind: 'deadlock'; readonly time: number }
  | { readonly kind: 'end' };

export type Breakpoint =
  /** Stops before the statement that starts at text offset `from`. */
  | { readonly kind: 'step'; readonly from: number }
  /**
   * Stops when `name` is selected: `Car#3`, any `Car`, a source, a transition, or any transition of a segment instance.
   */
  | { readonly kind: 'process'; readonly name: string }
  /** Stops when `expression` becomes true. */
  | { readonly kind: 'condition'; readonly expression: string }
  /** Whenever the clock, or the count of a net's firings, reaches a multiple of `every`. */
  | { readonly kind: 'time' | 'firings'; readonly every: number };
