/** Properties of a column's values as a sequence. */

/** Returns the share of adjacent pairs that satisfy `predicate`; 0 if there are none. */
export function getPairShare(
  values: ArrayLike<number>,
  predicate: (previous: number, next: number) => boolean,
): number {
  let matchCount = 0;
  for (let i = 1; i < values.length; i++) if (predicate(values[i - 1], values[i])) matchCount++;
  return matchCount / Math.max(1, values.length - 1);
}

export const isStrictlyAscending = (values: ArrayLike<number>): boolean => getPairShare(values, (a, b) => b > a) === 1;

/** As arrival times, which step back only where a new observation period begins. */
export const isMostlyAscending = (values: ArrayLike<number>): boolean =>
  getPairShare(values, (a, b) => b < a) <= 0.15 && getPairShare(values, (a, b) => b > a) > 0;

/** Row numbers may skip or repeat a few, and restart. */
export function isNumbering(values: readonly number[]): boolean {
  if (values.length < 3 || !values.every(Number.isInteger)) return false;
  const incrementShare = getPairShare(values, (a, b) => b === a + 1);
  return incrementShare >= 0.75 || (values[0] === 1 && incrementShare >= 0.5 && isMostlyAscending(values));
}
