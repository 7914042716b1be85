/** Less than half of the 5 % between neighbouring variants. Halving it takes four times the replications. */
export const DEFAULT_TOLERANCE_PERCENT = 2;
export const DEFAULT_TIMEOUT_SECONDS = 30;
export const MAX_TIMEOUT_SECONDS = 86_400;
