/** Arithmetic of the model language: mathematically equal sums compare equal. */

const GRID = 63e6;
const GRID_RANGE = 1e6;
const TOLERANCE = 1e-15;
/** Bounds the rounding error of a difference of times, relative to the larger one. */
export const TIME_TOLERANCE = 2e-14;

/**
 * Rounds `result`, which is a + b or a − b, to a multiple of 1/(63·10⁶) if it is within the relative `tolerance` of
 * one.
 */
function snapToGrid(result: number, a: number, b: number, tolerance: number): number {
  if (!(Math.abs(result) < GRID_RANGE)) return result;
  const scaled = result * GRID;
  const steps = Math.floor(scaled + 0.5);
  // Most sums are far from a multiple; this check avoids the division.
  if (Math.abs(scaled - steps) > (Math.abs(a) + Math.abs(b)) * (2 * tolerance * GRID)) return result;
  const multiple = steps / GRID;
  return Math.abs(result - multiple) <= tolerance * Math.max(Math.abs(a), Math.abs(b)) ? multiple : result;
}

export function addExact(a: number, b: number): number {
  return snapToGrid(a + b, a, b, TOLERANCE);
}

export function subtractExact(a: number, b: number): number {
  return snapToGrid(a - b, a, b, TOLERANCE);
}

/** A difference with the clock on one side. Comparisons with the clock test its sign. */
export function subtractTimes(a: number, b: number): number {
  return snapToGrid(a - b, a, b, TIME_TOLERANCE);
}

/** The result has the sign of `b`. */
export function computeRemainder(a: number, b: number): number {
  // The int32 remainder is one instruction; the floating-point remainder is a call.
  if ((a | 0) === a && (b | 0) === b && a >= 0 && b > 0) return (a | 0) % (b | 0);
  const rest = a % b;
  return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest;
}

/** Halves go away from zero. */
export function roundHalfAway(value: number): number {
  return value < 0 ? -Math.round(-value) : Math.round(value);
}
