/** The data of the hand-simulation table. It imports only types, so that the renderer can use it. */
import type { Instant } from './instants.ts';

/** The maximum number of activation list or state array entries in a row. One extra entry indicates truncation. */
export const MAX_LISTED_ENTRIES = 12;

export interface HandTable {
  /** The expressions whose values are each row's `state`. */
  readonly columns: readonly string[];
  readonly instants: readonly Instant[];
  /** The run continues after the last row. */
  readonly more: boolean;
}
