/** An unoptimized implementation of the manual's rounding rules. */

export class ModelError extends Error {
  line = null;
}

export function assertCondition(condition, message) {
  if (!condition) throw new ModelError(message);
}

function snapToGrid(result, a, b, tolerance) {
  const multiple = Math.round(result * 63e6) / 63e6;
  const near = Math.abs(result - multiple) <= tolerance * Math.max(Math.abs(a), Math.abs(b));
  return Math.abs(result) < 1e6 && near ? multiple : result;
}

export const addRounded = (a, b) => snapToGrid(a + b, a, b, 1e-15);
export const subtractRounded = (a, b) => snapToGrid(a - b, a, b, 1e-15);
export const subtractTimes = (later, earlier) => snapToGrid(later - earlier, later, earlier, 2e-14);

export function roundTime(time) {
  if (time <= 0) return 0;
  const decade = Number(time.toExponential().split('e')[1]);
  const scale = Number(`63e${Math.min(20, 12 - decade)}`);
  return Math.round(time * scale) / scale;
}
