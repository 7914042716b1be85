/**
 * Caches `compute` for its last argument. Draws are made in batches with equal parameters, and a logarithm or an
 * exponential of a parameter would otherwise cost more than the rest of the draw.
 */
export function memoizeLast(compute: (argument: number) => number): (argument: number) => number {
  // Fields hold doubles in place; captured variables would allocate on each assignment.
  const last = { argument: NaN, value: NaN };
  return (argument) => {
    if (argument !== last.argument) {
      last.argument = argument;
      last.value = compute(argument);
    }
    return last.value;
  };
}
