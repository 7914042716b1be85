/** The limits that a run enforces. */

/** Loop iterations and function calls in one activation. */
export const MAX_STEPS_WITHOUT_WAIT = 100_000_000;
export const MAX_ACTIVATIONS_IN_INSTANT = 30_000_000;
/** With no `until`, counted from the last pass of a source that has a limit. */
export const MAX_ACTIVATIONS_WITHOUT_HORIZON = 80_000_000;
/** Rows of live processes, tokens, grants and watches. */
export const MAX_KERNEL_ROWS = 5_000_000;
/** Processes with very many attributes reach this first. */
export const MAX_ROW_BYTES = 1_400_000_000;
export const MAX_LOG_LINES = 100_000;
export const MAX_LOG_CHARACTERS = 20_000_000;
/** Maximum number of levels, and of samples, with a time series and a histogram. */
export const MAX_CHARTED_MEASURES = 256;

/** The number of equal windows in a time series. */
export const SERIES_WINDOWS = 400;
/** A draining run in which no tracked process has run for this many instants may be stalled; see drain.ts. */
export const MAX_STALLED_INSTANTS = 65_536;
/** Levels have a state probability for each integer value below this power of two. */
export const STATE_COUNT = 256;
/** Metrics × periods. Later periods are not reported. */
export const MAX_PERIOD_VALUES = 500_000;
