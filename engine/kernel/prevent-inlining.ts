/**
 * Wraps `coldFunction` in an array lookup, through which V8 does not inline. Cold code then stays out of the hot path,
 * which compiles sooner and is not deoptimized when the cold code takes a new branch.
 */
export function preventInlining<Args extends unknown[], Result>(
  coldFunction: (...args: Args) => Result,
): (...args: Args) => Result {
  const cell = [coldFunction];
  return (...args) => cell[0](...args);
}
